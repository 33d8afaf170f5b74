package tandem.flowshop.diagram;

import java.util.BitSet;

/**
 * The nodes that a fitting looks at. What a prefix has done hardly bears on the prices of jobs that belong far behind it,
 * so those stay as they are.
 *
 * @param first the earliest node whose distance will be asked for
 * @param end the node from which on the old distances stand in for the rest of the diagram
 * @param free the types whose prices may move
 */
public record FittingWindow(int first, int end, BitSet free) {
    public static FittingWindow whole(Diagram diagram) {
        return of(0, diagram.sink(), diagram.lastChance());
    }

    /** Frees the types that are not needed from the end on, given the last node at which each is. */
    static FittingWindow of(int first, int end, int[] lastNeeded) {
        BitSet free = new BitSet();
        for (int type = 0; type < lastNeeded.length; type++) {
            free.set(type, lastNeeded[type] < end);
        }
        return new FittingWindow(first, end, free);
    }
}
