package tandem.external;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tandem.backend.IntegerProgram;
import tandem.backend.ModelReader;
import tandem.extension.ModelClaims;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.run.CrossCheck;
import tandem.run.Evidence;
import tandem.run.Runner;
import tandem.run.Solutions;
import tandem.run.UnavailableException;
import tandem.solver.Claim;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;

/**
 * A user's program that prints a model, which Tandem solves. See docs/your-model.md.
 *
 * @param isBound whether only its LP relaxation is solved, as a bound
 */
public record ExternalModel(Program program, boolean isBound) {
    private static final long MOST_BYTES = 128L << 20;
    private static final double LEAST_SECONDS = 0.01;

    /** Runs the program and solves its model, both within the time limit. Whatever happens, the outcome is a result. */
    public Solution run(Instance instance, Settings settings) {
        Reply reply = program.ask(instance, settings, MOST_BYTES);
        Solution solution = reply.asFailure(program.label())
                .orElseGet(() -> solve(
                        instance,
                        reply.output(),
                        settings.withTimeLimit(Math.max(LEAST_SECONDS, settings.timeLimit() - reply.seconds()))));
        Solution claiming = solution.claim().isEmpty() && isBound
                ? Solutions.withClaim(solution, ModelClaims.nothing(Claim.Source.BOUND))
                : solution;
        Solution complete = reply.complete(claiming, Map.of(), List.of());
        Rational printing = Rational.of(Math.round(1000 * reply.seconds()), 1000);
        // The time is the solver's alone where there was a model, so that it compares with those of the built-in ones.
        return solution.status() == Status.ERROR
                ? complete
                : Solutions.reported(complete, solution.seconds(), Map.of("programSeconds", printing), List.of());
    }

    private Solution solve(Instance instance, byte[] output, Settings settings) {
        AtomicReference<@Nullable Claim> claim = new AtomicReference<>();
        Solver solver = (unused, run) -> {
            ModelClaims claims = new ModelClaims(program.label(), instance, read(output), run);
            claim.set(isBound ? claims.relax() : claims.solve());
        };
        Solution solution = Runner.solveUntrusted(program.label(), solver, instance, settings);
        return Optional.ofNullable(claim.get())
                .map(made -> CrossCheck.of(Evidence.of(solution, instance)).judge(Solutions.withClaim(solution, made)))
                .orElse(solution);
    }

    private static IntegerProgram read(byte[] output) {
        if (output.length == 0) {
            throw new UnavailableException("printed nothing; a model goes to standard output");
        }
        try {
            return ModelReader.read(output);
        } catch (BadInputException unreadable) {
            throw new UnavailableException("printed no model that can be solved: " + unreadable.getMessage());
        }
    }
}
