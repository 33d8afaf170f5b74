package tandem.bound.decomposition;

import static tandem.engine.FixedPoint.UNREACHABLE;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import tandem.engine.FixedPoint;

/**
 * A machine takes the path of its {@link NgGraph} that earns the most multipliers. It is found as a shortest path, where
 * a placement's length is minus its multiplier.
 */
final class MachineSubproblem {
    private final Placements placements;
    private final NgGraph graph;
    private final long[] multiplier;

    /** By tick and node, the distance from the start, and that to the end. */
    private final long[][] reached;

    private final long[][] toGo;

    MachineSubproblem(Placements placements, NgGraph graph) {
        this.placements = placements;
        this.graph = graph;
        multiplier = placements.multiplier;
        reached = graph.perNode();
        toGo = graph.perNode();
    }

    long bytes() {
        return Arrays.stream(graph.arcs)
                        .mapToLong(arcs -> Integer.BYTES * (1L + arcs.length))
                        .sum()
                + Arrays.stream(toGo)
                        .mapToLong(nodes -> 3L * Long.BYTES * nodes.length)
                        .sum();
    }

    /** Returns what the machine earns. */
    long solve(Softmin min) {
        for (int tick = placements.lastTick - 1; tick >= 0; tick--) {
            int first = placements.firstAt(tick);
            int last = placements.firstAt(tick + 1);
            long forgetting = UNREACHABLE;
            for (int each = first; each < last; each++) {
                if (graph.arcs[each].length == 0) {
                    forgetting = min.of(forgetting, toGo[placements.end[each]][0] - multiplier[each]);
                }
            }
            Arrays.fill(toGo[tick], forgetting);
            for (int each = first; each < last; each++) {
                if (graph.arcs[each].length > 0) {
                    pull(min, toGo[tick], graph.arcs[each], -multiplier[each], toGo[placements.end[each]]);
                }
            }
            pull(min, toGo[tick], graph.idleArcs[tick], 0, toGo[tick + 1]);
        }
        return -toGo[0][0];
    }

    /**
     * Goes through time, and sets each multiplier so that the machine and the job regret its placement equally. The
     * machine's regret is how much less than its most it earns if it takes the placement.
     *
     * @param agreed receives the regrets
     */
    void average(Softmin min, IntToLongFunction regretOfJob, long[] agreed) {
        long earned = solve(min);
        Arrays.stream(reached).forEach(nodes -> Arrays.fill(nodes, UNREACHABLE));
        reached[0][0] = 0;
        for (int tick = 0; tick < placements.lastTick; tick++) {
            long[] tails = reached[tick];
            long anyTail = UNREACHABLE;
            for (long tail : tails) {
                anyTail = min.of(anyTail, tail);
            }
            push(min, tails, graph.idleArcs[tick], 0, reached[tick + 1]);
            for (int each = placements.firstAt(tick); each < placements.firstAt(tick + 1); each++) {
                int[] arcs = graph.arcs[each];
                int end = placements.end[each];
                long around = arcs.length == 0 ? anyTail + toGo[end][0] : around(min, tails, arcs, toGo[end]);
                long ofMachine = around - multiplier[each] + earned;
                long ofJob = regretOfJob.applyAsLong(each);
                agreed[each] = (ofMachine + ofJob) / 2;
                multiplier[each] = FixedPoint.clampPrice((double) (multiplier[each] + agreed[each] - ofJob));
                if (arcs.length == 0) {
                    reached[end][0] = min.of(reached[end][0], anyTail - multiplier[each]);
                } else {
                    push(min, tails, arcs, -multiplier[each], reached[end]);
                }
            }
        }
    }

    private static void pull(Softmin min, long[] tails, int[] arcs, long length, long[] heads) {
        for (int arc : arcs) {
            tails[NgGraph.tail(arc)] = min.of(tails[NgGraph.tail(arc)], length + heads[NgGraph.head(arc)]);
        }
    }

    private static void push(Softmin min, long[] tails, int[] arcs, long length, long[] heads) {
        for (int arc : arcs) {
            heads[NgGraph.head(arc)] = min.of(heads[NgGraph.head(arc)], length + tails[NgGraph.tail(arc)]);
        }
    }

    /** Returns the distance from the start to the end through any of some arcs, without their own length. */
    private static long around(Softmin min, long[] tails, int[] arcs, long[] heads) {
        // Four running minima, as each step has to wait for the one before it.
        long one = UNREACHABLE;
        long two = UNREACHABLE;
        long three = UNREACHABLE;
        long four = UNREACHABLE;
        for (int arc : arcs) {
            long next = min.of(one, tails[NgGraph.tail(arc)] + heads[NgGraph.head(arc)]);
            one = two;
            two = three;
            three = four;
            four = next;
        }
        return min.of(min.of(one, two), min.of(three, four));
    }
}
