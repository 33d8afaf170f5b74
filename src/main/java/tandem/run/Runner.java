package tandem.run;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Verdict;
import tandem.solver.Bound;
import tandem.solver.Guarantee;
import tandem.solver.InternalErrorException;
import tandem.solver.Progress;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Solver;

/**
 * Runs a solver on a thread of its own, so that the caller gets the best result so far on time even if the solver is
 * stuck in native code, runs out of memory or never looks at the clock.
 */
public final class Runner {
    /** How long a stopped solver may take to hand in its last answer and bound. */
    private static final double GRACE_SECONDS = 1;

    private static final long POLL_MILLIS = 20;
    private static final long STACK_BYTES = 64L << 20;

    private Runner() {}

    /**
     * Runs one of Tandem's own solvers.
     *
     * @throws InternalErrorException if it crashes or contradicts the verifier
     */
    public static Solution solve(String name, Solver solver, Instance instance, Settings settings) {
        return execute(name, solver, instance, settings, true, false);
    }

    /** Runs a user's solver. Its bounds are only claims, and a crash or an invalid answer is a result. */
    public static Solution solveUntrusted(String name, Solver solver, Instance instance, Settings settings) {
        return execute(name, solver, instance, settings, false, false);
    }

    /** Runs a bound. The result has no answer, and has a lower bound unless time ran out first. */
    public static Solution bound(String name, Bound bound, Instance instance, Settings settings) {
        return execute(name, bound::compute, instance, settings, true, true);
    }

    /** Runs a user's bound. Its value is only a claim, and a crash is a result. */
    public static Solution boundUntrusted(String name, Bound bound, Instance instance, Settings settings) {
        return execute(name, bound::compute, instance, settings, false, true);
    }

    /** Returns the result for a verdict on a user's file or program. */
    public static Solution ofVerdict(String name, Instance instance, Verdict verdict) {
        Ledger ledger = new Ledger(instance, name, false, false, Settings.defaults());
        ledger.record(verdict);
        return ledger.solution(Optional.empty(), false);
    }

    private static Solution execute(
            String name, Solver solver, Instance instance, Settings given, boolean trusted, boolean isBound) {
        Settings settings = Cancellation.latched(given);
        Ledger ledger = new Ledger(instance, name, trusted, isBound, settings);
        TimedRun run = new TimedRun(ledger, settings);
        settings.listener().accept(new Progress(name, 0, Optional.empty(), Optional.empty()));
        FutureTask<Optional<Guarantee>> work = new FutureTask<>(() -> {
            solver.solve(instance, run);
            return solver.guarantee(instance);
        });
        Thread thread = new Thread(null, work, "tandem-" + name, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            if (await(work, run)) {
                return ledger.solution(work.get(), false);
            }
            thread.interrupt();
            ledger.cutShort(run.whyStopped());
            if (ledger.best().isEmpty() && ledger.lower().isEmpty()) {
                ledger.note(
                        settings.cancelled()
                                ? "interrupted before it had a result"
                                : "no result within the time limit");
            }
            return ledger.solution(Optional.empty(), !trusted && !settings.cancelled());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            ledger.cutShort("it was interrupted");
            return ledger.solution(Optional.empty(), false);
        } catch (ExecutionException e) {
            ledger.note(describe(name, Objects.requireNonNull(e.getCause()), trusted));
            ledger.cutShort("it could not go on");
            return ledger.solution(Optional.empty(), true);
        } finally {
            run.stop();
        }
    }

    /** Waits until the work is done, or until its grace has run out, and returns which. */
    private static boolean await(Future<?> work, TimedRun run) throws InterruptedException, ExecutionException {
        Stopwatch sinceRunning = new Stopwatch();
        while (sinceRunning.seconds() < GRACE_SECONDS) {
            try {
                work.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                return true;
            } catch (TimeoutException e) {
                if (!run.over()) {
                    sinceRunning = new Stopwatch();
                }
            }
        }
        return false;
    }

    /** Returns what to tell the user of a solver's failure, or throws if the fault is Tandem's or the input's. */
    private static String describe(String name, Throwable failure, boolean trusted) {
        if (failure instanceof UnavailableException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "ran out of memory; give Java more, for example with TANDEM_OPTS=-Xmx8g";
        }
        if (!trusted) {
            return "crashed: " + failure;
        }
        if (failure instanceof InternalErrorException || failure instanceof BadInputException) {
            throw (RuntimeException) failure;
        }
        throw new InternalErrorException(name + " crashed: " + failure, failure);
    }
}
