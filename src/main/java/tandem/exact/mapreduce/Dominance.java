package tandem.exact.mapreduce;

import static tandem.exact.mapreduce.Jobs.COST;
import static tandem.exact.mapreduce.Jobs.MAPPERS;

import java.util.Arrays;

/**
 * Compares the labels of one state.
 *
 * <p>A dominates B only if each of its <em>keys</em>, the cost plus the open weight times a clock, is at most B's. So
 * each label has a <em>signature</em>, a {@code long} with its keys rounded to a lane of a few bits each, and one
 * subtraction rules out nearly every pair.
 */
final class Dominance {
    private static final int MOST_LANES = 8;

    /** How many numbers a label of the state has. */
    final int length;

    final int lanes;
    private final int firstEnd;
    final long openWeight;
    private final long[] pendingWeight;
    private final int laneBits;
    /** The top bit of each lane, which catches its borrow. */
    private final long guards;

    private final int droppedBits;
    /** The keys that lie in the middle of their lanes. */
    private final long[] centre;

    Dominance(Jobs jobs, Placed state, long[] typical) {
        long[] weights = new long[jobs.count];
        int pending = 0;
        long open = 0;
        for (int job = 0; job < jobs.count; job++) {
            if (!Phase.has(state.begun(), job)) {
                open += jobs.weight[job];
            } else if (jobs.open(state.open(), job) != 0) {
                open += jobs.weight[job];
                weights[pending++] = jobs.weight[job];
            }
        }
        openWeight = open;
        pendingWeight = Arrays.copyOf(weights, pending);
        firstEnd = jobs.firstEnd;
        length = firstEnd + pending;

        // With two pools the floor is the first reduce clock again.
        lanes = Math.min(MOST_LANES, (jobs.shared ? firstEnd : jobs.floor) - MAPPERS);
        laneBits = Long.SIZE / lanes;
        long tops = 0;
        centre = new long[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            tops |= 1L << (lane * laneBits + laneBits - 1);
            centre[lane] = key(typical, lane);
        }
        guards = tops;
        droppedBits = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(4 * open * jobs.longestTask) - (laneBits - 1));
    }

    /** Returns at most how much more any continuation of the second label costs after the first. */
    long excess(long[] first, int firstAt, long[] second, int secondAt) {
        long delay = Long.MIN_VALUE;
        for (int time = MAPPERS; time < firstEnd; time++) {
            delay = Math.max(delay, first[firstAt + time] - second[secondAt + time]);
        }
        long excess = first[firstAt + COST] - second[secondAt + COST] + openWeight * delay;
        for (int end = firstEnd; end < length; end++) {
            excess +=
                    pendingWeight[end - firstEnd] * Math.max(0, first[firstAt + end] - second[secondAt + end] - delay);
        }
        return excess;
    }

    /**
     * Returns by how many ticks in all the first label's times must fall for it to dominate the second, or {@link
     * Long#MAX_VALUE} if one would fall below zero.
     */
    long shortfall(long[] first, int firstAt, long[] second) {
        long shift = Math.floorDiv(second[COST] - first[firstAt + COST], openWeight);
        long sum = 0;
        for (int time = MAPPERS; time < length; time++) {
            if (second[time] + shift < 0) {
                return Long.MAX_VALUE;
            }
            sum += Math.max(0, first[firstAt + time] - second[time] - shift);
        }
        return sum;
    }

    /** Lowers the first label's times by their shortfall, and returns at most how much that saves a continuation. */
    long lower(long[] first, int firstAt, long[] second) {
        long shift = Math.floorDiv(second[COST] - first[firstAt + COST], openWeight);
        long most = 0;
        for (int time = MAPPERS; time < length; time++) {
            long fall = Math.max(0, first[firstAt + time] - second[time] - shift);
            first[firstAt + time] -= fall;
            most = Math.max(most, fall);
        }
        return openWeight * most;
    }

    private long key(long[] label, int lane) {
        return label[COST] + openWeight * label[MAPPERS + lane];
    }

    /** Returns the signature that a label would have if it cost some more. */
    long signature(long[] label, long more) {
        long half = 1L << (laneBits - 2);
        long signature = 0;
        for (int lane = 0; lane < lanes; lane++) {
            long rounded = ((key(label, lane) + more - centre[lane]) >> droppedBits) + half;
            signature |= Math.max(0, Math.min(2 * half - 1, rounded)) << (lane * laneBits);
        }
        return signature;
    }

    long lane(long signature, int lane) {
        return (signature >>> (lane * laneBits)) & ((1L << (laneBits - 1)) - 1);
    }

    /** Returns whether one signature is in no lane above another. */
    boolean atMost(long one, long other) {
        return (((other | guards) - one) & guards) == guards;
    }

    /** Returns the lesser of two signatures in each lane. */
    long least(long one, long other) {
        long notAbove = ((other | guards) - one) & guards;
        long mask = notAbove - (notAbove >>> (laneBits - 1));
        return (one & mask) | (other & ~mask);
    }

    long greatest(long one, long other) {
        return one ^ other ^ least(one, other);
    }
}
