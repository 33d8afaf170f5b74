package tandem.exact.mapreduce;

import static tandem.exact.mapreduce.Jobs.BOUND;
import static tandem.exact.mapreduce.Jobs.COST;
import static tandem.exact.mapreduce.Jobs.LOWERED;
import static tandem.exact.mapreduce.Jobs.NODE;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Some labels of a {@link Front} that lie close together, with their signatures and trails. */
final class LabelBlock {
    /** With its arrays' headers and its share of a front. */
    private static final int OWN_BYTES = 400;

    private final Dominance dominance;
    private final int length;
    private long[] labels = {};
    private long[] signatures = {};
    private @Nullable Trail[] trails = {};
    private int size;

    LabelBlock(Dominance dominance) {
        this.dominance = dominance;
        length = dominance.length;
    }

    int size() {
        return size;
    }

    void read(int at, long[] label) {
        System.arraycopy(labels, at * length, label, 0, length);
    }

    long bound(int at) {
        return labels[at * length + BOUND];
    }

    long signature(int at) {
        return signatures[at];
    }

    @Nullable
    Trail trail(int at) {
        return trails[at];
    }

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
            if (dominance.excess(labels, at * length, label, 0) <= 0) {
                match.set(this, at, 0);
                return true;
            }
            long shortfall = radius == 0 ? Long.MAX_VALUE : dominance.shortfall(labels, at * length, label);
            if (shortfall < match.shortfall && shortfall <= radius - labels[at * length + LOWERED]) {
                match.set(this, at, shortfall);
            }
        }
        return false;
    }

    boolean dominates(long[] label, long signature) {
        for (int at = 0; at < size; at++) {
            if (dominance.atMost(signatures[at], signature) && dominance.excess(labels, at * length, label, 0) <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether another label comes nearer to dominating one here than the reverse. */
    boolean yieldsTo(int at, long[] label) {
        return dominance.excess(label, 0, labels, at * length) < dominance.excess(labels, at * length, label, 0);
    }

    /** Lets a label stand for the child of a node, and lowers it as far as that takes. */
    void absorb(int at, long[] label, boolean dominates, MoneyGrid grid, Origin origin) {
        int place = at * length;
        if (!dominates) {
            long saving = dominance.lower(labels, place, label);
            labels[place + BOUND] -= grid.money(saving);
        }
        origin.link(label[NODE], labels[place + NODE], -dominance.excess(labels, place, label, 0));
    }

    /** Drops the labels that one dominates, and returns how many. */
    int dropDominated(long[] label, long signature, Origin origin) {
        int before = size;
        for (int at = before - 1; at >= 0; at--) {
            if (dominance.atMost(signature, signatures[at])) {
                long excess = dominance.excess(label, 0, labels, at * length);
                if (excess <= 0) {
                    origin.link(labels[at * length + NODE], label[NODE], -excess);
                    remove(at);
                }
            }
        }
        return before - size;
    }

    void surcharge(IntToLongFunction byNode) {
        long[] label = new long[length];
        for (int at = 0; at < size; at++) {
            labels[at * length + COST] += byNode.applyAsLong((int) labels[at * length + NODE]);
            read(at, label);
            signatures[at] = dominance.signature(label, 0);
        }
    }

    /** Frees the spare room, and returns the bytes that are left. */
    long trim() {
        resize(size);
        return OWN_BYTES + (long) size * (Long.BYTES * (length + 1) + Integer.BYTES);
    }

    void add(long[] source, int from, long signature, @Nullable Trail trail) {
        if (size == signatures.length) {
            resize(size + size / 2 + 1);
        }
        System.arraycopy(source, from, labels, size * length, length);
        signatures[size] = signature;
        trails[size++] = trail;
    }

    void copy(int at, LabelBlock to) {
        to.add(labels, at * length, signatures[at], trails[at]);
    }

    /** Puts the last label in the place of another. */
    void remove(int at) {
        size--;
        System.arraycopy(labels, size * length, labels, at * length, length);
        signatures[at] = signatures[size];
        trails[at] = trails[size];
        trails[size] = null;
    }

    void resize(int room) {
        labels = Arrays.copyOf(labels, room * length);
        signatures = Arrays.copyOf(signatures, room);
        trails = Arrays.copyOf(trails, room);
    }
}
