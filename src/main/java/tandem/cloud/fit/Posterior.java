package tandem.cloud.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tandem.backend.OjAlgo;
import tandem.cloud.fit.Constants.Point;
import tandem.engine.Vectors;

/**
 * What some runs say of the time on any configuration. The logarithm of a time is the cost model's, plus a Gaussian
 * process for what the model gets wrong, plus the scatter between runs. The constants come from damped Gauss-Newton
 * steps, and the rest from the model's tangent there.
 */
final class Posterior {
    private static final int STEPS = 20;
    private static final double DAMPING = 0.5;

    /** The standard deviation of the model's error, where the time is all serial and where it is all parallel. */
    private static final double SERIAL_ERROR = 0.06;

    private static final double PARALLEL_ERROR = 0.26;

    /** The part of that error's variance that all families share. */
    private static final double COMMON = 0.5;

    /** The standard deviation of a type from its family. */
    private static final double TYPE_ERROR = 0.05;

    /** How many configurations the assumed size of the errors is worth. */
    private static final int ASSUMED_CONFIGURATIONS = 3;

    /**
     * The belief about one configuration.
     *
     * @param links the prior covariance with each measured configuration
     * @param weights how much each of those counts here
     */
    record Belief(Point point, double logMedian, double[] links, double[] weights) {}

    private final List<Repeats> measured;
    private final Constants constants;
    private final double scatter;
    private final double doubt;
    private final Tangent tangent;

    /** The linear model around the constants so far, conditioned on the measured configurations. */
    private final class Tangent {
        final List<Point> points = measured.stream()
                .map(each -> constants.at(each.configuration()))
                .toList();
        final double[][] precision;
        final double[] weights;

        /** The factor on the assumed variances. Runs that disagree raise it; a few that agree cannot lower it. */
        final double inflation;

        Tangent() {
            double[][] covariances = points.stream().map(this::links).toArray(double[][]::new);
            double[] residuals = new double[points.size()];
            for (int index = 0; index < residuals.length; index++) {
                covariances[index][index] +=
                        scatter * scatter / measured.get(index).seconds().size();
                residuals[index] = measured.get(index).logMedian() - constants.priorMean(points.get(index));
            }
            precision = OjAlgo.inverse(covariances);
            weights = times(precision, residuals);
            inflation = Math.max(1, (ASSUMED_CONFIGURATIONS + Vectors.dot(residuals, weights)) / degreesOfFreedom());
        }

        double[] links(Point point) {
            return points.stream()
                    .mapToDouble(other -> priorCovariance(point, other))
                    .toArray();
        }
    }

    /** Conditions on some runs. The model's error and the scatter are taken at a factor, the doubt, on their usual size. */
    Posterior(List<Repeats> measured, double doubt) {
        this.doubt = doubt;
        this.measured = measured;
        constants = new Constants(measured);
        scatter = doubt * Repeats.scatter(measured);
        for (int step = 0; step < STEPS; step++) {
            Tangent here = new Tangent();
            constants.moveTowards(here.points, here.weights, DAMPING);
        }
        tangent = new Tangent();
    }

    private static double[] times(double[][] matrix, double[] vector) {
        return Arrays.stream(matrix)
                .mapToDouble(row -> Vectors.dot(row, vector))
                .toArray();
    }

    private double priorCovariance(Point one, Point other) {
        return one.covariance(other) + errorCovariance(one, other);
    }

    /** The model's errors on two configurations are alike to the extent that their slots, inputs and types are. */
    private double errorCovariance(Point one, Point other) {
        Configuration first = one.configuration();
        Configuration second = other.configuration();
        double likeness = ratio((double) first.slots(), (double) second.slots())
                * ratio(first.inputMb(), second.inputMb())
                * (one.family().equals(other.family()) ? 1 : COMMON);
        double ofType = first.type().equals(second.type()) ? TYPE_ERROR * TYPE_ERROR : 0;
        return doubt * doubt * (error(one) * error(other) * likeness + ofType);
    }

    private static double ratio(double one, double other) {
        return one == other ? 1 : Math.min(one, other) / Math.max(one, other);
    }

    /** The model is least reliable on small fleets, which are the ones that run out of memory. */
    private static double error(Point point) {
        double parallel = point.terms().parallel() / point.terms().total();
        return SERIAL_ERROR + (PARALLEL_ERROR - SERIAL_ERROR) * parallel * parallel;
    }

    int degreesOfFreedom() {
        return ASSUMED_CONFIGURATIONS + measured.size();
    }

    Constants constants() {
        return constants;
    }

    double scatter() {
        return scatter;
    }

    /** Returns the root mean square of the errors that the tangent makes on each configuration, given the others. */
    double leftOutError() {
        return Math.sqrt(IntStream.range(0, measured.size())
                .mapToDouble(index -> Math.pow(tangent.weights[index] / tangent.precision[index][index], 2))
                .average()
                .orElseThrow());
    }

    Belief about(Configuration configuration) {
        Point point = constants.at(configuration);
        double correction = IntStream.range(0, measured.size())
                .mapToDouble(index -> errorCovariance(point, tangent.points.get(index)) * tangent.weights[index])
                .sum();
        double[] links = tangent.links(point);
        return new Belief(point, Math.log(point.terms().total()) + correction, links, times(tangent.precision, links));
    }

    /** Returns the covariance of the logarithms of two configurations' median times. */
    double covariance(Belief one, Belief other) {
        return tangent.inflation
                * (priorCovariance(one.point(), other.point()) - Vectors.dot(one.links(), other.weights()));
    }

    /** Returns the variance of the logarithm of one more run's time. */
    double variance(Belief belief) {
        return covariance(belief, belief) + scatter * scatter;
    }
}
