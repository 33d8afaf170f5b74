package tandem.approx.intervaldp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.flowshop.JobTypes;
import tandem.problem.Stage;

/**
 * A lower bound on what the unfinished jobs of a state will be charged, which steers the search.
 *
 * <p>The i-th of them to end needs the i shortest reduces to have run; also the shortest maps that bring the mapped
 * jobs to i, and a reduce after those; also the i least amounts of work, on both stages' machines together; and it ends
 * no sooner than the i-th would if each had the shop to itself. It is charged a point of the grid, unless it is in the
 * tail. Each stage's {@link StageRelaxation} gives a further bound.
 */
final class AStarHeuristic {
    /** The work that an unfinished job has left. */
    private record WorkLeft(int type, boolean mapped, long work) {}

    private final RoundedInstance rounded;
    private final JobTypes types;
    private final int[] byMap;
    private final int[] byReduce;
    private final WorkLeft[] byWork;
    private final StageRelaxation maps;
    private final StageRelaxation reduces;
    /** Entry i bounds the end of the unfinished job that i others precede. */
    private final long[] ends;

    private final long[] alone;
    private final boolean aloneMatters;

    AStarHeuristic(RoundedInstance rounded, Runnable checkTime) {
        this.rounded = rounded;
        types = rounded.types();
        byMap = types.bySmithsRule(types::map);
        byReduce = types.bySmithsRule(types::reduce);
        byWork = IntStream.range(0, types.size())
                .boxed()
                .flatMap(type -> Stream.of(
                        new WorkLeft(type, true, types.reduce(type)),
                        new WorkLeft(type, false, types.map(type) + types.reduce(type))))
                .sorted(Comparator.comparingLong(WorkLeft::work))
                .toArray(WorkLeft[]::new);
        maps = new StageRelaxation(rounded, Stage.MAP, checkTime);
        reduces = new StageRelaxation(rounded, Stage.REDUCE, checkTime);
        ends = new long[types.jobs()];
        alone = new long[types.jobs()];
        aloneMatters = !rounded.singleMachines()
                || IntStream.range(0, types.size())
                        .anyMatch(type -> rounded.mapFrom(type, types.count(type) - 1) + rounded.reduceFrom(type) > 0);
    }

    long of(IntervalState state) {
        long now = rounded.grid().point(state.interval());
        int[] completed = types.unpack(state.completed());
        int[] mapped = types.unpack(state.mapped());
        int unfinished = queueReduces(now, completed);
        queueMaps(now, 0, mapped, unfinished);
        queueBoth(now, 0, completed, mapped);
        if (aloneMatters) {
            runAlone(now, completed, mapped);
        }
        int pending = Arrays.stream(mapped).sum() - Arrays.stream(completed).sum();
        long pendingWait =
                unfinished > rounded.tail() ? pending * rounded.grid().length(state.interval()) : 0;
        return Math.max(
                charge(state, unfinished),
                unfinished * now + pendingWait + maps.waiting(state.interval(), state.mapped()));
    }

    /**
     * Returns a bound that holds whichever lone maps are added to the interval before a state, where maps of this volume
     * already run.
     */
    long withAnyLoneMaps(IntervalState state, long mapVolume) {
        long now = rounded.grid().point(state.interval());
        long spare = rounded.machines(Stage.MAP) * rounded.grid().length(state.interval() - 1) - mapVolume;
        int[] completed = types.unpack(state.completed());
        int[] mapped = types.unpack(state.mapped());
        int unfinished = queueReduces(now, completed);
        queueMaps(now, spare, mapped, unfinished);
        queueBoth(now, spare, completed, mapped);
        return charge(state, unfinished);
    }

    private long charge(IntervalState state, int unfinished) {
        long now = rounded.grid().point(state.interval());
        long sum = 0;
        int point = state.interval() + 1;
        long lastCharge = now;
        for (int index = 0; index < unfinished; index++) {
            if (index < unfinished - rounded.tail()) {
                while (rounded.grid().point(point) < ends[index]) {
                    point++;
                }
                lastCharge = rounded.grid().point(point);
            }
            sum += Math.max(lastCharge, ends[index]);
        }
        return Math.max(sum, unfinished * now + reduces.waiting(state.interval(), state.completed()));
    }

    private int queueReduces(long now, int[] completed) {
        int machines = rounded.machines(Stage.REDUCE);
        int index = 0;
        long volume = 0;
        for (int type : byReduce) {
            for (int rank = completed[type]; rank < types.count(type); rank++) {
                volume += types.reduce(type);
                ends[index++] = now + Packing.perMachine(volume, machines);
            }
        }
        return index;
    }

    /** The first {@code spare} units of map work cost no time. */
    private void queueMaps(long now, long spare, int[] mapped, int unfinished) {
        int machines = rounded.machines(Stage.MAP);
        int index = unfinished;
        long shortestReduce = Long.MAX_VALUE;
        for (int type = 0; type < types.size(); type++) {
            if (mapped[type] < types.count(type)) {
                index -= types.count(type) - mapped[type];
                shortestReduce = Math.min(shortestReduce, types.reduce(type));
            }
        }
        long volume = -spare;
        for (int type : byMap) {
            for (int rank = mapped[type]; rank < types.count(type); rank++, index++) {
                volume += types.map(type);
                long mapEnd = now + Packing.perMachine(Math.max(0, volume), machines);
                ends[index] = Math.max(ends[index], mapEnd + shortestReduce);
            }
        }
    }

    private void queueBoth(long now, long spare, int[] completed, int[] mapped) {
        int machines = rounded.machines(Stage.MAP) + rounded.machines(Stage.REDUCE);
        int index = 0;
        long volume = -spare;
        for (WorkLeft remainder : byWork) {
            int type = remainder.type();
            int jobs = remainder.mapped() ? mapped[type] - completed[type] : types.count(type) - mapped[type];
            for (int copy = 0; copy < jobs; copy++, index++) {
                volume += remainder.work();
                ends[index] = Math.max(ends[index], now + Packing.perMachine(volume, machines));
            }
        }
    }

    private void runAlone(long now, int[] completed, int[] mapped) {
        int index = 0;
        for (int type = 0; type < types.size(); type++) {
            for (int rank = completed[type]; rank < types.count(type); rank++) {
                long ready = rank < mapped[type] ? now : admitted(now, rounded.mapFrom(type, rank)) + types.map(type);
                alone[index++] = Math.max(ready, admitted(now, rounded.reduceFrom(type))) + types.reduce(type);
            }
        }
        Arrays.sort(alone, 0, index);
        // The tail is free of the grid and the delays that these ends allow for.
        for (int place = 0; place < index - rounded.tail(); place++) {
            ends[place] = Math.max(ends[place], alone[place]);
        }
    }

    /** Returns the start of the first interval to come that may hold a task. */
    private long admitted(long now, long from) {
        return from <= now ? now : rounded.grid().roundUp(from);
    }
}
