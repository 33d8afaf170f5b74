package tandem.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRow.Result;
import tandem.run.Stopwatch;
import tandem.study.journal.Journal;
import tandem.study.plan.StudyFile;
import tandem.study.plan.Trial;
import tandem.study.worker.RunReply;
import tandem.study.worker.RunRequest;
import tandem.study.worker.TrialExecutor;

/** Feeds trials to an executor from as many threads as it has room for, and records each result as it comes. */
final class TrialFeeder {
    private static final long TICK_MILLIS = 100;

    private final TrialExecutor executor;
    private final Journal journal;
    private final StudyFile file;
    private final Archive archive;
    private final Study.Watcher watcher;
    private final int total;
    private final Queue<Trial> waiting;
    private final AtomicInteger done = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    TrialFeeder(
            List<Trial> trials,
            TrialExecutor executor,
            Journal journal,
            StudyFile file,
            Archive archive,
            Study.Watcher watcher) {
        this.executor = executor;
        this.journal = journal;
        this.file = file;
        this.archive = archive;
        this.watcher = watcher;
        total = trials.size();
        waiting = new ConcurrentLinkedQueue<>(trials);
    }

    /** Runs the trials, or as many as end before a cancellation, and returns how many that is. */
    int run() {
        supervise();
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return done.get();
    }

    private void supervise() {
        List<Thread> threads = new ArrayList<>();
        Stopwatch clock = new Stopwatch();
        try {
            while (true) {
                while (!stopped() && !waiting.isEmpty() && threads.size() < Math.min(total, executor.capacity())) {
                    Thread thread = new Thread(this::work, "study-feeder");
                    thread.start();
                    threads.add(thread);
                }
                Optional<Thread> busy = threads.stream().filter(Thread::isAlive).findFirst();
                if (busy.isEmpty()) {
                    return;
                }
                busy.get().join(TICK_MILLIS);
                watcher.progress(done.get(), total, clock.seconds());
            }
        } catch (InterruptedException e) {
            failure.compareAndSet(null, e);
            Thread.currentThread().interrupt();
        }
    }

    private boolean stopped() {
        return watcher.cancelled() || failure.get() != null;
    }

    private void work() {
        try {
            for (Trial trial = waiting.poll(); trial != null && !stopped(); trial = waiting.poll()) {
                RunReply reply = executor.run(RunRequest.of(trial, file), this::stopped);
                Result result = reply.result();
                if (result.status() == Outcome.ERROR && Interruption.isUnderWay(this::stopped)) {
                    return;
                }
                StudyRow row = trial.row(result);
                // The files come first, so that a kill leaves no row without them.
                archive.save(row, reply.files());
                journal.appendAll(List.of(row));
                done.incrementAndGet();
                watcher.finished(row);
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            if (!Interruption.isUnderWay(this::stopped)) {
                failure.compareAndSet(null, e);
            }
        }
    }
}
