package tandem.approx.intervaldp;

import tandem.flowshop.JobTypes;

/** The work given to one interval: how many jobs of each type run both tasks there, or only one of them. */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box the vectors, in the innermost loop of the search.
final class IntervalLoad {
    /** What a job does in an interval. The paper calls these r, q and m. */
    enum Activity {
        REDUCE_ONLY,
        BOTH,
        MAP_ONLY
    }

    private final JobTypes types;
    private final int[][] counts;
    private final long[] vectors = new long[Activity.values().length];
    private long mapVolume;
    private long reduceVolume;

    IntervalLoad(JobTypes types) {
        this.types = types;
        counts = new int[vectors.length][types.size()];
    }

    /** Returns the load that leads from one state to the next. Jobs that were already mapped are completed first. */
    static IntervalLoad between(JobTypes types, IntervalState from, IntervalState to) {
        IntervalLoad load = new IntervalLoad(types);
        int[] pending = types.unpack(from.mapped() - from.completed());
        int[] ended = types.unpack(to.completed() - from.completed());
        int[] mapped = types.unpack(to.mapped() - from.mapped());
        for (int type = 0; type < types.size(); type++) {
            int both = Math.max(0, ended[type] - pending[type]);
            load.add(Activity.REDUCE_ONLY, type, ended[type] - both);
            load.add(Activity.BOTH, type, both);
            load.add(Activity.MAP_ONLY, type, mapped[type] - both);
        }
        return load;
    }

    /** Adds jobs, or removes them if {@code copies} is negative. */
    void add(Activity part, int type, int copies) {
        counts[part.ordinal()][type] += copies;
        vectors[part.ordinal()] += copies * types.unit(type);
        mapVolume += part == Activity.REDUCE_ONLY ? 0 : copies * types.map(type);
        reduceVolume += part == Activity.MAP_ONLY ? 0 : copies * types.reduce(type);
    }

    int count(Activity part, int type) {
        return counts[part.ordinal()][type];
    }

    long vector(Activity part) {
        return vectors[part.ordinal()];
    }

    long mapVolume() {
        return mapVolume;
    }

    long reduceVolume() {
        return reduceVolume;
    }

    /** The corrected recurrence: a reduce that runs alone completes a job, but maps none. */
    IntervalState after(IntervalState state) {
        return new IntervalState(
                state.interval() + 1,
                state.completed() + vector(Activity.BOTH) + vector(Activity.REDUCE_ONLY),
                state.mapped() + vector(Activity.BOTH) + vector(Activity.MAP_ONLY));
    }
}
