package tandem.flowshop.diagram;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tandem.engine.Incumbent;

/**
 * A diagram with the best prices for whole orders. It holds every order that beats the incumbent and is within some
 * length. Its bound owes most of its gap to paths that repeat a job, and it can be {@linkplain #split split} to lose those.
 *
 * <p>See models/flowshop-network.md.
 */
public final class DiagramRelaxation {
    /** A diagram is held twice while it is split, each time with room to grow by half. */
    public static final int BYTES_PER_ARC = 3 * Diagram.BYTES_PER_ARC;

    private static final int PASSES = 20;
    private static final int MOST_CORE_ARCS_PER_JOB = 3_000;
    private static final int MOST_CHEAP_ARCS_PER_JOB = 1_000;

    /** In temperatures, the detour up to which paths are kept from repeating a job. */
    private static final double SPLIT_SLACK = 3.5;
    /** In temperatures, what each node between the two arcs adds to that detour. */
    private static final double TOLL = 0.15;
    /** In temperatures, the detour beyond which paths count for little in a fitting. */
    private static final double NEEDED_SLACK = 5;

    private final Start source;
    private final int jobs;
    private final double temperature;
    private final long complete;
    private final Incumbent incumbent;
    private PriceFitting.Fit fit;

    /**
     * Starts from some prices.
     *
     * @param counts how many jobs each type has
     * @param temperature at which to fit prices
     * @param complete the diagram holds every order of at most this length that beats the incumbent
     */
    public DiagramRelaxation(
            Diagram diagram, int[] counts, long[] price, double temperature, long complete, Incumbent incumbent) {
        this.temperature = temperature;
        this.complete = complete;
        this.incumbent = incumbent;
        source = new Start(0, 0, counts);
        jobs = IntStream.of(counts).sum();
        fit = new PriceFitting.Fit(SinkDistances.of(diagram, price));
    }

    public SinkDistances distances() {
        return fit.distances();
    }

    public Diagram diagram() {
        return distances().diagram();
    }

    /** Returns by type the last node at which a nearly shortest path takes it, or else at which any does. */
    int[] lastNeeded() {
        FittingWindow whole = FittingWindow.whole(diagram());
        Diagram core = distances().core(cheapArcs(NEEDED_SLACK, whole), whole);
        return IntStream.range(0, core.types())
                .map(type -> core.lastChance()[type] < 0
                        ? diagram().lastChance()[type]
                        : core.origin()[core.lastChance()[type]])
                .toArray();
    }

    private BitSet cheapArcs(double temperatures, FittingWindow window) {
        return distances()
                .cheapArcs(
                        List.of(source),
                        (long) (temperatures * temperature),
                        0,
                        window,
                        MOST_CHEAP_ARCS_PER_JOB * jobs);
    }

    double temperature() {
        return temperature;
    }

    /** Returns the length up to which the diagram holds every order that beats the incumbent. */
    public long complete() {
        return Math.min(complete, incumbent.limit());
    }

    /** Returns whether the diagram holds every order that beats the incumbent. */
    public boolean holdsAll() {
        return complete >= incumbent.limit();
    }

    /** Returns the bound on the orders that the diagram holds, as a length. */
    public long value() {
        return distances().bound(source);
    }

    /** Returns how far the bound is from showing that the diagram holds no order. It has if this is negative. */
    public long gap() {
        return complete() - value();
    }

    /** Keeps the cheapest paths from repeating jobs, with at most so many arcs in all, and fits the prices again. */
    public void split(int mostArcs) {
        // Another thread may improve the incumbent at any time, and a negative reach would drop the source.
        long reach = gap();
        if (reach < 0) {
            return;
        }
        FittingWindow whole = FittingWindow.whole(diagram());
        BitSet cheap = cheapArcs(SPLIT_SLACK, whole);
        long[] price = distances().price();
        Map<Integer, BitSet> watched = RepeatedJobs.around(
                distances().core(cheap, whole),
                price,
                IntStream.range(0, price.length).filter(type -> source.missing()[type] == 1),
                (long) (SPLIT_SLACK * temperature),
                (long) (TOLL * temperature));
        int room =
                Math.max(0, Math.min(diagram().arcs() / 2, mostArcs - diagram().arcs()));
        Diagram finer = new NodeSplitting(distances(), watched, cheap, reach, room).diagram();
        fit = new PriceFitting.Fit(SinkDistances.of(finer, price), fit.slack());
        if (gap() >= 0) {
            fit = new PriceFitting(temperature, PASSES, 0, MOST_CORE_ARCS_PER_JOB * jobs, incumbent::stopped)
                    .improve(fit, List.of(source), FittingWindow.whole(finer));
        }
        incumbent.boundOnBetter(Math.min(value(), complete() + 1));
    }
}
