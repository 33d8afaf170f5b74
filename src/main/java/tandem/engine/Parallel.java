package tandem.engine;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import tandem.solver.Run;

/** Runs the parts of one solver side by side. */
public final class Parallel {
    private static final long STACK_BYTES = 64L << 20;

    private Parallel() {}

    /**
     * Runs the tasks side by side and waits for all. If one fails, the run is stopped so that the others end, and
     * the failure is thrown here.
     */
    public static void all(Run run, List<Runnable> tasks) {
        all(tasks, run::stop);
    }

    /** The same outside a run, with an action that is taken as soon as a task fails. */
    public static void all(List<Runnable> tasks, Runnable onFailure) {
        Executor threads = tasks.size() == 1 ? Runnable::run : Parallel::startThread;
        CompletableFuture<?>[] running = tasks.stream()
                .map(task -> CompletableFuture.runAsync(task, threads).whenComplete((done, failure) -> {
                    if (failure != null) {
                        onFailure.run();
                    }
                }))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(running).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    /** Spreads independent pieces of work over a run's threads. The results do not depend on their number. */
    public static void forEach(Run run, int pieces, IntConsumer work) {
        AtomicInteger taken = new AtomicInteger();
        Runnable worker = () -> {
            for (int piece = taken.getAndIncrement(); piece < pieces; piece = taken.getAndIncrement()) {
                work.accept(piece);
            }
        };
        all(run, Collections.nCopies(Math.min(pieces, run.threads()), worker));
    }

    private static void startThread(Runnable task) {
        Thread thread = new Thread(null, task, Thread.currentThread().getName() + "-part", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }
}
