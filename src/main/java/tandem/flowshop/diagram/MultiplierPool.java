package tandem.flowshop.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.engine.FixedPoint;
import tandem.engine.Parallel;
import tandem.flowshop.sets.JobBits;
import tandem.flowshop.sets.PackedLabels;
import tandem.solver.Run;

/**
 * Several sets of multipliers, each fitted to its own cluster of a layer's prefixes. Any prices give a valid bound, so
 * each prefix takes those that give it the highest.
 *
 * <p>Fitting matters more than anything else here. At the prices of the root a prefix pays nothing for passing over a
 * job, since no path to the sink has to pick it up.
 */
public final class MultiplierPool {
    /** One set of prices, with the distances that follow from them. */
    public static final class MultiplierSet {
        private final PriceFitting.Fit fit;
        private JobBits.SubsetPrices subsetPrices;

        private MultiplierSet(PriceFitting.Fit fit, JobBits bits) {
            this.fit = fit;
            subsetPrices = bits.subsetPrices(distances().price());
        }

        public SinkDistances distances() {
            return fit.distances();
        }

        /** Returns a lower bound on the length that a prefix still has to add. */
        public long rest(PackedLabels layer, int label) {
            return subsetPrices.ofMissing(layer, label) + distances().toSink()[layer.node(label)];
        }
    }

    /**
     * How much fitting a search pays for.
     *
     * @param arcsPerPrefix so many arcs may be passed over for each prefix that is extended
     */
    public record Effort(int mostSets, int arcsPerPrefix) {}

    private static final int SAMPLES_PER_SET = 200;
    private static final int PASSES = 10;
    /** A fitting takes about as long as so many passes over its window, and so many over a core of the usual size. */
    private static final long WINDOW_PASSES_PER_FIT = 3;

    private static final int CORE_PASSES_PER_FIT = 48;
    /** A window reaches so many jobs beyond the prefixes. */
    private static final int WINDOW_JOBS = 22;
    /** A pass's prices must keep up with its layers, and warmer ones move faster. */
    private static final double WARMING = 1.1;

    private static final int CORE_ARCS_PER_JOB = 500;
    private static final int MOST_CORE_ARCS_PER_JOB = 8 * CORE_ARCS_PER_JOB;
    /** Prices move most for the next few jobs, so a core is thicker there. */
    private static final int NEAR_JOBS = 6;
    /** Each further set prunes less, so their number grows as this power of what is affordable. */
    private static final double SET_GROWTH = 0.7;

    private final Diagram diagram;
    private final SinkDistances root;
    private final int[] lastNeeded;
    private final JobBits bits;
    private final FixedPoint scale;
    private final double temperature;
    private final Effort effort;
    private final Run run;
    private List<MultiplierSet> sets;
    private long sinceFitting;

    public MultiplierPool(DiagramRelaxation root, JobBits bits, FixedPoint scale, Effort effort, Run run) {
        this.bits = bits;
        this.scale = scale;
        this.effort = effort;
        this.run = run;
        diagram = root.diagram();
        this.root = root.distances();
        lastNeeded = root.lastNeeded();
        temperature = WARMING * root.temperature();
        sets = List.of(new MultiplierSet(new PriceFitting.Fit(root.distances()), bits));
    }

