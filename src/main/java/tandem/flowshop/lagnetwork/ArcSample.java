package tandem.flowshop.lagnetwork;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tandem.flowshop.band.ArcKeys;
import tandem.flowshop.band.Band;
import tandem.flowshop.band.Runs;

/**
 * A random sample of the arcs near a good order: jobs a little before or after their place, at lags like the order's.
 * It is small and has the shape of the whole network where that matters, so first prices are found on it.
 */
final class ArcSample {
    private static final int ARCS_PER_JOB = 3000;

    private static final int LEAST_DEGREE = 3;

    private final SequencingProblem jobs;
    private final Band whole;
    private final int[] order;
    private final long[] lags;
    private final int reach;
    private final SplittableRandom random = new SplittableRandom(0);
    private final BitSet reached = new BitSet();
    private final LongStream.Builder keys = LongStream.builder();
    private final IntStream.Builder heads = IntStream.builder();
    private int arcs;

    private ArcSample(SequencingProblem jobs, Band whole, int[] order) {
        this.jobs = jobs;
        this.whole = whole;
        this.order = order;
        lags = jobs.lags(order);
        reach = 4 + (int) (3 * Math.sqrt(order.length));
    }

    /** Returns the rising keys of a union of paths, the order's own among them; only those if it exceeds {@code most}. */
    static long[] around(SequencingProblem jobs, Band whole, int[] order, int most, BooleanSupplier stopped) {
        ArcSample sample = new ArcSample(jobs, whole, order);
        long[] path = sample.path();
        for (int position = 0, layer = 0; position < order.length; layer += (int) jobs.weight(order[position++])) {
            sample.reached.set(ArcKeys.tail(path[position]));
            sample.sample(position, layer, Math.min(ARCS_PER_JOB, most / 2 / order.length));
            if (sample.arcs > most || stopped.getAsBoolean()) {
                return path;
            }
        }
        return ArcKeys.union(sample.withoutDeadEnds(path), path);
    }

    private long[] path() {
        long[] path = new long[order.length];
        int layer = 0;
        int level = 0;
        for (int position = 0; position < order.length; position++) {
            Runs runs = whole.runs(layer);
            int run = 0;
            while (runs.type()[run] != order[position]) {
                run++;
            }
            path[position] = ArcKeys.key(whole.node(layer, level), run);
            level = Math.max(level, runs.first()[run]) + runs.rise()[run];
            layer = runs.head()[run];
        }
        return path;
    }

    /** Samples arcs from the layers that the job at a position spans. */
    private void sample(int position, int firstLayer, int wanted) {
        int from = Math.max(0, position - reach);
        int to = Math.min(order.length, position + reach);
        BitSet types = new BitSet();
        Arrays.stream(order, from, to).forEach(types::set);
        LongSummaryStatistics near = Arrays.stream(lags, from, to + 1).summaryStatistics();
        long margin = jobs.work() / jobs.size();
        int lowest = (int) (Math.max(0, near.getMin() - margin) / whole.grid().unit());
        int highest = (int) Math.min(
                whole.grid().levels() - 1,
                (near.getMax() + margin) / whole.grid().unit());
        int weight = (int) jobs.weight(order[position]);
        double chance = Math.max(LEAST_DEGREE, (double) wanted / weight / (highest - lowest + 1)) / types.cardinality();
        for (int layer = firstLayer; layer < firstLayer + weight; layer++) {
            Runs runs = whole.runs(layer);
            int[] candidates = IntStream.range(0, runs.size())
                    .filter(run -> types.get(runs.type()[run]))
                    .toArray();
            for (int level = lowest; level <= highest; level++) {
                int tail = whole.node(layer, level);
                for (int index = 0; index < candidates.length && reached.get(tail); index++) {
                    int run = candidates[index];
                    if (random.nextDouble() < chance && level <= runs.last()[run]) {
                        add(ArcKeys.key(tail, run), whole.head(runs, run, Math.max(level, runs.first()[run])));
                    }
                }
            }
        }
    }

    private void add(long key, int head) {
        keys.add(key);
        heads.add(head);
        reached.set(head);
        arcs++;
    }

    private long[] withoutDeadEnds(long[] path) {
        long[] all = keys.build().toArray();
        int[] head = heads.build().toArray();
        BitSet alive = new BitSet();
        alive.set(whole.node(whole.lastLayer(), 0), whole.nodes());
        Arrays.stream(path).mapToInt(ArcKeys::tail).forEach(alive::set);
        int first = all.length;
        for (int arc = all.length - 1; arc >= 0; arc--) {
            if (alive.get(head[arc])) {
                alive.set(ArcKeys.tail(all[arc]));
                all[--first] = all[arc];
            }
        }
        return Arrays.copyOfRange(all, first, all.length);
    }
}
