package tandem.exact.mapreduce;

import org.jspecify.annotations.Nullable;

/** What a {@link Front} asks and tells the thread that hands it a label. */
interface Origin {
    /** Returns the label's partial schedule. Most labels are dominated, and are never asked for it. */
    @Nullable
    Trail trail();

    /** Returns the node of the label's parent in a {@link Relaxation}. */
    int node();

    /** Notes an arc: whatever follows the first node costs at least a slack more than the best after the second. */
    void link(int from, int to, long slack);
}
