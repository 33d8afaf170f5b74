package tandem.backend;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.SatParameters;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import tandem.run.UnavailableException;
import tandem.solver.InternalErrorException;
import tandem.solver.Run;

/** Solves CP-SAT models that minimise a whole-number objective below 2^53. */
public final class CpSat {
    /** How a solve ended. */
    public enum Outcome {
        OPTIMAL,
        INFEASIBLE,
        STOPPED
    }

    /** The values of one solution, valid only during the call that receives them. */
    public interface SolutionValues {
        long of(LinearArgument expression);
    }

    /** A bound arrives as a double that should be whole; this much above a whole number is taken as noise. */
    private static final double BOUND_NOISE = 0.25;

    /** CP-SAT's cuts remove optima once a product of two values nears 2^53, as it does from about 2^26. */
    private static final long LARGEST_WITH_CUTS = 1L << 24;

    private CpSat() {}

    /** Returns an empty model, or throws {@link UnavailableException}: even building one calls native code. */
    public static CpModel newModel() {
        NativeCode.require();
        return new CpModel();
    }

    /** Solves until the run stops, and returns the best point. The bound is on the objective as the model scales it. */
    public static MipResult solve(CpProgram program, Run run) {
        if (run.stopped()) {
            return MipResult.NOTHING;
        }
        CpSolver solver = solver(program.cp(), run);
        CpSolverStatus status = Interrupter.during(run, solver::stopSearch, () -> solver.solve(program.cp()));
        Outcome outcome = conclude(program.cp(), solver, status, values -> {}, bound -> {});
        if (status != CpSolverStatus.OPTIMAL && status != CpSolverStatus.FEASIBLE) {
            return MipResult.withoutPoint(outcome == Outcome.INFEASIBLE, solver.numBranches());
        }
        double[] point = solver.response().getSolutionList().stream()
                .mapToDouble(Long::doubleValue)
                .toArray();
        return new MipResult(
                Optional.of(point),
                OptionalDouble.of(solver.bestObjectiveBound()),
                outcome == Outcome.OPTIMAL,
                solver.numBranches());
    }

    /**
     * Solves until the run stops, handing over each solution and each proven bound on the objective as it comes, and
     * reports its branches.
     */
    public static Outcome solve(CpModel model, Run run, Consumer<SolutionValues> onSolution, LongConsumer onBound) {
        if (run.stopped()) {
            ModelStatistics.nodes(0, run);
            return Outcome.STOPPED;
        }
        CpSolver solver = solver(model, run);
        // An exception that reaches native code kills the JVM, so callbacks park theirs here.
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Consumer<Runnable> guarded = callback -> {
            try {
                callback.run();
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                run.stop();
            }
        };
        // Bounds come with solutions and at the end: setBestBoundCallback uses a stale JNI reference and kills the JVM.
        CpSolverSolutionCallback callback = new CpSolverSolutionCallback() {
            @Override
            public void onSolutionCallback() {
                guarded.accept(() -> {
                    onSolution.accept(this::value);
                    report(bestObjectiveBound(), onBound);
                });
            }
        };
        CpSolverStatus status = Interrupter.during(run, solver::stopSearch, () -> solver.solve(model, callback));
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw (RuntimeException) thrown;
        }
        ModelStatistics.nodes(solver.numBranches(), run);
        return conclude(model, solver, status, onSolution, onBound);
    }

    private static CpSolver solver(CpModel model, Run run) {
        CpSolver solver = new CpSolver();
        configure(solver.getParameters(), run);
        if (largestValue(model) >= LARGEST_WITH_CUTS) {
            solver.getParameters().setCutLevel(0);
        }
        return solver;
    }

    private static long largestValue(CpModel model) {
        return model.getBuilder().getVariablesList().stream()
                .flatMap(variable -> variable.getDomainList().stream())
                .mapToLong(Math::abs)
                .max()
                .orElse(0);
    }

    private static void configure(SatParameters.Builder parameters, Run run) {
        parameters
                .setMaxTimeInSeconds(run.secondsLeft())
                .setNumWorkers(run.threads())
                .setRandomSeed(Long.hashCode(run.seed()) & Integer.MAX_VALUE)
                .setAbsoluteGapLimit(0)
                // CP-SAT's own handler aborts the JVM on Ctrl-C, even after the solve has ended.
                .setCatchSigintSignal(false);
        // The default searches prove almost nothing about sums of completion times; the full LP does.
        if (run.threads() == 1) {
            parameters.setLinearizationLevel(2).setAddLpConstraintsLazily(false);
        } else if (run.threads() <= 4) {
            parameters.addSubsolvers("max_lp");
        } else {
            parameters.addExtraSubsolvers("max_lp");
        }
    }

    private static Outcome conclude(
            CpModel model,
            CpSolver solver,
            CpSolverStatus status,
            Consumer<SolutionValues> onSolution,
            LongConsumer onBound) {
        return switch (status) {
            case OPTIMAL, FEASIBLE -> {
                onSolution.accept(solver::value);
                report(solver.bestObjectiveBound(), onBound);
                yield status == CpSolverStatus.OPTIMAL ? Outcome.OPTIMAL : Outcome.STOPPED;
            }
            case INFEASIBLE -> Outcome.INFEASIBLE;
            case MODEL_INVALID -> {
                String reason = model.validate().lines().findFirst().orElse("");
                throw reason.contains("overflow")
                        ? new UnavailableException(
                                "the numbers are too large for CP-SAT; round the times or weights to fewer digits")
                        : new InternalErrorException("CP-SAT rejects the model: " + reason);
            }
            default -> Outcome.STOPPED;
        };
    }

    private static void report(double bound, LongConsumer onBound) {
        if (Math.abs(bound) < 0x1p53) {
            onBound.accept((long) Math.ceil(bound - BOUND_NOISE));
        }
    }
}
