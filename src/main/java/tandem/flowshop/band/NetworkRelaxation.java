package tandem.flowshop.band;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tandem.engine.FixedPoint;
import tandem.engine.Incumbent;
import tandem.flowshop.diagram.Diagram;
import tandem.flowshop.diagram.DiagramRelaxation;
import tandem.flowshop.diagram.FittingWindow;
import tandem.flowshop.diagram.SinkDistances;
import tandem.flowshop.diagram.SmoothedDual;
import tandem.flowshop.diagram.Start;

/**
 * A lag network with its prices: the Lagrangian relaxation of "each job exactly once".
 *
 * <p>The network is too large to pass over often. So the prices are improved on a <em>core</em> of its arcs, and the
 * network is asked only for the true bound and for the cheap arcs that the core lacks. It starts whole, and shrinks as
 * it is {@linkplain #filter filtered}.
 */
public final class NetworkRelaxation {
    /** What an arc of a {@link #part} takes while that is made, with its key. */
    public static final int BYTES_PER_PART_ARC = Diagram.BYTES_PER_ARC + Long.BYTES;

    private static final int MOST_ROUNDS = 40;
    private static final int CORE_ARCS_PER_JOB = 500;
    private static final int PASSES_PER_ROUND = 30;

    /** What an arc of a core takes, with its key and its sums. */
    private static final int BYTES_PER_ARC = 64;
    /** The rounds end when they gain less than this part of the gap, and the core promises less than the next. */
    private static final int GAP_PARTS = 40;

    private static final int PROMISE_PARTS = 10;
    /** Prices have strayed if they lose more than this part of the gap. */
    private static final int STRAY_PARTS = 4;

    /** The temperature as a share of the gap per job, and its limits as shares of a cost of 1 and of a typical job. */
    private static final double TEMPERATURE = 0.6;

    private static final double LEAST_TEMPERATURE = 0.02;
    private static final double MOST_TEMPERATURE = 0.05;

    private static final int SAMPLE_STAGES = 4;
    /** How many temperatures a price may stray in one ascent, for a gradient of about 1. */
    private static final int SAMPLE_REACH = 1_000;

    private static final int LEAST_REACH = 4;
    private static final int FILTERED_REACH = 20;
    private static final int MOST_REACH = 100;

    private final int[] counts;
    private final int jobs;
    private final Incumbent incumbent;
    private final FixedPoint scale;
    private final double typicalLength;
    private final long bytes;
    private Band band;
    /** Whether the band still holds every schedule, and not only those that beat the incumbent. */
    private boolean whole = true;

    private long[] core = {};
    private long[] price;
    private long value = Long.MIN_VALUE;
    /** How far above the shortest path the next core is to reach. */
    private long slack;

    /**
     * Starts from a guess at the prices.
     *
     * @param counts how many jobs each type has
     * @param typicalCost the mean over the jobs of weight times work
     * @param bytes for the cores and the runs; the distances of the grid's nodes come on top
     */
    public NetworkRelaxation(
            LagGrid grid,
            int[] counts,
            long[] guess,
            long typicalCost,
            Incumbent incumbent,
            FixedPoint scale,
            long bytes) {
        this.counts = counts;
        this.incumbent = incumbent;
        this.scale = scale;
        this.bytes = bytes;
        jobs = Arrays.stream(counts).sum();
        typicalLength = (double) scale.length(typicalCost);
        band = Band.whole(grid);

        price = guess;
        slack = scale.length(typicalCost) / 2;
    }

    public Band band() {
        return band;
    }

    /** Returns how many arcs a core may have. */
    public int mostArcs() {
        return (int) (bytes / 2 / BYTES_PER_ARC);
    }

    /** Returns the multipliers of the best bound so far. */
    public long[] price() {
        return price;
    }

    /** Returns the best bound so far, as a length. */
    public long value() {
        return value;
    }

    /** Returns how far the best bound so far is from closing the gap. */
    public long gap() {
        return incumbent.limit() - Math.max(0, value);
    }

    /** Returns the temperature of the {@link SmoothedDual}, which follows the gap per job. */
    private double temperature() {
        return 1
                + Math.max(
                        LEAST_TEMPERATURE * scale.length(1),
                        Math.min(TEMPERATURE * gap() / jobs, MOST_TEMPERATURE * typicalLength));
    }

    /** Reports the bound at the first prices, so that a short run has one. */
    public void evaluate() {
        evaluate(price);
    }

    /** Cools the prices on a sample of the arcs, given by their rising keys, and tightens them from there. */
    public void tightenFrom(long[] sample) {
        Diagram sampled = ArcKeys.diagram(band, sample);
        long[] trial = price;
        for (int stage = 1; stage <= SAMPLE_STAGES && !incumbent.stopped(); stage++) {
            trial = maximise(sampled, trial, 1 + Math.scalb(typicalLength, -stage), SAMPLE_REACH);
        }
        tighten(trial);
    }

