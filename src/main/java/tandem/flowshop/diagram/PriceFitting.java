package tandem.flowshop.diagram;

import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Fits prices to some starts in a diagram. The diagram is too large to pass over often, so this takes place on a
 * <em>core</em> of the arcs that were cheap at the old prices.
 *
 * @param temperature of the choice among arcs
 * @param passes over a core
 * @param nearLayers for about so many layers from the starts, a core is thicker
 * @param mostArcs in a core
 */
record PriceFitting(double temperature, int passes, double nearLayers, int mostArcs, BooleanSupplier stopped) {
    /**
     * Some prices, with the distances that follow from them.
     *
     * @param slack how many temperatures above the shortest paths their next core is to reach
     */
    record Fit(SinkDistances distances, double slack) {
        Fit(SinkDistances distances) {
            this(distances, LEAST_SLACK);
        }
    }

    private static final int MOST_ATTEMPTS = 4;

    /** The temperature of the choice among starts. This and the next four are multiples of that among arcs. */
    private static final int START_TEMPERATURE = 50;

    private static final int LEAST_SLACK = 4;
    private static final int MOST_SLACK = 32;

    private static final int REACH = 200;
    private static final int LONGEST_STEP = 10;

    /** Where other arcs undercut the new bound, the core was too thin: it takes those too, and the fitting starts again. */
    Fit improve(Fit old, List<Start> starts, FittingWindow window) {
        double wanted = softBound(old.distances, starts) - temperature;
        SinkDistances latest = old.distances;
        BitSet core = new BitSet();
        double slack = old.slack;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !stopped.getAsBoolean(); attempt++) {
            BitSet cheap = latest.cheapArcs(starts, (long) (old.slack * temperature), nearLayers, window, mostArcs);
            if (cheap.isEmpty()) {
                break;
            }
            core.or(cheap);
            long[] price = new SmoothedDual(
                            old.distances.core(core, window),
                            starts,
                            window.free(),
                            old.distances.price(),
                            temperature,
                            START_TEMPERATURE * temperature)
                    .improve(REACH * temperature, LONGEST_STEP * temperature, passes, stopped);
            latest = old.distances.repriced(price, window.first());
            if (softBound(latest, starts) > wanted) {
                return new Fit(latest, Math.max(LEAST_SLACK, 0.95 * slack));
            }
            slack = Math.min(MOST_SLACK, 1.25 * slack);
        }
        return new Fit(old.distances, slack);
    }

    private double softBound(SinkDistances distances, List<Start> starts) {
        double[] bounds = starts.stream().mapToDouble(distances::bound).toArray();
        return SmoothedDual.soften(bounds, START_TEMPERATURE * temperature);
    }
}
