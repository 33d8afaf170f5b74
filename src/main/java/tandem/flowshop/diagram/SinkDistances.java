package tandem.flowshop.diagram;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import tandem.engine.FixedPoint;

/**
 * The shortest distance from each node of a diagram to its sink, where an arc earns the price of its type. The arrays are
 * not copied.
 *
 * @param price by type
 */
public record SinkDistances(Diagram diagram, long[] price, long[] toSink) {
    /** How many times the slack is added to it in the first layer. */
    private static final int NEAR_SLACK = 2;

    public static SinkDistances of(Diagram diagram, long[] price) {
        return new SinkDistances(diagram, price, new long[diagram.nodes()]).measure(0, diagram.sink() - 1);
    }

    /** Returns the distances at other prices, from a node on. They change only up to the last arc whose price does. */
    SinkDistances repriced(long[] other, int firstNode) {
        int lastNode = IntStream.range(0, price.length)
                .filter(type -> other[type] != price[type])
                .map(type -> diagram.lastChance()[type])
                .max()
                .orElse(-1);
        return new SinkDistances(diagram, other, toSink.clone()).measure(firstNode, lastNode);
    }

    private SinkDistances measure(int firstNode, int lastNode) {
        int[] firstArc = diagram.firstArc();
        for (int node = lastNode; node >= firstNode; node--) {
            long least = FixedPoint.UNREACHABLE;
            for (int arc = firstArc[node], end = firstArc[node + 1]; arc < end; arc++) {
                least = least(least, through(arc));
            }
            toSink[node] = least;
        }
        return this;
    }

    /** {@link Math#min} of longs compiles to a branch, which is hard to predict in a pass over arcs. */
    public static long least(long one, long other) {
        long difference = one - other;
        return other + (difference & difference >> (Long.SIZE - 1));
    }

    /** Returns the node that so many arcs of a shortest path lead to, or the sink if that comes first. */
    int ahead(int from, int arcs) {
        int node = from;
        for (int step = 0; step < arcs && node < diagram.sink(); step++) {
            int arc = diagram.firstArc()[node];
            while (through(arc) > toSink[node]) {
                arc++;
            }
            node = diagram.head()[arc];
        }
        return node;
    }

    /** Returns the distance to the sink by an arc. */
    public long through(int arc) {
        return diagram.length()[arc] - price[diagram.type()[arc]] + toSink[diagram.head()[arc]];
    }

    public long bound(Start start) {
        return start.bound(price, toSink[start.node()]);
    }

    /**
     * Returns a window's arcs on the paths from some nodes that exceed the shortest by at most a slack. The slack is halved
     * while they are too many, and none are returned if even the shortest paths are.
     *
     * @param nearLayers for about so many layers from the starts, the slack is greater
     */
    BitSet cheapArcs(List<Start> starts, long slack, double nearLayers, FittingWindow window, int most) {
        BitSet cheap = new BitSet(diagram.arcs());
        int[] firstArc = diagram.firstArc();
        // By node, the slack that is left on the best way there, plus 1; 0 where none leads.
        long[] left = new long[diagram.nodes()];
        starts.forEach(start -> left[start.node()] = Long.MAX_VALUE);
        int firstLayer =
                diagram.layerOf(starts.stream().mapToInt(Start::node).min().orElseThrow());
        for (int layer = firstLayer, found = 0; diagram.firstNode()[layer] < window.end(); layer++) {
            double nearness = nearLayers == 0 ? 0 : Math.exp((firstLayer - layer) / nearLayers);
            long ceiling = 1 + slack + (long) (NEAR_SLACK * nearness * slack);
            int endNode = Math.min(window.end(), diagram.firstNode()[layer + 1]);
            for (int node = diagram.firstNode()[layer]; node < endNode; node++) {
                long allowed = toSink[node] + Math.min(ceiling, left[node]);
                for (int arc = firstArc[node], end = left[node] == 0 ? 0 : firstArc[node + 1]; arc < end; arc++) {
                    long remaining = allowed - through(arc);
                    if (remaining > 0) {
                        int head = diagram.head()[arc];
                        left[head] = Math.max(left[head], remaining);
                        cheap.set(arc);
                        found++;
                    }
                }
            }
            if (found > most) {
                return slack == 0 ? new BitSet() : cheapArcs(starts, slack / 2, nearLayers, window, most);
            }
        }
        return cheap;
    }

    /**
     * Returns the diagram of some arcs, whose nodes are named as here. Each must lie on a path of them to a window's end,
     * and one that reaches it includes the rest of the way to the sink.
     */
    Diagram core(BitSet arcs, FittingWindow window) {
        int end = window.end();
        int[] firstArc = diagram.firstArc();
        Diagram.Builder core = new Diagram.Builder(diagram.types(), diagram.layers(), arcs.cardinality());
        for (int arc = arcs.nextSetBit(0), node = 0, layer = 0; arc >= 0; ) {
            while (firstArc[node + 1] <= arc) {
                node++;
            }
            while (diagram.firstNode()[layer + 1] <= node) {
                layer++;
            }
            core.addNode(layer, node);
            for (; arc >= 0 && arc < firstArc[node + 1]; arc = arcs.nextSetBit(arc + 1)) {
                int head = diagram.head()[arc];
                long rest = head < end ? 0 : toSink[head];
                core.addArc(Math.min(head, end), diagram.type()[arc], diagram.length()[arc] + rest);
            }
        }
        return core.build(end);
    }
}
