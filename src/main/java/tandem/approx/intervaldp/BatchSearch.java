package tandem.approx.intervaldp;

import java.util.Arrays;
import java.util.Optional;
import tandem.approx.intervaldp.Batch.BatchSchedule;

/**
 * Schedules a small batch exactly, by branch and bound over the order of the maps and then that of the reduces.
 *
 * <p>Some optimal schedule arises from giving the tasks, in order of start, each to the machine that is free first. So
 * an order is tried only if its starts rise, and no task waits where another would fit in front of it.
 */
final class BatchSearch {
    /** The state of one stage. */
    private static final class StageState {
        final long[] time;
        /** When each task is ready; a lower bound while the task before it is open. */
        final long[] ready;
        /** When each task ends; a lower bound while it is open. */
        final long[] end;

        final long[] free;
        final boolean[] open;
        final int[] shortestFirst;
        final int[] order;
        int placed;

        StageState(Batch batch, long[] time, long[] ready, int machines) {
            this.time = time;
            this.ready = ready;
            end = new long[time.length];
            free = new long[machines];
            open = new boolean[time.length];
            shortestFirst = Arrays.stream(batch.by(job -> time[job]))
                    .filter(job -> time[job] > 0)
                    .toArray();
            Arrays.stream(shortestFirst).forEach(job -> open[job] = true);
            order = new int[shortestFirst.length];
        }

        /** Brings the ends up to date, and returns the earliest start of an open task. */
        long refresh() {
            long firstFree = free[leastAt(free)];
            long firstStart = Long.MAX_VALUE;
            for (int job = 0; job < time.length; job++) {
                if (open[job]) {
                    firstStart = Math.min(firstStart, Math.max(firstFree, ready[job]));
                    end[job] = Math.max(firstFree, ready[job]) + time[job];
                } else if (time[job] == 0) {
                    end[job] = ready[job];
                }
            }
            return placed == order.length ? 0 : firstStart;
        }

        /** Returns the least sum of the open tasks' ends if all were ready at {@code from}: shortest first. */
        long queuedEnds(long from) {
            long[] clocks = free.clone();
            long sum = 0;
            for (int job : shortestFirst) {
                if (open[job]) {
                    int machine = leastAt(clocks);
                    clocks[machine] = Math.max(clocks[machine], from) + time[job];
                    sum += clocks[machine];
                }
            }
            return sum;
        }

        /** Returns when the machines would end if they shared the open work evenly from {@code from}. */
        long evenEnd(long from) {
            long sum = 0;
            for (long clock : free) {
                sum += Math.max(clock, from);
            }
            for (int job : shortestFirst) {
                sum += open[job] ? time[job] : 0;
            }
            return Packing.perMachine(sum, free.length);
        }
    }

    private final Batch batch;
    private final boolean makespan;
    private final Runnable checkTime;
    private final StageState maps;
    private final StageState reduces;
    private long cutoff;
    private Optional<BatchSchedule> best = Optional.empty();

    private BatchSearch(Batch batch, boolean makespan, long cutoff, Runnable checkTime) {
        this.batch = batch;
        this.makespan = makespan;
        this.cutoff = cutoff;
        this.checkTime = checkTime;
        maps = new StageState(batch, batch.map(), batch.release(), batch.mapMachines());
        reduces = new StageState(batch, batch.reduce(), maps.end, batch.reduceMachines());
    }

    /** Returns a schedule that ends by a deadline, if there is one. */
    static Optional<BatchSchedule> endingBy(Batch batch, long deadline, Runnable checkTime) {
        return new BatchSearch(batch, true, deadline + 1, checkTime).search();
    }

    /** Returns the schedule with the least sum of ends, if that is below a cutoff. */
    static Optional<BatchSchedule> leastSumOfEnds(Batch batch, long cutoff, Runnable checkTime) {
        return new BatchSearch(batch, false, cutoff, checkTime).search();
    }

    private Optional<BatchSchedule> search() {
        branch(maps, -1, -1);
        return best;
    }

    private void branch(StageState stage, long lastStart, int lastJob) {
        checkTime.run();
        long bound = bound();
        if (bound >= cutoff) {
            return;
        }
        if (stage.placed < stage.order.length) {
            placeNext(stage, lastStart, lastJob);
        } else if (stage == maps) {
            branch(reduces, -1, -1);
        } else {
            best = Optional.of(batch.layOut(maps.order, reduces.order));
            cutoff = makespan ? 0 : bound;
        }
    }

    private void placeNext(StageState stage, long lastStart, int lastJob) {
        int machine = leastAt(stage.free);
        long free = stage.free[machine];
        long firstEnd = Long.MAX_VALUE;
        for (int job : stage.shortestFirst) {
            firstEnd = stage.open[job] ? Math.min(firstEnd, stage.end[job]) : firstEnd;
        }
        for (int job : stage.shortestFirst) {
            long start = Math.max(free, stage.ready[job]);
            boolean inOrder = start > lastStart || (start == lastStart && job > lastJob);
            if (stage.open[job] && inOrder && start < firstEnd && !hasEarlierTwin(stage, job)) {
                stage.open[job] = false;
                stage.order[stage.placed++] = job;
                stage.end[job] = start + stage.time[job];
                stage.free[machine] = stage.end[job];
                branch(stage, start, job);
                stage.free[machine] = free;
                stage.placed--;
                stage.open[job] = true;
            }
        }
    }

    private boolean hasEarlierTwin(StageState stage, int job) {
        for (int other = 0; other < job; other++) {
            if (stage.open[other]
                    && stage.time[other] == stage.time[job]
                    && stage.ready[other] == stage.ready[job]
                    && reduces.time[other] == reduces.time[job]) {
                return true;
            }
        }
        return false;
    }

    /** Returns a lower bound on the objective, which is exact once every task is placed. */
    private long bound() {
        long firstMap = maps.refresh();
        long firstReduce = reduces.refresh();
        if (makespan) {
            long lastEnd = Arrays.stream(reduces.end).max().orElse(0);
            return Math.max(lastEnd, Math.max(maps.evenEnd(firstMap), reduces.evenEnd(firstReduce)));
        }
        long alone = 0;
        long mapQueue = maps.queuedEnds(firstMap);
        long reduceQueue = reduces.queuedEnds(firstReduce);
        for (int job = 0; job < batch.size(); job++) {
            alone += reduces.end[job];
            mapQueue += maps.open[job] ? reduces.time[job] : reduces.end[job];
            reduceQueue += reduces.open[job] ? 0 : reduces.end[job];
        }
        return Math.max(alone, Math.max(mapQueue, reduceQueue));
    }

    private static int leastAt(long[] values) {
        int least = 0;
        for (int index = 1; index < values.length; index++) {
            least = values[index] < values[least] ? index : least;
        }
        return least;
    }
}
