package tandem.backend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.ojalgo.matrix.MatrixR064;
import org.ojalgo.matrix.store.R064Store;
import org.ojalgo.matrix.store.RawStore;
import org.ojalgo.optimisation.Expression;
import org.ojalgo.optimisation.ExpressionsBasedModel;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.Variable;
import org.ojalgo.optimisation.linear.LinearSolver;
import org.ojalgo.structure.Access1D;
import tandem.solver.Run;

/** Hands a {@link LinearModel} to ojAlgo. Stopped early, ojAlgo may return an infeasible point, so each is checked. */
public final class OjAlgo {
    private static final double RESIDUAL = 1e-6;

    static {
        keepQuiet();
    }

    /** A term {@code coefficient × first × second} of a quadratic objective. */
    public record Product(int first, int second, double coefficient) {}

    /** What ojAlgo takes for the optimum of an LP: a value per variable, and a dual value per row. */
    record Vertex(double[] values, double[] duals) {}

    /** One limit of a row, as {@code factor × row <= factor × limit}. */
    private record Side(int row, double factor, double limit) {}

    private OjAlgo() {}

    /** Otherwise ojAlgo greets unknown hardware on standard output. */
    static void keepQuiet() {
        System.setProperty("shut.up.ojAlgo", "true");
    }

    public static double[][] inverse(double[][] matrix) {
        return MatrixR064.FACTORY.copy(RawStore.wrap(matrix)).invert().toRawCopy2D();
    }

    /** Minimises the model's objective plus a convex sum of products, and returns the point if it is feasible. */
    public static Optional<double[]> solveQuadratic(LinearModel model, List<Product> products, Run run) {
        ExpressionsBasedModel program = translate(model, run);
        Expression quadratic = program.newExpression("quadratic_part").weight(1);
        for (Product product : products) {
            quadratic.add(
                    program.getVariable(product.first()), program.getVariable(product.second()), product.coefficient());
        }
        return point(model, minimise(program, run));
    }

    /**
     * Solves the LP relaxation within limits on the variables, or returns nothing if ojAlgo finds no optimum. If
     * elastic, it ignores the costs and minimises the largest violation of a row, whose duals can prove infeasibility.
     */
    static Optional<Vertex> solveLinear(LinearModel model, double[] lower, double[] upper, boolean elastic, Run run) {
        int count = model.variableCount();
        double[] costs = new double[count + 1];
        Arrays.setAll(costs, variable -> variable == count ? 1 : elastic ? 0 : model.cost(variable));
        double[] most = Arrays.copyOf(upper, count + 1);
        most[count] = elastic ? Double.POSITIVE_INFINITY : 0;
        LinearSolver.Builder program = LinearSolver.newBuilder(costs);
        List<Side> sides = sides(model);
        R064Store body = R064Store.FACTORY.make(sides.size(), count + 1);
        R064Store limits = R064Store.FACTORY.make(sides.size(), 1);
        for (int index = 0; index < sides.size(); index++) {
            Side side = sides.get(index);
            LinearModel.Constraint row = model.constraints().get(side.row());
            for (int term = 0; term < row.variables().length; term++) {
                body.set(index, row.variables()[term], side.factor() * row.coefficients()[term]);
            }
            body.set(index, count, -1.0);
            limits.set(index, side.factor() * side.limit());
        }
        program.inequalities(body, limits)
                .lower(Arrays.copyOf(lower, count + 1))
                .upper(most);
        Optimisation.Options options = new Optimisation.Options();
        limitTime(options, run);
        Optimisation.Result result =
                Interrupter.during(run, () -> options.time_abort = 0, program.build(options)::solve);
        return result.getDualSolution()
                .filter(prices -> result.getState().isOptimal())
                .map(prices -> new Vertex(values(model, result), duals(model, sides, prices.get())));
    }

    private static List<Side> sides(LinearModel model) {
        List<Side> sides = new ArrayList<>();
        for (int index = 0; index < model.constraints().size(); index++) {
            LinearModel.Constraint row = model.constraints().get(index);
            double factor =
                    1 / Arrays.stream(row.coefficients()).map(Math::abs).max().orElse(1);
            sides.add(new Side(index, factor, row.upper()));
            sides.add(new Side(index, -factor, row.lower()));
        }
        sides.removeIf(side -> Double.isInfinite(side.limit()));
        return sides;
    }

    private static double[] duals(LinearModel model, List<Side> sides, Access1D<?> prices) {
        double[] duals = new double[model.constraints().size()];
        for (int index = 0; index < sides.size(); index++) {
            duals[sides.get(index).row()] -= sides.get(index).factor() * Math.abs(prices.doubleValue(index));
        }
        return duals;
    }

    private static void limitTime(Optimisation.Options options, Run run) {
        options.time_abort = (long) Math.ceil(run.secondsLeft() * 1000) + 1;
        options.time_suffice = options.time_abort;
    }

    private static Optimisation.Result minimise(ExpressionsBasedModel program, Run run) {
        return Interrupter.during(run, () -> program.options.time_abort = 0, program::minimise);
    }

    private static ExpressionsBasedModel translate(LinearModel model, Run run) {
        ExpressionsBasedModel program = new ExpressionsBasedModel();
        limitTime(program.options, run);
        for (int index = 0; index < model.variableCount(); index++) {
            IntegerProgram.Variable source = model.variables().get(index);
            Variable variable =
                    program.newVariable("x" + index).integer(source.integer()).weight(model.cost(index));
            limit(source.lower(), variable::lower);
            limit(source.upper(), variable::upper);
        }
        for (int index = 0; index < model.constraints().size(); index++) {
            LinearModel.Constraint source = model.constraints().get(index);
            Expression row = program.newExpression("row" + index);
            for (int term = 0; term < source.variables().length; term++) {
                row.set(source.variables()[term], source.coefficients()[term]);
            }
            limit(source.lower(), row::lower);
            limit(source.upper(), row::upper);
        }
        return program;
    }

    private static void limit(double value, DoubleConsumer setter) {
        if (Double.isFinite(value)) {
            setter.accept(value);
        }
    }

    private static Optional<double[]> point(LinearModel model, Optimisation.Result result) {
        if (!result.getState().isFeasible() && !result.getState().isApproximate()) {
            return Optional.empty();
        }
        return Optional.of(values(model, result)).filter(values -> isFeasible(model, values));
    }

    private static double[] values(LinearModel model, Optimisation.Result result) {
        double[] values = new double[model.variableCount()];
        Arrays.setAll(values, result::doubleValue);
        return values;
    }

    /** Returns whether a point meets the model to within floating-point noise. */
    static boolean isFeasible(LinearModel model, double[] values) {
        for (int index = 0; index < values.length; index++) {
            IntegerProgram.Variable variable = model.variables().get(index);
            boolean fractional = variable.integer() && Math.abs(values[index] - Math.rint(values[index])) > RESIDUAL;
            if (fractional || !within(values[index], variable.lower(), variable.upper(), 1)) {
                return false;
            }
        }
        return model.constraints().stream().allMatch(row -> holds(row, values));
    }

    private static boolean holds(LinearModel.Constraint row, double[] values) {
        double sum = 0;
        double scale = 1;
        for (int term = 0; term < row.variables().length; term++) {
            sum += row.coefficients()[term] * values[row.variables()[term]];
            scale = Math.max(scale, Math.abs(row.coefficients()[term]));
        }
        return within(sum, row.lower(), row.upper(), scale);
    }

    private static boolean within(double value, double lower, double upper, double scale) {
        return value >= lower - RESIDUAL * scale && value <= upper + RESIDUAL * scale;
    }
}