    /** Raises the bound until the core agrees with the network and the bound has all but stopped rising. */
    public void tighten() {
        tighten(price);
    }

    /** A trust-region method. Prices that strayed add their arcs to the core, but the next, shorter step does not start from them. */
    private void tighten(long[] first) {
        long[] trial = first;
        long[] centre = first;
        long atCentre = -FixedPoint.UNREACHABLE;
        // Once the network is filtered, the prices are near their best.
        double reach = whole ? MOST_REACH : FILTERED_REACH;
        long promised = FixedPoint.UNREACHABLE;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            long before = value;
            Optional<Distances> found = evaluate(trial);
            if (found.isEmpty() || gap() < 0 || incumbent.stopped()) {
                return;
            }
            long bound = bound(found.get());
            if (bound < atCentre - gap() / STRAY_PARTS) {
                reach = Math.max(LEAST_REACH, reach / 3);
            } else if (promised - value <= gap() / PROMISE_PARTS && value - gap() / GAP_PARTS <= before) {
                return;
            } else {
                reach = promised - bound <= gap() / STRAY_PARTS ? Math.min(MOST_REACH, 2 * reach) : reach;
                centre = trial;
                atCentre = bound;
            }
            if (!widenCore(found.get())) {
                return;
            }
            Diagram network = ArcKeys.diagram(band, core);
            trial = maximise(network, centre, temperature(), reach);
            promised = SinkDistances.of(network, trial).toSink()[0] + Start.total(counts, trial);
        }
    }

    /** Adds the cheapest arcs at some prices to the core, unless memory or time is up. */
    private boolean widenCore(Distances distances) {
        int wanted = Math.min(CORE_ARCS_PER_JOB * jobs, mostArcs() / 8);
        long useful = Math.min(slack, incumbent.limit() - bound(distances));
        Optional<CheapArcs> cheap = core.length > mostArcs() * 3 / 4
                ? Optional.empty()
                : CheapArcs.find(distances, useful, 2 * wanted, incumbent::stopped);
        if (core.length == 0 && cheap.isPresent() && cheap.get().keys().length < wanted / 2) {
            // A first core that is too thin lets the prices stray, and it takes many rounds to bring them back.
            cheap = CheapArcs.find(
                    distances, Math.min(cheap.get().slackFor(2 * wanted), gap()), 2 * wanted, incumbent::stopped);
        }
        if (cheap.isPresent()) {
            slack = cheap.get().slackFor(wanted);
            core = ArcKeys.union(core, cheap.get().keys());
        } else if (!incumbent.stopped()) {
            incumbent.run().cutShort("its memory was full");
        }
        return cheap.isPresent();
    }

    private List<Start> source() {
        return List.of(new Start(band.node(0, 0), 0, counts));
    }

    /** Improves prices on a core, without straying much further than so many temperatures. */
    private long[] maximise(Diagram network, long[] start, double temperature, double reach) {
        return new SmoothedDual(network, source(), FittingWindow.whole(network).free(), start, temperature, temperature)
                .improve(reach * temperature, 10 * temperature, PASSES_PER_ROUND, incumbent::stopped);
    }

    private long bound(Distances distances) {
        return distances.shortest() + Start.total(counts, distances.price());
    }

    /** Returns the distances at some prices, reports their bound, and keeps the prices if they are the best. */
    private Optional<Distances> evaluate(long[] trial) {
        Optional<Distances> distances = Distances.of(band, trial, incumbent::stopped);
        if (distances.isPresent() && bound(distances.get()) > value) {
            value = bound(distances.get());
            price = trial;
            if (whole) {
                incumbent.bound(value);
            } else {
                incumbent.boundOnBetter(value);
            }
        }
        return distances;
    }

    /** Drops the arcs that cannot lead to a better schedule, and returns whether the rest fit in memory. */
    public boolean filter() {
        Optional<Band> filtered = evaluate(price)
                .flatMap(distances -> distances.within(
                        incumbent.limit() - Start.total(counts, price), bytes / 4, incumbent::stopped));
        filtered.ifPresent(this::replaceBand);
        return filtered.isPresent();
    }

    /** Moves a filtered network to a grid with a finer unit. */
    public void refine(LagGrid finer) {
        replaceBand(band.refined(finer));
    }

    private void replaceBand(Band replacement) {
        band = replacement;
        whole = false;
        core = new long[0];
    }

    /** Returns the arcs that may lead to a better schedule, or else the cheapest of them, at most so many. */
    public Optional<DiagramRelaxation> part(int mostArcs) {
        return evaluate(price)
                .flatMap(distances -> CheapArcs.find(
                                distances, incumbent.limit() - bound(distances), mostArcs, incumbent::stopped)
                        .map(cheap -> new DiagramRelaxation(
                                ArcKeys.diagram(band, cheap.keys()),
                                counts,
                                price,
                                temperature(),
                                bound(distances) + cheap.slack(),
                                incumbent)));
    }
}