    /** Returns how many sets fit in so many bytes, when the old ones are kept until the new ones are fitted. */
    public static int mostSets(Diagram diagram, long bytes) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes / (4L * Long.BYTES * (diagram.nodes() + 1))));
    }

    public List<long[]> prices() {
        return sets.stream().map(set -> set.distances().price()).toList();
    }

    /** Returns the set with the highest bound on a prefix, or the first whose bound on the rest exceeds a limit. */
    public MultiplierSet strongest(PackedLabels layer, int label, long limit) {
        return sets.get(strongestIndex(layer, label, limit));
    }

    private int strongestIndex(PackedLabels layer, int label, long limit) {
        int strongest = 0;
        long most = Long.MIN_VALUE;
        for (int index = 0; index < sets.size() && most <= limit; index++) {
            long rest = sets.get(index).rest(layer, label);
            if (rest > most) {
                most = rest;
                strongest = index;
            }
        }
        return strongest;
    }

    /**
     * Readies the sets for a layer, and fits as many anew as the work since the last time pays for. Returns whether it did.
     *
     * @param open how many jobs the prefixes lack
     */
    public boolean prepare(PackedLabels layer, int open) {
        JobBits.Variation variation = bits.variation(layer);
        focus(variation);
        sinceFitting += layer.size();
        IntSummaryStatistics nodes =
                IntStream.range(0, layer.size()).map(layer::node).summaryStatistics();
        int ahead = Math.min(open, WINDOW_JOBS);
        FittingWindow window = FittingWindow.of(nodes.getMin(), root.ahead(nodes.getMax(), ahead), lastNeeded);
        int arcs = diagram.firstArc()[window.end()] - diagram.firstArc()[window.first()];

        double affordable = (double) sinceFitting
                * effort.arcsPerPrefix
                / (1
                        + WINDOW_PASSES_PER_FIT * arcs
                        + CORE_PASSES_PER_FIT * Math.min(arcs, (long) CORE_ARCS_PER_JOB * ahead));
        if (affordable < 1) {
            return false;
        }
        sinceFitting = 0;
        List<Cluster> clusters = cluster(layer, (int) Math.min(Math.pow(affordable, SET_GROWTH), effort.mostSets));
        double nearLayers = (double) NEAR_JOBS * diagram.layers() / bits.size();
        PriceFitting fitting =
                new PriceFitting(temperature, PASSES, nearLayers, MOST_CORE_ARCS_PER_JOB * ahead, run::stopped);
        MultiplierSet[] fitted = new MultiplierSet[clusters.size()];
        Parallel.forEach(run, fitted.length, index -> {
            Cluster cluster = clusters.get(index);
            List<Start> starts = cluster.labels.stream()
                    .map(label ->
                            new Start(layer.node(label), scale.length(layer.cost(label)), bits.missing(layer, label)))
                    .toList();
            fitted[index] = new MultiplierSet(fitting.improve(cluster.set.fit, starts, window), bits);
        });
        sets = List.of(fitted);

        focus(variation);
        return true;
    }

    private void focus(JobBits.Variation variation) {
        sets.forEach(set -> set.subsetPrices = set.subsetPrices.on(variation));
    }

    private record Cluster(MultiplierSet set, List<Integer> labels) {}

    /** Gives a sample of the layer to the strongest sets, then drops the least clusters or splits the greatest. */
    private List<Cluster> cluster(PackedLabels layer, int wanted) {
        List<Cluster> clusters = new ArrayList<>();
        sets.forEach(set -> clusters.add(new Cluster(set, new ArrayList<>())));
        int samples = Math.min(layer.size(), wanted * SAMPLES_PER_SET);
        for (int sample = 0; sample < samples; sample++) {
            int label = (int) ((long) sample * layer.size() / samples);
            clusters.get(strongestIndex(layer, label, Long.MAX_VALUE)).labels.add(label);
        }
        int all = clusters.size();
        clusters.removeIf(cluster -> cluster.labels.size() * 4L * all < samples);
        Comparator<Cluster> greatestFirst = Comparator.comparingInt(cluster -> -cluster.labels.size());
        clusters.sort(greatestFirst);
        while (clusters.size() < wanted && split(clusters, layer)) {
            clusters.sort(greatestFirst);
        }
        return clusters.subList(0, Math.min(wanted, clusters.size()));
    }

    /** Splits the first cluster by the job on which its prefixes are most evenly divided, unless they all agree. */
    private boolean split(List<Cluster> clusters, PackedLabels layer) {
        Cluster cluster = clusters.get(0);
        int bit = bits.mostDivisive(layer, cluster.labels);
        Map<Boolean, List<Integer>> sides =
                cluster.labels.stream().collect(Collectors.partitioningBy(label -> layer.has(label, bit)));
        if (sides.containsValue(List.of())) {
            return false;
        }
        clusters.remove(0);
        sides.values().forEach(side -> clusters.add(new Cluster(cluster.set, side)));
        return true;
    }
}
