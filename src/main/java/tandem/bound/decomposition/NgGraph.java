package tandem.bound.decomposition;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The ways to fill a machine with placements, as paths through time. A node is a tick with those jobs of the tick's
 * <em>ng-set</em> that the path remembers having served, and no arc serves one of them again. Node 0 of a tick remembers
 * nothing. Every schedule of the machine is a path, whatever the ng-sets are.
 */
final class NgGraph {
    private static final int NODE_BITS = Character.SIZE;
    private static final int NO_JOB = -1;
    private static final int[] NO_ARCS = {};

    /**
     * By placement, its arcs from a {@link #tail} at its start to a {@link #head} at its end. A placement without any
     * <em>forgets</em>: it leads from every node to node 0.
     */
    final int[][] arcs;

    /** By tick, the arcs that leave the machine idle until the next. */
    final int[][] idleArcs;

    private final int[] nodes;

    /**
     * Builds the nodes that can be reached.
     *
     * @param ngSets by tick, at most 16 jobs
     * @param remembering which placements have arcs of their own
     */
    NgGraph(Placements placements, int[][] ngSets, IntPredicate remembering) {
        Layer[] layers = Arrays.stream(ngSets).map(Layer::new).toArray(Layer[]::new);
        idleArcs = new int[placements.lastTick][];
        arcs = new int[placements.occupying()][];
        for (int tick = 0; tick < idleArcs.length; tick++) {
            idleArcs[tick] = layers[tick].arcs(NO_JOB, layers[tick + 1]);
            for (int each = placements.firstAt(tick); each < placements.firstAt(tick + 1); each++) {
                arcs[each] = remembering.test(each)
                        ? layers[tick].arcs(placements.job[each], layers[placements.end[each]])
                        : NO_ARCS;
            }
        }
        nodes = Arrays.stream(layers).mapToInt(layer -> layer.memories.size()).toArray();
    }

    static int tail(int arc) {
        return arc >>> NODE_BITS;
    }

    static int head(int arc) {
        return (char) arc;
    }

    /** Returns a number for every node, by tick. */
    long[][] perNode() {
        return Arrays.stream(nodes).mapToObj(long[]::new).toArray(long[][]::new);
    }

    /** The nodes of a tick while the graph is built. A memory has a bit for each job of the ng-set. */
    private static final class Layer {
        private final IntArrayList jobs;
        private final IntArrayList memories = IntArrayList.of(0);
        private final char[] nodeOfMemory;

        Layer(int[] ngSet) {
            jobs = IntArrayList.wrap(ngSet);
            nodeOfMemory = new char[1 << ngSet.length];
        }

        private int bit(int job) {
            int place = jobs.indexOf(job);
            return place < 0 ? 0 : 1 << place;
        }

        private int node(int memory) {
            if (memory != 0 && nodeOfMemory[memory] == 0) {
                nodeOfMemory[memory] = (char) memories.size();
                memories.add(memory);
            }
            return nodeOfMemory[memory];
        }

        /** Returns the arcs that serve a job and lead to a later tick. */
        int[] arcs(int job, Layer next) {
            int[] keptAs = jobs.intStream().map(next::bit).toArray();
            int served = bit(job);
            int added = next.bit(job);
            IntArrayList found = new IntArrayList(memories.size());
            for (int node = 0; node < memories.size(); node++) {
                int memory = memories.getInt(node);
                if ((memory & served) == 0) {
                    int kept = added;
                    for (; memory != 0; memory &= memory - 1) {
                        kept |= keptAs[Integer.numberOfTrailingZeros(memory)];
                    }
                    found.add(node << NODE_BITS | next.node(kept));
                }
            }
            return found.toIntArray();
        }
    }
}
