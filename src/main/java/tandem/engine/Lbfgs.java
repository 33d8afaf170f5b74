package tandem.engine;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Maximises a smooth concave function of the multipliers by limited-memory BFGS (Nocedal 1980). It only proposes
 * multipliers, so its rounding errors cannot make a bound wrong.
 */
public final class Lbfgs {
    /**
     * The function at a point.
     *
     * @param curvature an estimate of each diagonal entry of the negated Hessian
     */
    public record Point(long[] multipliers, double value, double[] gradient, double[] curvature) {
        /** Subtracts a penalty on the distance to an anchor: a gradient g moves the maximum by reach × asinh g. */
        public Point withProximalTerm(long[] anchor, double reach) {
            double penalised = value;
            double[] pulled = gradient.clone();
            double[] curved = curvature.clone();
            for (int entry = 0; entry < multipliers.length; entry++) {
                double stretch = (multipliers[entry] - anchor[entry]) / reach;
                penalised -= reach * (Math.cosh(stretch) - 1);
                pulled[entry] -= Math.sinh(stretch);
                curved[entry] += Math.cosh(stretch) / reach;
            }
            return new Point(multipliers, penalised, pulled, curved);
        }
    }

    private record CorrectionPair(double[] step, double[] change, double product) {}

    private static final int MEMORY = 20;
    private static final int MOST_BACKTRACKS = 6;

    private final Function<long[], Point> function;
    private final int firstBounded;
    private final double longestStep;

    /** Keeps the entries from {@code firstBounded} on at 0 or above, and limits how far a step moves any entry. */
    public Lbfgs(Function<long[], Point> function, int firstBounded, double longestStep) {
        this.function = function;
        this.firstBounded = firstBounded;
        this.longestStep = longestStep;
    }

    /** Returns the best multipliers found in so many evaluations. */
    public long[] maximise(long[] start, int evaluations, BooleanSupplier stopped) {
        Deque<CorrectionPair> history = new ArrayDeque<>();
        Point point = function.apply(start);
        int backtracks = 0;
        for (int evaluation = 1;
                evaluation < evaluations && backtracks < MOST_BACKTRACKS && !stopped.getAsBoolean();
                evaluation++) {
            double[] direction = direction(point, history);
            double longest = Arrays.stream(direction).map(Math::abs).max().orElse(0);
            double size = Math.min(1, longestStep / longest) * Math.pow(0.3, backtracks);
            long[] multipliers = point.multipliers().clone();
            Arrays.setAll(multipliers, entry -> FixedPoint.clampPrice(multipliers[entry] + size * direction[entry]));
            for (int entry = firstBounded; entry < multipliers.length; entry++) {
                multipliers[entry] = Math.max(0, multipliers[entry]);
            }
            Point trial = function.apply(multipliers);
            remember(point, trial, history);
            backtracks = trial.value() > point.value() ? 0 : backtracks + 1;
            point = backtracks == 0 ? trial : point;
        }
        return point.multipliers();
    }

    /** Returns a copy of a vector without the entries that the gradient holds at their bound. */
    private double[] free(double[] vector, Point point) {
        double[] free = vector.clone();
        for (int entry = firstBounded; entry < free.length; entry++) {
            if (point.multipliers()[entry] == 0 && point.gradient()[entry] <= 0) {
                free[entry] = 0;
            }
        }
        return free;
    }

    private void remember(Point from, Point to, Deque<CorrectionPair> history) {
        double[] step = new double[from.multipliers().length];
        double[] change = new double[step.length];
        Arrays.setAll(step, entry -> (double) (to.multipliers()[entry] - from.multipliers()[entry]));
        Arrays.setAll(change, entry -> from.gradient()[entry] - to.gradient()[entry]);
        double product = Vectors.dot(step, free(change, to));
        if (product > 0) {
            history.addFirst(new CorrectionPair(step, free(change, to), product));
        }
        if (history.size() > MEMORY) {
            history.removeLast();
        }
    }

    /** The two-loop recursion. */
    private double[] direction(Point point, Deque<CorrectionPair> history) {
        double[] direction = free(point.gradient(), point);
        double[] alpha = new double[history.size()];
        int index = 0;
        for (CorrectionPair pair : history) {
            alpha[index] = Vectors.dot(pair.step(), direction) / pair.product();
            Vectors.add(-alpha[index++], pair.change(), direction);
        }
        double factor = history.isEmpty() ? 0.5 : initialScale(history.getFirst(), point.curvature());
        Arrays.setAll(direction, entry -> direction[entry] * factor / point.curvature()[entry]);
        for (Iterator<CorrectionPair> oldestFirst = history.descendingIterator(); oldestFirst.hasNext(); ) {
            CorrectionPair pair = oldestFirst.next();
            Vectors.add(
                    alpha[--index] - Vectors.dot(pair.change(), direction) / pair.product(), pair.step(), direction);
        }
        return free(direction, point);
    }

    /** Returns by how much the latest step says that the curvature is overestimated. */
    private static double initialScale(CorrectionPair latest, double[] curvature) {
        double sum = 0;
        for (int entry = 0; entry < curvature.length; entry++) {
            sum += latest.change()[entry] * latest.change()[entry] / curvature[entry];
        }
        return latest.product() / sum;
    }
}
