package tandem.exact.mapreduce;

import static tandem.exact.mapreduce.Jobs.BOUND;
import static tandem.exact.mapreduce.Jobs.COST;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Some labels of a {@link Front} that lie close together, with their signatures and trails. In a {@link Relaxation} two
 * more numbers follow each label: its node, and by how many ticks it has been lowered.
 */
final class LabelBlock {
    /** With its arrays' headers and its share of a front. */
    private static final int OWN_BYTES = 400;

    private final Dominance dominance;
    private final int length;
    private final int stride;
    private long[] labels = {};
    private long[] signatures = {};
    private @Nullable Trail[] trails = {};
    private int size;

    /** The best label so far to take the place of another. */
    static final class Match {
        @Nullable
        LabelBlock block;

        int at;
        private long shortfall = Long.MAX_VALUE;

        private void set(LabelBlock block, int at, long shortfall) {
            this.block = block;
            this.at = at;
            this.shortfall = shortfall;
        }
    }

    LabelBlock(Dominance dominance, boolean relaxed) {
        this.dominance = dominance;
        length = dominance.length;
        stride = relaxed ? length + 2 : length;
    }

    int size() {
        return size;
    }

    void read(int at, long[] label) {
        System.arraycopy(labels, at * stride, label, 0, length);
    }

    long bound(int at) {
        return labels[at * stride + BOUND];
    }

    long signature(int at) {
        return signatures[at];
    }

    @Nullable
    Trail trail(int at) {
        return trails[at];
    }

    /** Outside a relaxation, the only node that matters is that of the root. */
    int node(int at) {
        return stride == length ? Relaxation.START : (int) labels[at * stride + length];
    }

    private long lowered(int at) {
        return stride == length ? 0 : labels[at * stride + length + 1];
    }

    boolean dominates(long[] label, long signature) {
        for (int at = 0; at < size; at++) {
            if (dominance.atMost(signatures[at], signature) && dominance.excess(labels, at * stride, label, 0) <= 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether a label here dominates another. On the way it notes those that nearly do.
     *
     * @param signature that of the other label, made later by the radius
     */
    boolean find(long[] label, long signature, long radius, Match match) {
        for (int at = 0; at < size; at++) {
            if (!dominance.atMost(signatures[at], signature)) {
                continue;
            }
            if (dominance.excess(labels, at * stride, label, 0) <= 0) {
                match.set(this, at, 0);
                return true;
            }
            long shortfall = dominance.shortfall(labels, at * stride, label);
            if (shortfall < match.shortfall && shortfall <= radius - lowered(at)) {
                match.set(this, at, shortfall);
            }
        }
        return false;
    }

    /** Returns whether another label comes nearer to dominating one here than the reverse. */
    boolean yieldsTo(int at, long[] label) {
        return dominance.excess(label, 0, labels, at * stride) < dominance.excess(labels, at * stride, label, 0);
    }

    /** Lowers the label of a match as far as it takes to dominate another, and returns the slack of that. */
    long absorb(Match match, long[] label, MoneyGrid grid) {
        int place = match.at * stride;
        if (match.shortfall > 0) {
            long saving = dominance.lower(labels, place, label);
            labels[place + BOUND] -= grid.money(saving);
            labels[place + length + 1] += match.shortfall;
        }
        return -dominance.excess(labels, place, label, 0);
    }

    /** Drops the labels that one dominates, and returns how many. */
    int dropDominated(long[] label, long signature, int node, Origin origin) {
        int before = size;
        for (int at = before - 1; at >= 0; at--) {
            if (dominance.atMost(signature, signatures[at])) {
                long excess = dominance.excess(label, 0, labels, at * stride);
                if (excess <= 0) {
                    origin.link(node(at), node, -excess);
                    remove(at);
                }
            }
        }
        return before - size;
    }

    void surcharge(IntToLongFunction byNode) {
        long[] label = new long[length];
        for (int at = 0; at < size; at++) {
            labels[at * stride + COST] += byNode.applyAsLong(node(at));
            read(at, label);
            signatures[at] = dominance.signature(label, 0);
        }
    }

    /** Frees the spare room, and returns the bytes that are left. */
    long trim() {
        resize(size);
        return OWN_BYTES + (long) size * (Long.BYTES * (stride + 1L) + Integer.BYTES);
    }

    void add(long[] label, long signature, int node, @Nullable Trail trail) {
        int place = append(signature, trail);
        System.arraycopy(label, 0, labels, place, length);
        if (stride > length) {
            labels[place + length] = node;
            labels[place + length + 1] = 0;
        }
    }

    void copy(int at, LabelBlock to) {
        int place = to.append(signatures[at], trails[at]);
        System.arraycopy(labels, at * stride, to.labels, place, stride);
    }

    /** Makes room for a label, and returns where its numbers go. */
    private int append(long signature, @Nullable Trail trail) {
        if (size == signatures.length) {
            resize(size + size / 2 + 1);
        }
        signatures[size] = signature;
        trails[size] = trail;
        return size++ * stride;
    }

    /** Puts the last label in the place of another. */
    void remove(int at) {
        size--;
        System.arraycopy(labels, size * stride, labels, at * stride, stride);
        signatures[at] = signatures[size];
        trails[at] = trails[size];
        trails[size] = null;
    }

    void resize(int room) {
        labels = Arrays.copyOf(labels, room * stride);
        signatures = Arrays.copyOf(signatures, room);
        trails = Arrays.copyOf(trails, room);
    }
}
