package tandem.flowshop.diagram;

import java.util.Arrays;

/**
 * A relaxed decision diagram: a network whose paths spell orders of jobs, but may also repeat and omit jobs. Node 0 is the
 * source, every arc leads to a later layer, and the last node is the sink. A node has at most one arc of each type. The
 * arrays are not copied, and those of the arcs may have room to spare.
 *
 * @param origin each node's name in what the diagram was made from
 * @param firstNode where each layer begins; one more entry is the sink
 * @param firstArc where each node's arcs begin
 * @param head each arc's end
 * @param type each arc's type of job
 * @param length each arc's cost, in the unit of a {@link tandem.engine.FixedPoint}
 * @param lastChance by type, the last node that has an arc of it, or -1
 */
public record Diagram(
        int[] origin, int[] firstNode, int[] firstArc, int[] head, char[] type, long[] length, int[] lastChance) {
    /** Collects the nodes layer by layer, each followed by its arcs. Nodes go by names, since heads have no number yet. */
    public static final class Builder {
        private final int[] head;
        private final char[] type;
        private final long[] length;
        private final int[] firstNode;
        private final int[] lastChance;
        private int[] origin = new int[16];
        private int[] firstArc = new int[16];
        private int layers;
        private int lastLayer = -1;
        private int nodes;
        private int arcs;

        public Builder(int types, int mostLayers, int mostArcs) {
            lastChance = new int[types];
            Arrays.fill(lastChance, -1);
            firstNode = new int[mostLayers + 1];
            head = new int[mostArcs];
            type = new char[mostArcs];
            length = new long[mostArcs];
        }

        public void addNode(int layer, int name) {
            if (layer != lastLayer) {
                lastLayer = layer;
                firstNode[layers++] = nodes;
            }
            if (nodes == origin.length) {
                origin = Arrays.copyOf(origin, 2 * nodes);
                firstArc = Arrays.copyOf(firstArc, 2 * nodes);
            }
            origin[nodes] = name;
            firstArc[nodes++] = arcs;
        }

        public void addArc(int headName, int ofType, long ofLength) {
            head[arcs] = headName;
            type[arcs] = (char) ofType;
            length[arcs++] = ofLength;
            lastChance[ofType] = nodes - 1;
        }

        /** Adds the sink. Every other head must have been added. */
        public Diagram build(int sinkName) {
            addNode(Integer.MAX_VALUE, sinkName);
            int[] number = new int[Arrays.stream(origin).max().orElseThrow() + 1];
            for (int node = 0; node < nodes; node++) {
                number[origin[node]] = node;
            }
            for (int arc = 0; arc < arcs; arc++) {
                head[arc] = number[head[arc]];
            }
            return new Diagram(
                    Arrays.copyOf(origin, nodes),
                    Arrays.copyOf(firstNode, layers),
                    Arrays.copyOf(firstArc, nodes),
                    head,
                    type,
                    length,
                    lastChance);
        }
    }

    /** What an arc takes. */
    public static final int BYTES_PER_ARC = 14;

    public int nodes() {
        return origin.length;
    }

    public int arcs() {
        return firstArc[sink()];
    }

    int sink() {
        return nodes() - 1;
    }

    /** Returns how many layers come before the sink. */
    int layers() {
        return firstNode.length - 1;
    }

    int layerOf(int node) {
        int found = Arrays.binarySearch(firstNode, node);
        return found >= 0 ? found : -found - 2;
    }

    int types() {
        return lastChance.length;
    }
}
