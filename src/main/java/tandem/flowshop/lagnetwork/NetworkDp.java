package tandem.flowshop.lagnetwork;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import tandem.engine.FixedPoint;
import tandem.flowshop.diagram.Diagram;
import tandem.flowshop.diagram.DiagramRelaxation;
import tandem.flowshop.diagram.MultiplierPool;
import tandem.flowshop.diagram.SinkDistances;
import tandem.flowshop.sets.JobBits;
import tandem.flowshop.sets.PackedLabels;
import tandem.flowshop.sets.SetDp;

/**
 * One pass of a {@link SetDp} along the arcs of a part of the lag network, with bounds from a {@link MultiplierPool}. A
 * step is a type. Prefixes have their true costs and lags, and keep the lag as their reduce clock.
 */
final class NetworkDp implements SetDp.Branching {
    private static final int MOST_SETS = 24;
    private static final int ARCS_PER_PREFIX = 250;

    private final SequencingProblem jobs;
    private final FixedPoint scale;
    private final Diagram diagram;
    private final long complete;
    private final BestOrder incumbent;
    private final JobBits bits;
    private final MultiplierPool multipliers;
    private final ObjIntConsumer<List<long[]>> refitted;
    /** By node, the jobs that have no arc from there on. */
    private final long[][] overdue;
    /** By type, the jobs that must come first. */
    private final long[][] predecessors;

    /** Prepares a pass that shows its multipliers whenever they are fitted to the prefixes of a length. */
    NetworkDp(
            SequencingProblem jobs,
            DiagramRelaxation part,
            BestOrder incumbent,
            MultiplierPool.Effort effort,
            ObjIntConsumer<List<long[]>> refitted) {
        this.jobs = jobs;
        this.incumbent = incumbent;
        this.refitted = refitted;
        scale = jobs.scale();
        diagram = part.diagram();
        complete = part.complete();
        bits = new JobBits(jobs.counts(), incumbent.order());
        overdue = overdue();
        predecessors = IntStream.range(0, jobs.types())
                .mapToObj(type -> bits.setOf(other -> jobs.precedes(other, type)))
                .toArray(long[][]::new);
        multipliers = new MultiplierPool(part, bits, scale, effort, incumbent.run());
    }

    private long[][] overdue() {
        int[] lastChance = diagram.lastChance();
        BitSet changes = new BitSet();
        IntStream.of(lastChance).forEach(node -> changes.set(node + 1));
        long[][] sets = new long[diagram.nodes()][];
        Arrays.setAll(
                sets,
                node -> node == 0 || changes.get(node) ? bits.setOf(type -> lastChance[type] < node) : sets[node - 1]);
        return sets;
    }

    /** Searches a part once, in about so many bytes. */
    static void search(SequencingProblem jobs, DiagramRelaxation part, BestOrder incumbent, int width, long bytes) {
        if (part.gap() < 0 || incumbent.stopped()) {
            return;
        }
        int sets = Math.min(MOST_SETS, MultiplierPool.mostSets(part.diagram(), bytes / 3));
        new NetworkDp(jobs, part, incumbent, new MultiplierPool.Effort(sets, ARCS_PER_PREFIX), (prices, depth) -> {})
                .run(width, bytes * 2 / 3);
    }

    void run(int width, long bytes) {
        PackedLabels root = PackedLabels.root(bits.words(), jobs.totalWeight(), 0);
        new SetDp(this, root, jobs.size(), incumbent, width, bytes).run(complete, FixedPoint.UNREACHABLE);
    }

    @Override
    public void prepare(PackedLabels layer, int depth) {
        if (multipliers.prepare(layer, jobs.size() - depth)) {
            refitted.accept(multipliers.prices(), depth);
        }
    }

    @Override
    public void extend(PackedLabels layer, int from, int to, long limit, PackedLabels children) {
        for (int label = from; label < to; label++) {
            if (layer.hasAll(label, overdue[layer.node(label)])) {
                long length = scale.length(layer.cost(label));
                MultiplierPool.MultiplierSet set = multipliers.strongest(layer, label, limit - length);
                long rest = set.rest(layer, label);
                if (length + rest <= limit) {
                    follow(layer, label, set.distances(), rest, limit, children);
                }
            }
        }
    }

    /** Follows the arcs from a prefix, given the bound on what it still has to add. */
    private void follow(
            PackedLabels layer, int label, SinkDistances distances, long rest, long limit, PackedLabels children) {
        int node = layer.node(label);
        long waiting = layer.waiting(label);
        long missing = rest - distances.toSink()[node];
        long allowed = limit - missing - scale.length(layer.cost(label));
        for (int arc = diagram.firstArc()[node], end = diagram.firstArc()[node + 1]; arc < end; arc++) {
            int type = diagram.type()[arc];
            int bit = distances.through(arc) > allowed ? -1 : bits.next(layer, label, type);
            if (bit < 0 || !layer.hasAll(label, predecessors[type])) {
                continue;
            }
            long lag = jobs.lagAfter(type, layer.reduceClock(label));
            long cost = layer.cost(label) + jobs.cost(type, waiting, lag);
            int head = diagram.head()[arc];
            long bound = scale.length(cost)
                    + missing
                    - distances.price()[type]
                    + distances.toSink()[head];
            if (bound <= limit) {
                children.addChild(layer, label, type, head, bound);
                children.setBit(bit);
                children.setCost(cost, waiting - jobs.weight(type));
                children.setClocks(0, lag);
            }
        }
    }

    @Override
    public void offer(int[] steps) {
        incumbent.offer(steps);
    }
}
