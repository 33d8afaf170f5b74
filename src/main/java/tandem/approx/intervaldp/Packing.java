package tandem.approx.intervaldp;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tandem.approx.intervaldp.Batch.BatchSchedule;
import tandem.approx.intervaldp.IntervalLoad.Activity;
import tandem.engine.MemoryBudget;
import tandem.flowshop.JobTypes;
import tandem.problem.Stage;
import tandem.shop.JohnsonRule;
import tandem.shop.StageSpans;

/**
 * The test that a load fits an interval, with no task crossing its borders.
 *
 * <p>With one machine per stage it is Johnson's rule, and exact. With more it tries two list schedules and then, for a
 * small load, every order. A large load that would fit may therefore be refused.
 */
final class Packing {
    /** The most tasks per stage for which the test is exact on several machines. */
    static final int EXACT_TASKS = 6;

    private static final long ANSWER_BYTES = 100;

    private record LoadKey(long reduceOnly, long both, long mapOnly, long length) {}

    private final RoundedInstance rounded;
    private final JobTypes types;
    private final Runnable checkTime;
    private final int mapMachines;
    private final int reduceMachines;
    private final Map<LoadKey, Boolean> answers = new HashMap<>();
    private final long mostAnswers = MemoryBudget.PACKING_CACHE.bytes() / ANSWER_BYTES;

    Packing(RoundedInstance rounded, Runnable checkTime) {
        this.rounded = rounded;
        this.types = rounded.types();
        this.checkTime = checkTime;
        mapMachines = rounded.machines(Stage.MAP);
        reduceMachines = rounded.machines(Stage.REDUCE);
    }

    /** Returns a volume's share of each machine, rounded up. */
    static long perMachine(long volume, int machines) {
        return machines == 1 ? volume : StageSpans.divideUp(volume, machines);
    }

    /** Returns whether a load of tasks that are available in a state fits that state's interval. */
    boolean fits(IntervalState state, IntervalLoad load) {
        long length = rounded.grid().length(state.interval());
        if (perMachine(load.mapVolume(), mapMachines) > length
                || perMachine(load.reduceVolume(), reduceMachines) > length) {
            return false;
        }
        if (mapMachines == 1 && reduceMachines == 1) {
            // Johnson's rule runs the lone reduces first and the lone maps last, so only their volumes count.
            return johnsonMakespan(load) <= length;
        }
        if (answers.size() >= mostAnswers) {
            answers.clear();
        }
        return answers.computeIfAbsent(
                new LoadKey(
                        load.vector(Activity.REDUCE_ONLY),
                        load.vector(Activity.BOTH),
                        load.vector(Activity.MAP_ONLY),
                        length),
                key -> layOut(state, load).isPresent());
    }

    private long johnsonMakespan(IntervalLoad load) {
        long mapClock = 0;
        long reduceClock = 0;
        for (int type = 0; type < types.size(); type++) {
            int copies = load.count(Activity.BOTH, type);
            reduceClock =
                    JohnsonRule.reduceClockAfter(mapClock, reduceClock, types.map(type), types.reduce(type), copies);
            mapClock += copies * types.map(type);
        }
        return reduceClock;
    }

    /** Returns a schedule of a load within its interval, if {@link #fits} finds that there is one. */
    Optional<BatchSchedule> layOut(IntervalState state, IntervalLoad load) {
        checkTime.run();
        long length = rounded.grid().length(state.interval());
        Batch batch = Batch.of(rounded, state, load);
        Predicate<BatchSchedule> inTime = layout -> layout.makespan() <= length;
        return Optional.of(batch.layOut(JohnsonRule.order(batch.map(), batch.reduce())))
                .filter(inTime)
                .or(() -> Optional.of(batch.layOut(longestFirst(batch))).filter(inTime))
                .or(() -> isSmall(batch.map()) && isSmall(batch.reduce())
                        ? BatchSearch.endingBy(batch, length, checkTime)
                        : Optional.empty());
    }

    /** The longest reduces get their maps first, and the lone maps fill up the machines, longest first. */
    private static int[] longestFirst(Batch batch) {
        return batch.by(job -> batch.reduce()[job] > 0 ? Long.MIN_VALUE / 2 - batch.reduce()[job] : -batch.map()[job]);
    }

    private static boolean isSmall(long[] times) {
        return Arrays.stream(times).filter(time -> time > 0).count() <= EXACT_TASKS;
    }
}
