package tandem.exact.mapreduce;

import org.jspecify.annotations.Nullable;

/** What a {@link Front} asks and tells the thread that hands it a label. */
interface Origin {
    /** Returns the label's partial schedule. Most labels are dominated, and are never asked for it. */
    @Nullable
    Trail trail();

    /** Notes that every continuation costs at least some slack more after one node of a {@link Relaxation} than after another. */
    void link(long from, long to, long slack);
}
