package tandem.backend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tandem.backend.OrToolsLinear.Care;
import tandem.solver.Run;

/**
 * Solves a model of which nothing is known, so that what it reports is true of the model and not of SCIP's tolerances.
 * A binary may be off by 1e-6, which in a big-M row is enough to run two tasks at once. So each point is confirmed: its
 * whole variables are rounded and fixed, and the LP over the others is solved again.
 */
public final class ForeignModels {
    /** How far, relatively, a figure that has passed through a solver may be off. */
    public static final double TOLERANCE = 1e-6;

    /** From coefficients this large SCIP may lose an optimum, so it solves twice and is believed only where it agrees. */
    private static final double LARGE = 1e5;

    /** From here both solves may lose it, so only a confirmed point counts, and no bound. */
    private static final double TOO_LARGE = 2e7;

    /** The rest of the time is kept for confirming the point. */
    private static final double SEARCH_SHARE = 0.9;

    /** How a solve ended. */
    public enum Ending {
        OPTIMAL,
        STOPPED,
        /** The search ran to its end, but the optimum is lost in the solver's tolerances. */
        INEXACT,
        INFEASIBLE,
        UNBOUNDED
    }

    /** A confirmed point with its objective. */
    public record Point(double[] values, double objective) {}

    /**
     * What was found.
     *
     * @param best the best point
     * @param bound a lower bound on the objective
     * @param nodes the nodes of the first search
     */
    public record Findings(Ending ending, Optional<Point> best, OptionalDouble bound, long nodes) {}

    private ForeignModels() {}

    /** Solves the LP relaxation. */
    public static Findings relax(LinearModel model, Run run) {
        MipResult result = solveLinear(model, run);
        if (result.infeasible()) {
            return withoutOptimum(solveLinear(model.withoutCosts(), run), 0);
        }
        Optional<Point> point = result.values().map(values -> new Point(values, model.cost(values)));
        return new Findings(point.isPresent() ? Ending.OPTIMAL : Ending.STOPPED, point, result.bound(), 0);
    }

    /** Solves the model itself. */
    public static Findings solve(IntegerProgram program, Run run) {
        if (program instanceof CpProgram cp) {
            MipResult result = CpSat.solve(cp, run);
            Optional<Point> point = result.values().map(values -> new Point(values, cp.cost(values)));
            Ending ending =
                    result.infeasible() ? Ending.INFEASIBLE : result.finished() ? Ending.OPTIMAL : Ending.STOPPED;
            // CP-SAT proves wrong optima once the product of two values overflows.
            boolean trusted = result.values().stream()
                    .flatMapToDouble(Arrays::stream)
                    .allMatch(value -> Math.abs(value) <= Integer.MAX_VALUE);
            return new Findings(ending, point, trusted ? result.bound() : OptionalDouble.empty(), result.nodes());
        }
        LinearModel model = (LinearModel) program;
        double largest = model.constraints().stream()
                .flatMapToDouble(row -> Arrays.stream(row.coefficients()))
                .map(Math::abs)
                .max()
                .orElse(0);
        Findings found = attempt(model, Care.USUAL, run);
        if (found.ending() == Ending.INEXACT) {
            found = merged(found, attempt(model, Care.STRICT, run), false);
        } else if (largest >= LARGE && found.ending() != Ending.STOPPED) {
            found = merged(found, attempt(model, Care.STRICT, run), true);
        }
        return largest < TOO_LARGE
                ? found
                : new Findings(
                        found.ending() == Ending.STOPPED ? Ending.STOPPED : Ending.INEXACT,
                        found.best(),
                        OptionalDouble.empty(),
                        found.nodes());
    }

    private static Findings attempt(LinearModel model, Care care, Run run) {
        MipResult result = solveMip(model, care, run.part(SEARCH_SHARE * run.secondsLeft(), run.threads()));
        if (result.infeasible()) {
            return withoutOptimum(solveMip(model.withoutCosts(), care, run), result.nodes());
        }
        Optional<Point> point = result.values()
                .flatMap(values ->
                        OrToolsLinear.solveLinear(model.fixedAt(values), run).values())
                .map(values -> new Point(values, model.cost(values)));
        return new Findings(
                result.finished() ? ending(point, result.bound()) : Ending.STOPPED,
                point,
                result.bound(),
                result.nodes());
    }

    private static Ending ending(Optional<Point> best, OptionalDouble bound) {
        boolean closed = best.isPresent()
                && bound.isPresent()
                && best.get().objective() - bound.getAsDouble()
                        <= TOLERANCE * Math.max(1, Math.abs(bound.getAsDouble()));
        return closed ? Ending.OPTIMAL : Ending.INEXACT;
    }

    /** Returns the better point of two attempts, with the second's bound, or the lower bound if both must agree. */
    private static Findings merged(Findings first, Findings second, boolean mustAgree) {
        if (second.ending() == first.ending()
                && first.best().isEmpty()
                && second.best().isEmpty()) {
            return first;
        }
        Optional<Point> best = List.of(first, second).stream()
                .flatMap(each -> each.best().stream())
                .min(Comparator.comparingDouble(Point::objective));
        OptionalDouble bound = second.bound();
        if (mustAgree && bound.isPresent() && first.bound().isPresent()) {
            bound = OptionalDouble.of(
                    Math.min(bound.getAsDouble(), first.bound().getAsDouble()));
        }
        if (best.isPresent() && bound.isPresent()) {
            bound = OptionalDouble.of(Math.min(bound.getAsDouble(), best.get().objective()));
        }
        return new Findings(
                second.ending() == Ending.STOPPED ? Ending.STOPPED : ending(best, bound), best, bound, first.nodes());
    }

    /** The solvers do not tell infeasible from unbounded, but a search for any point at all does. */
    private static Findings withoutOptimum(MipResult anyPoint, long nodes) {
        Ending ending = anyPoint.values().isPresent()
                ? Ending.UNBOUNDED
                : anyPoint.finished() ? Ending.INFEASIBLE : Ending.STOPPED;
        return new Findings(ending, Optional.empty(), OptionalDouble.empty(), nodes);
    }

    private static MipResult solveMip(LinearModel model, Care care, Run run) {
        return beforeSolving(model, run).orElseGet(() -> OrToolsLinear.solveMip(model, Optional.empty(), care, run));
    }

    private static MipResult solveLinear(LinearModel model, Run run) {
        return beforeSolving(model, run).orElseGet(() -> OrToolsLinear.solveLinear(model, run));
    }

    /** OR-Tools refuses to load a variable that has no value within its limits. */
    private static Optional<MipResult> beforeSolving(LinearModel model, Run run) {
        if (model.variables().stream()
                .anyMatch(each ->
                        each.integer() ? Math.ceil(each.lower()) > each.upper() : each.lower() > each.upper())) {
            return Optional.of(MipResult.withoutPoint(true, 0));
        }
        return run.stopped() ? Optional.of(MipResult.NOTHING) : Optional.empty();
    }
}
