package tandem.flowshop.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import tandem.engine.FixedPoint;

/**
 * Finds where the nearly shortest paths of a diagram repeat a job. Each node between the two arcs counts as a detour too,
 * since it will have to be split. This only chooses what to forbid, so an error here cannot make a bound wrong.
 */
final class RepeatedJobs {
    private final Diagram core;
    private final long slack;
    private final long toll;
    /** By arc, its length beyond the fall in the distance to the sink. */
    private final long[] detour;
    /** By node, the least detour on a way there. */
    private final long[] reached;
    /** By type, the first and the last node with an arc of it. */
    private final int[] first;

    private final int[] last;
    /** By node, the least detour on a way there, and on a way on, that has the type at hand. */
    private final long[] before;

    private final long[] after;

    private RepeatedJobs(Diagram core, long[] price, long slack, long toll) {
        this.core = core;
        this.slack = slack;
        this.toll = toll;
        SinkDistances distances = SinkDistances.of(core, price);
        detour = new long[core.arcs()];
        reached = unreachable(core.nodes());
        before = unreachable(core.nodes());
        after = unreachable(core.nodes());
        last = core.lastChance();
        first = last.clone();
        reached[0] = 0;
        for (int node = 0; node < core.sink(); node++) {
            for (int arc = core.firstArc()[node]; arc < core.firstArc()[node + 1]; arc++) {
                int head = core.head()[arc];
                detour[arc] = distances.through(arc) - distances.toSink()[node];
                reached[head] = Math.min(reached[head], reached[node] + detour[arc]);
                first[core.type()[arc]] = Math.min(first[core.type()[arc]], node);
            }
        }
    }

    private static long[] unreachable(int nodes) {
        long[] detours = new long[nodes];
        Arrays.fill(detours, FixedPoint.UNREACHABLE);
        return detours;
    }

    /** Returns by a core's origins those of some types that a path within a slack has both before and after the node. */
    static Map<Integer, BitSet> around(Diagram core, long[] price, IntStream types, long slack, long toll) {
        RepeatedJobs repeats = new RepeatedJobs(core, price, slack, toll);
        Map<Integer, BitSet> repeated = new HashMap<>();
        types.filter(type -> repeats.first[type] < repeats.last[type]).forEach(type -> repeats.add(type, repeated));
        return repeated;
    }

    private void add(int type, Map<Integer, BitSet> repeated) {
        for (int node = first[type]; node < last[type]; node++) {
            for (int arc = core.firstArc()[node]; arc < core.firstArc()[node + 1]; arc++) {
                int head = core.head()[arc];
                long way = detour[arc] + (core.type()[arc] == type ? reached[node] : before[node] + toll);
                if (way <= slack && head <= last[type]) {
                    before[head] = Math.min(before[head], way);
                }
            }
        }
        for (int node = last[type]; node > first[type]; node--) {
            for (int arc = core.firstArc()[node]; arc < core.firstArc()[node + 1] && before[node] <= slack; arc++) {
                long way = detour[arc] + (core.type()[arc] == type ? 0 : after[core.head()[arc]] + toll);
                after[node] = Math.min(after[node], way);
            }
            if (before[node] + after[node] <= slack) {
                repeated.computeIfAbsent(core.origin()[node], none -> new BitSet())
                        .set(type);
            }
        }
        Arrays.fill(before, first[type], last[type] + 1, FixedPoint.UNREACHABLE);
        Arrays.fill(after, first[type], last[type] + 1, FixedPoint.UNREACHABLE);
    }
}
