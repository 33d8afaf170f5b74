package tandem.heuristic.list;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * An order of some of a shop's jobs, which takes each new job at its best place. An order costs what {@link
 * ListScheduler} makes of it. The shop's costs must fit a {@code long}.
 */
final class JobSequence {
    private final Shop shop;
    private final int[] longestFirst;
    private final boolean lastOfTies;
    private final List<Integer> jobs = new ArrayList<>();
    /** When each machine is free after the jobs before a place, and in the trial of that place. */
    private final long[] before;

    private final long[] trial;
    /** The score of the order after the last insertion. */
    private OrderCost score = new OrderCost(0, 0);

    /** The score of the jobs appended so far in a trial, kept apart since the trials are the hot loop. */
    private long overrun;

    private long cost;

    /** By how much an order misses the deadlines in all, and what it costs. */
    record OrderCost(long overrun, long cost) {
        static final OrderCost WORST = new OrderCost(Long.MAX_VALUE, Long.MAX_VALUE);

        /** Returns how much worse it is than another: in overrun if that differs, and otherwise in cost. */
        long minus(OrderCost other) {
            return overrun != other.overrun ? overrun - other.overrun : cost - other.cost;
        }
    }

    JobSequence(Shop shop) {
        this.shop = shop;
        longestFirst = shop.longestFirst();
        lastOfTies =
                !shop.costFunction().isWeightedSum() && !shop.costFunction().isMakespan();
        before = new long[shop.resources()];
        trial = new long[shop.resources()];
    }

    OrderCost score() {
        return score;
    }

    int[] jobs() {
        return jobs.stream().mapToInt(Integer::intValue).toArray();
    }

    void set(int[] order) {
        jobs.clear();
        Arrays.stream(order).forEach(jobs::add);
    }

    void remove(int job) {
        jobs.remove(Integer.valueOf(job));
    }

    /**
     * Inserts a job at the first of the places where the order then scores best. It takes O(n²) placements. Where dates
     * make many places tie it takes the last, as the others would use up the slack of the jobs that they pass.
     */
    void insert(int job) {
        Arrays.fill(before, 0);
        OrderCost scoreBefore = new OrderCost(0, 0);
        int best = 0;
        score = OrderCost.WORST;
        for (int place = 0; place <= jobs.size(); place++) {
            System.arraycopy(before, 0, trial, 0, before.length);
            resume(scoreBefore);
            append(job, trial);
            for (int next = place; next < jobs.size() && leads(); next++) {
                append(jobs.get(next), trial);
            }
            if (leads()) {
                score = new OrderCost(overrun, cost);
                best = place;
            }
            if (place < jobs.size()) {
                resume(scoreBefore);
                append(jobs.get(place), before);
                scoreBefore = new OrderCost(overrun, cost);
            }
        }
        jobs.add(best, job);
    }

    private void resume(OrderCost from) {
        overrun = from.overrun();
        cost = from.cost();
    }

    private boolean leads() {
        return overrun != score.overrun()
                ? overrun < score.overrun()
                : cost < score.cost() || (cost == score.cost() && lastOfTies);
    }

    private void append(int job, long[] free) {
        long end = appendStage(job, Stage.REDUCE, appendStage(job, Stage.MAP, shop.release(job), free), free);
        cost = shop.costFunction().withJob(cost, job, end);
        if (end > shop.deadline(job)) {
            overrun = Math.min(Shop.NEVER, overrun + end - shop.deadline(job));
        }
    }

    private long appendStage(int job, Stage stage, long endSoFar, long[] free) {
        long ready = shop.ready(job, stage, endSoFar);
        int first = shop.resource(stage, 0);
        boolean identical = shop.identical(stage);
        int machines = shop.usefulMachines(stage);
        long last = endSoFar;
        for (int index = shop.firstTask(job, stage); index < shop.endTask(job, stage); index++) {
            int chosen = -1;
            long soonest = Long.MAX_VALUE;
            for (int machine = 0; machine < machines; machine++) {
                long time = shop.time(longestFirst[index], machine);
                long end = Math.max(ready, free[first + machine]) + time;
                if (time != Shop.FORBIDDEN
                        && (end < soonest || (identical && end == soonest && free[first + machine] > free[chosen]))) {
                    soonest = end;
                    chosen = first + machine;
                }
            }
            free[chosen] = soonest;
            last = Math.max(last, soonest);
        }
        return last;
    }
}
