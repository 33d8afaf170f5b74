package tandem.heuristic.corridor;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import tandem.bound.lagrangian.PriceCurves;
import tandem.problem.Stage;
import tandem.shop.ListScheduler;
import tandem.shop.Shop;
import tandem.shop.Sorting;
import tandem.shop.Timetable;

/**
 * The schedules that append whole jobs in about the order of a given one: the next job is always among the first few
 * open ones, and may take any machines. Jobs are numbered by their <em>places</em> in that order.
 */
final class Corridor {
    /** How many of the open jobs may come next. */
    static final int CHOICES = 30;

    /** No job is taken before one that is so many places ahead of it. */
    private static final int REACH = Long.SIZE;

    private static final double LOOK_BACK_IN_LONGEST_MAPS = 1.25;

    final Shop shop;
    final PriceCurves prices;
    private final int[] jobs;
    private final int[] longestFirst;
    private final JobCostToGo[] costsToGo;
    private final long[] longestMap;

    Corridor(Timetable guide, PriceCurves prices) {
        this.prices = prices;
        shop = guide.shop();
        jobs = Arrays.stream(Sorting.byLong(shop.jobs(), job -> barrier(guide, job)))
                .filter(job -> shop.volume(job) > 0)
                .toArray();
        longestFirst = shop.longestFirst();
        longestMap =
                Arrays.stream(jobs).mapToLong(job -> longestMap(guide, job)).toArray();
        costsToGo = new JobCostToGo[jobs.length];
        for (int place = 0; place < jobs.length; place++) {
            long from = place < REACH ? 0 : barrier(guide, jobs[place - REACH]);
            long to = barrier(guide, jobs[Math.min(jobs.length - 1, place + REACH)]);
            costsToGo[place] =
                    new JobCostToGo(shop, prices, jobs[place], Math.max(from, shop.release(jobs[place])), to);
        }
    }

    /** Returns the start of a job's first reduce, or its end if it has none. */
    private static long barrier(Timetable guide, int job) {
        Shop shop = guide.shop();
        return Arrays.stream(guide.start(), shop.firstTask(job, Stage.REDUCE), shop.endTask(job, Stage.REDUCE))
                .min()
                .orElseGet(() -> guide.mapsEnd(job));
    }

    private static long longestMap(Timetable guide, int job) {
        Shop shop = guide.shop();
        return shop.tasksOf(job, Stage.MAP)
                .mapToLong(task -> guide.end(task) - guide.start()[task])
                .max()
                .orElse(0);
    }

    int places() {
        return jobs.length;
    }

    int job(int place) {
        return jobs[place];
    }

    JobCostToGo costToGo(int place) {
        return costsToGo[place];
    }

    /** Returns how long before the next reduce the map of a job from about this place on would care to start. */
    long lookBack(int place) {
        long longest = Arrays.stream(longestMap, place, Math.min(jobs.length, place + CHOICES))
                .max()
                .orElseThrow();
        return (long) (LOOK_BACK_IN_LONGEST_MAPS * (double) longest);
    }

    MachineClocks clocks() {
        return new MachineClocks(shop, longestFirst, MachineClocks.Listener.NONE);
    }

    /** Returns a label that has no job yet. */
    CorridorLabel start() {
        long weight = Arrays.stream(jobs).mapToLong(shop::weight).sum();
        return new CorridorLabel(null, 0, 0, new long[shop.resources()], 0, weight, 0, 0);
    }

    /** Returns the schedule of a label of all jobs. It costs at most what the label does. */
    Timetable timetable(CorridorLabel label) {
        Deque<CorridorLabel.Step> steps = new ArrayDeque<>();
        for (CorridorLabel.Step step = label.last(); step != null; step = step.before()) {
            steps.push(step);
        }
        int[] machines = new int[shop.tasks()];
        long[] starts = new long[shop.tasks()];
        MachineClocks clocks = new MachineClocks(shop, longestFirst, (task, machine, start) -> {
            machines[task] = machine;
            starts[task] = start;
        });
        for (CorridorLabel.Step step : steps) {
            clocks.appendReduces(step.job(), step.reduceWay(), clocks.appendMaps(step.job(), step.mapWay()));
        }
        return ListScheduler.schedule(shop, Sorting.byLong(shop.tasks(), task -> starts[task]), machines);
    }
}
