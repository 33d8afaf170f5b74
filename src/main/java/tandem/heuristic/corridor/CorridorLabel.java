package tandem.heuristic.corridor;

import org.jspecify.annotations.Nullable;

/**
 * A partial schedule of whole jobs, which are numbered by their places in the corridor's order.
 *
 * @param last the job that was appended last; null if there is none
 * @param first the first open place
 * @param taken which of the 64 places from that one on are not open
 * @param free the {@link MachineClocks#times}
 * @param cost the weighted sum of the ends so far
 * @param openWeight the weight of the open jobs
 * @param excess by how much that sum exceeds the {@link JobCostToGo#least} of its jobs, with their surcharges
 * @param estimate the cost of a whole schedule that starts so, less a constant
 */
record CorridorLabel(
        @Nullable Step last,
        int first,
        long taken,
        long[] free,
        double cost,
        long openWeight,
        double excess,
        double estimate) {
    /** How a job was appended after others. */
    record Step(@Nullable Step before, int job, int mapWay, int reduceWay) {}

    /** Returns this with one more job, of a weight and an end. */
    CorridorLabel then(
            Step step, int place, long[] times, long weight, long end, double newExcess, double newEstimate) {
        long places = taken | 1L << (place - first);
        int closed = Long.numberOfTrailingZeros(~places);
        long rest = closed == Long.SIZE ? 0 : places >>> closed;
        return new CorridorLabel(
                step,
                first + closed,
                rest,
                times,
                cost + (double) weight * (double) end,
                openWeight - weight,
                newExcess,
                newEstimate);
    }

    /**
     * Returns whether this is no worse than another label of the same jobs: whatever follows that one can follow this
     * one, moved by the most that one of its machines is later.
     *
     * @param leastMove 0 if releases forbid a move to earlier times
     */
    boolean dominates(CorridorLabel other, long leastMove) {
        long move = leastMove;
        for (int resource = 0; resource < free.length; resource++) {
            move = Math.max(move, free[resource] - other.free[resource]);
        }
        return cost + (double) openWeight * (double) move <= other.cost;
    }
}
