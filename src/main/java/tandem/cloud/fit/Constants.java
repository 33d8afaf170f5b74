package tandem.cloud.fit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import tandem.engine.Vectors;

/**
 * The constants of the cost model, and their prior. Each is held as a score: how many of the prior's standard deviations
 * its logarithm lies from the prior's centre. So all are positive, and scores of 0 are the guess before any fit.
 */
final class Constants {
    private static final int START = 0;
    private static final int SERIAL = 1;
    private static final int PARALLEL = 2;
    private static final int DELAY = 3;
    private static final int SERIAL_BY_SIZE = 4;
    private static final int PARALLEL_BY_SIZE = 5;
    private static final int SERIAL_BY_INPUT = 6;
    private static final int PARALLEL_BY_INPUT = 7;

    /** The prior's standard deviations of the constants above, which all families share. */
    private static final double[] SHARED = {1, 1, 1, 1.5, 0.15, 0.15, 0.2, 0.1};

    private static final int SLOWNESS = 0;
    private static final int OWN_SERIAL = 1;
    private static final int OWN_PARALLEL = 2;

    /** The same for a family's own: its slowness in both terms, and in each alone. */
    private static final double[] OWN = {0.25, 0.12, 0.12};

    /** The guessed parts of a typical measured time. */
    private static final Terms GUESS = new Terms(0.15, 0.2, 0.6, 0.02);

    /** The geometric means of the measured configurations, on which the prior is centred. */
    private record Centre(double seconds, double slots, double vcpus, double inputMb) {}

    /**
     * The model at one configuration.
     *
     * @param shared the slope of the logarithm of its time in each shared score
     * @param own the same in each score of its family
     */
    record Point(Configuration configuration, String family, Terms terms, double[] shared, double[] own) {
        /** Returns how much the prior lets the logarithms of two times vary together. */
        double covariance(Point other) {
            return Vectors.dot(shared, other.shared) + (family.equals(other.family) ? Vectors.dot(own, other.own) : 0);
        }
    }

    private final Centre centre;
    private final double[] shared = new double[SHARED.length];
    private final Map<String, double[]> families = new HashMap<>();

    Constants(List<Repeats> measured) {
        centre = new Centre(
                geometricMean(measured, each -> Math.exp(each.logMedian())),
                geometricMean(measured, each -> each.configuration().slots()),
                geometricMean(measured, each -> each.configuration().vcpus()),
                geometricMean(measured, each -> each.configuration().inputMb()));
    }

    private static double geometricMean(List<Repeats> measured, ToDoubleFunction<Repeats> value) {
        return Math.exp(
                measured.stream().mapToDouble(value).map(Math::log).average().orElseThrow());
    }

    double typicalSlots() {
        return centre.slots();
    }

    Point at(Configuration configuration) {
        String family = configuration.family();
        double size = Math.log(configuration.vcpus() / centre.vcpus());
        double input = centre.inputMb() == 0 ? 0 : Math.log(configuration.inputMb() / centre.inputMb());
        double slots = Math.log(configuration.slots() / centre.slots());
        double slowness = own(family, SLOWNESS);
        Terms terms = new Terms(
                seconds(GUESS.start(), shared(START)),
                seconds(
                        GUESS.serial(),
                        shared(SERIAL)
                                + slowness
                                + own(family, OWN_SERIAL)
                                + shared(SERIAL_BY_SIZE) * size
                                + (1 + shared(SERIAL_BY_INPUT)) * input),
                seconds(
                        GUESS.parallel(),
                        shared(PARALLEL)
                                + slowness
                                + own(family, OWN_PARALLEL)
                                + shared(PARALLEL_BY_SIZE) * size
                                + (1 + shared(PARALLEL_BY_INPUT)) * input
                                - slots),
                seconds(GUESS.delay(), shared(DELAY) + slots - size));
        double serial = terms.serial();
        double parallel = terms.parallel();
        return new Point(
                configuration,
                family,
                terms,
                slopes(
                        terms,
                        SHARED,
                        terms.start(),
                        serial,
                        parallel,
                        terms.delay(),
                        serial * size,
                        parallel * size,
                        serial * input,
                        parallel * input),
                slopes(terms, OWN, serial + parallel, serial, parallel));
    }

    private double shared(int constant) {
        return SHARED[constant] * shared[constant];
    }

    private double own(String family, int constant) {
        double[] scores = families.get(family);
        return scores == null ? 0 : OWN[constant] * scores[constant];
    }

    private double seconds(double guessedPart, double logFactor) {
        return centre.seconds() * guessedPart * Math.exp(logFactor);
    }

    /** Turns the slopes of the time in each constant's logarithm into those of the time's logarithm in each score. */
    private static double[] slopes(Terms terms, double[] deviations, double... ofTime) {
        double[] slopes = new double[ofTime.length];
        for (int index = 0; index < slopes.length; index++) {
            slopes[index] = ofTime[index] * deviations[index] / terms.total();
        }
        return slopes;
    }

    /** Returns the logarithm of the time that scores of 0 would give, if the model were linear around a point. */
    double priorMean(Point point) {
        double[] own = families.getOrDefault(point.family(), new double[OWN.length]);
        return Math.log(point.terms().total()) - Vectors.dot(point.shared(), shared) - Vectors.dot(point.own(), own);
    }

    /** Moves the scores part of the way to a weighted sum of the slopes at some points. */
    void moveTowards(List<Point> points, double[] weights, double part) {
        Vectors.add(-part, shared, shared);
        families.values().forEach(scores -> Vectors.add(-part, scores, scores));
        for (int index = 0; index < weights.length; index++) {
            Point point = points.get(index);
            Vectors.add(part * weights[index], point.shared(), shared);
            Vectors.add(
                    part * weights[index],
                    point.own(),
                    families.computeIfAbsent(point.family(), family -> new double[OWN.length]));
        }
    }
}
