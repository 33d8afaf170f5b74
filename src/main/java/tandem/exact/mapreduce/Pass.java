package tandem.exact.mapreduce;

import org.jspecify.annotations.Nullable;

/**
 * How one pass of the search keeps its layers small.
 *
 * @param width the most labels in a layer
 * @param radius by how many ticks, summed over its times, a label may fall short of dominating another and still take
 *     its place. It shrinks with the weight of the open jobs.
 * @param relaxation the record of a pass that lowers such a label until it does dominate. Without one the other label is
 *     lost, and so is any proof.
 */
record Pass(int width, long radius, @Nullable Relaxation relaxation) {
    static Pass exact(int width) {
        return beam(width, 0);
    }

    static Pass beam(int width, long radius) {
        return new Pass(width, radius, null);
    }

    /** Returns a pass whose record may take some bytes. */
    static Pass relaxed(int width, long radius, long bytes) {
        return new Pass(width, radius, new Relaxation(bytes));
    }

    boolean proves() {
        return radius == 0 || relaxation != null;
    }
}
