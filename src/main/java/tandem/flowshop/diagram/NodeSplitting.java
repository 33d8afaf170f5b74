package tandem.flowshop.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import tandem.engine.FixedPoint;

/**
 * Makes a diagram's nodes remember some jobs, so that its cheapest paths cannot repeat them. A node gets a copy for each
 * set of those jobs with which a cheap path reaches it, and the copy lacks their arcs. All other paths reach the node
 * itself, which remembers nothing new. On the way, the arcs of paths that are too long are dropped.
 *
 * <p>See models/flowshop-network.md.
 */
final class NodeSplitting {
    /**
     * A node that cheap paths may repeat jobs around.
     *
     * @param copies their names, by the jobs that they remember
     */
    private record Split(BitSet watched, Map<BitSet, Integer> copies) {}

    private static final BitSet NOTHING = new BitSet();

    private final SinkDistances distances;
    private final Diagram old;
    private final BitSet cheap;
    private final long reach;
    private final Split[] splits;
    private final Diagram.Builder built;
    /** By name, how far the best path through it exceeds the shortest. A node keeps its number as its name. */
    private long[] detour;

    private int names;
    /** How many arcs further copies may have. */
    private int room;

    /**
     * Prepares to split the nodes that watch some types, each of which must have one job only.
     *
     * @param cheap the arcs along which paths remember
     * @param reach paths are kept if they exceed the shortest by at most this
     */
    NodeSplitting(SinkDistances distances, Map<Integer, BitSet> watched, BitSet cheap, long reach, int room) {
        this.distances = distances;
        this.cheap = cheap;
        this.reach = reach;
        this.room = room;
        old = distances.diagram();
        names = old.nodes();
        splits = new Split[names];
        watched.forEach((node, types) -> splits[node] = new Split(types, new LinkedHashMap<>()));
        built = new Diagram.Builder(old.types(), old.layers(), old.arcs() + room);
        detour = new long[names];
        Arrays.fill(detour, 1, names, FixedPoint.UNREACHABLE);
    }

    Diagram diagram() {
        for (int layer = 0; layer < old.layers(); layer++) {
            for (int node = old.firstNode()[layer]; node < old.firstNode()[layer + 1]; node++) {
                add(layer, node, node, NOTHING);
                if (splits[node] != null) {
                    for (Map.Entry<BitSet, Integer> copy : splits[node].copies.entrySet()) {
                        add(layer, node, copy.getValue(), copy.getKey());
                    }
                }
            }
        }
        return built.build(old.sink());
    }

    private void add(int layer, int node, int name, BitSet done) {
        if (detour[name] > reach) {
            return;
        }
        built.addNode(layer, name);
        long soFar = detour[name] - distances.toSink()[node];
        for (int arc = old.firstArc()[node], end = old.firstArc()[node + 1]; arc < end; arc++) {
            long way = soFar + distances.through(arc);
            int type = old.type()[arc];
            if (way <= reach && !done.get(type)) {
                int head = cheap.get(arc) ? copy(old.head()[arc], done, type) : old.head()[arc];
                detour[head] = Math.min(detour[head], way);
                built.addArc(head, type, old.length()[arc]);
            }
        }
    }

    /** Returns the name of the node's copy for a path that has done some jobs and then one more. */
    private int copy(int node, BitSet done, int type) {
        Split split = splits[node];
        if (split == null || !(split.watched.get(type) || split.watched.intersects(done))) {
            return node;
        }
        BitSet remembered = (BitSet) done.clone();
        remembered.set(type);
        remembered.and(split.watched);
        int arcs = old.firstArc()[node + 1] - old.firstArc()[node];
        if (arcs <= room && split.copies.putIfAbsent(remembered, names) == null) {
            room -= arcs;
            if (names == detour.length) {
                detour = Arrays.copyOf(detour, names + names / 2);
            }
            detour[names++] = FixedPoint.UNREACHABLE;
        }
        return split.copies.getOrDefault(remembered, node);
    }
}
