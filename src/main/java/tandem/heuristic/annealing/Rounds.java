package tandem.heuristic.annealing;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tandem.heuristic.packing.PackingSearch;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.Sorting;
import tandem.shop.Timetable;

/** The rounds of one thread's search, and the best schedule without preemption that it carries between them. */
final class Rounds {
    /** Preemptive trials schedule the whole list, so beyond this size too few of them fit in any time limit. */
    private static final int MOST_PREEMPTED_TASKS = 20_000;

    private static final double JOBS_HOT = 2;
    private static final double JOBS_COLD = 0.05;
    /** The tasks of a long list are annealed cooler, or the order of jobs would be lost and not found again. */
    private static final double TASKS_HOT_TIMES_TASKS = 20;

    private static final double TASKS_COOLING = 0.05;

    /** Where single tasks gain this much on the best order of whole jobs, all later effort goes to them. */
    private static final double LARGE_GAIN = 0.04;

    /** Packing then takes most of a round. Its moves are cheaper than those of a list. */
    private static final double PACKING_SHARE = 0.8;

    private static final int PACKING_MOVES_PER_STEP = 8;

    private final Shop shop;
    private final SplittableRandom random;
    private final AppendingDecoder appending;
    /** The cost of delaying an average job by an average task, to which temperatures are scaled. */
    private final double unit;

    private Timetable best;
    private boolean jobOrderPays = true;

    Rounds(Shop shop, SplittableRandom random, Timetable start) {
        this.shop = shop;
        this.random = random;
        this.best = start;
        appending = new AppendingDecoder(shop);
        unit = shop.costFunction().typicalDelay()
                * switch (shop.costFunction().aggregate()) {
                    case WEIGHTED_SUM, WEIGHTED_TARDINESS, LARGEST_EXCESS -> 1;
                    case LAST_END -> 0.1;
                    case LATE_WEIGHT -> 0.07;
                };
    }

    /** Returns by how much the best schedule misses the deadlines. */
    double overrun() {
        return best.overrun();
    }

    /** Runs one round of about so many moves per phase. */
    void run(long steps, ShopRun run) {
        boolean preempt = shop.preemptive() && shop.tasks() <= MOST_PREEMPTED_TASKS;
        withoutPreemption(steps, preempt ? share(run, 0.3) : run);
        if (preempt && !run.stopped()) {
            withPreemption(Math.max(1, steps * 10 / (10 + shop.tasks())), run);
        }
    }

    private void withoutPreemption(long steps, ShopRun run) {
        run.best().ifPresent(this::adopt);

        Timetable before = best;
        if (jobOrderPays) {
            TaskList jobs = new TaskList(jobsAsScheduled().order(), best.machine());
            Timetable coarse = appending.timetable(
                    overJobs(appending, stage -> !shop.identical(stage)).cool(jobs, steps, random, share(run, 0.6)));
            adopt(coarse);
            Timetable fine = refine(coarse, steps / 2, share(run, 0.5));
            jobOrderPays = coarse.overrun() <= (1 + LARGE_GAIN) * fine.overrun()
                    && coarse.cost().doubleValue()
                            <= (1 + LARGE_GAIN) * fine.cost().doubleValue();
        }
        if (jobOrderPays) {
            refine(before, steps / 2, run);
        } else if (PackingSearch.appliesTo(shop)) {
            refine(best, steps / 2, share(run, 1 - PACKING_SHARE));
            adopt(PackingSearch.improve(best, PACKING_MOVES_PER_STEP * steps, random, run));
        } else {
            refine(best, steps, run);
        }
    }

    private Timetable refine(Timetable start, long steps, ShopRun run) {
        if (run.stopped()) {
            return start;
        }
        Timetable result = appending.timetable(overTasks(appending, stage -> !shop.identical(stage))
                .cool(TaskList.byStart(start), steps, random, run));
        adopt(result);
        return result;
    }

    private void withPreemption(long steps, ShopRun run) {
        PreemptingDecoder preempting = new PreemptingDecoder(shop);
        TaskList jobs = overJobs(preempting, stage -> false).cool(jobsAsScheduled(), steps, random, share(run, 0.5));
        TaskList start = Stream.of(preempting.withMachines(jobs), TaskList.byStart(best))
                .min(Comparator.comparingDouble(preempting::load))
                .orElseThrow();
        overTasks(preempting, stage -> shop.usefulMachines(stage) > 1).cool(start, steps, random, run);
    }

    private ListAnnealing overJobs(Decoder decoder, Predicate<Stage> assigned) {
        return new ListAnnealing(decoder, Moves.Granularity.JOBS, assigned, JOBS_HOT * unit, JOBS_COLD * unit);
    }

    private ListAnnealing overTasks(Decoder decoder, Predicate<Stage> assigned) {
        double hot = unit * Math.min(1, TASKS_HOT_TIMES_TASKS / shop.tasks());
        return new ListAnnealing(decoder, Moves.Granularity.TASKS, assigned, hot, TASKS_COOLING * hot);
    }

    private TaskList jobsAsScheduled() {
        return TaskList.byJob(shop, Sorting.byLong(shop.jobs(), job -> best.mapsEnd(job) + best.jobEnd(job)));
    }

    private void adopt(Timetable other) {
        if (Timetable.BEST_FIRST.compare(other, best) < 0) {
            best = other;
        }
    }

    private static ShopRun share(ShopRun run, double fraction) {
        return run.part(fraction * run.run().secondsLeft(), 1);
    }
}
