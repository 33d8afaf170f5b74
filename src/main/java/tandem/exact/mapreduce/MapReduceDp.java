package tandem.exact.mapreduce;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tandem.engine.MemoryBudget;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * Proves the non-preemptive optimum of a weighted sum of ends, for jobs of a few tasks that are released together on
 * identical machines, in two pools or one.
 *
 * <p>It is a forward dynamic program over the sets of placed tasks, with reduces in order of start and maps on demand.
 * Each set keeps a front of undominated machine clocks, and Lagrangian prices are fitted afresh to each set of begun
 * jobs. Narrow passes find the schedule, and a pass as wide as memory allows proves it. The time is exponential in the
 * jobs, and hardly depends on the size of the numbers: on fine times, passes that merge near labels refute most of
 * them first.
 *
 * <p>See models/mapreduce-dp.md.
 */
public final class MapReduceDp implements ShopSolver {
    static final int MOST_TASKS_A_STAGE = 6;
    private static final int MOST_JOBS = Integer.SIZE - 1;
    private static final int MOST_MACHINES = 32;

    private static final int SUITED_TASKS = 90;
    private static final int SUITED_SKEW = 5;
    private static final int SUITED_PLACEMENTS = 256;

    private static final int[] NARROW_WIDTHS = {30, 500, 8_000};
    /** In radii of the first relaxed pass. */
    private static final int[] NARROW_RADII = {12, 6, 3};

    /** The median task over the radius of the first relaxed pass. */
    private static final int RADII_PER_TASK = 25;
    /** With a smaller radius, rounding to ticks has merged the labels already. */
    private static final int LEAST_RADIUS = 8;

    /** What a label takes beyond its clocks: its other numbers, its trail and its share of a front. */
    private static final int LABEL_BYTES = 200;

    @Override
    public Support support() {
        return Support.SUMS.with(
                Feature.PARALLEL_MACHINES,
                Feature.SEVERAL_TASKS,
                Feature.SHARED_MACHINES,
                Feature.RELEASES,
                Feature.WEIGHTS);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        if (anyJob(shop, job -> shop.release(job) != shop.release(0))) {
            return Optional.of("needs all jobs to be released together (--batch releases them so)");
        }
        if (anyJob(shop, job -> shop.tasks(job, Stage.REDUCE) == 0)) {
            return Optional.of("needs a reduce in every job");
        }
        if (shop.jobs() > MOST_JOBS
                || shop.resources() > MOST_MACHINES
                || anyJob(shop, job -> Jobs.width(shop, job) > MOST_TASKS_A_STAGE)
                || shop.perJob(job -> Jobs.width(shop, job)).sum() > Long.SIZE) {
            return Optional.of(
                    "takes at most 31 jobs, 32 machines, 6 tasks a job and stage, and 64 tasks in the jobs' larger stages");
        }
        return shop.costLimit(MoneyGrid.COST_BITS);
    }

    /**
     * Returns whether it is likely to do better than the branch and bound, if it applies. That method is the better one in
     * two pools with one task a stage or with heavy-tailed times, and it places the maps of a wide job one by one.
     */
    public static boolean suits(Shop shop) {
        int machines = shop.usefulMachines(Stage.MAP);
        return (shop.shared() || (!shop.singleTask() && Jobs.longestTask(shop) <= SUITED_SKEW * Jobs.medianTask(shop)))
                && shop.tasks() <= SUITED_TASKS
                && !anyJob(shop, job -> Math.pow(machines, shop.tasks(job, Stage.MAP)) > SUITED_PLACEMENTS);
    }

    private static boolean anyJob(Shop shop, IntPredicate test) {
        return IntStream.range(0, shop.jobs()).anyMatch(test);
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        QuickStart.offerBest(shop, run);
        if (run.stopped()) {
            return;
        }
        LayeredSearch search = new LayeredSearch(run);
        long bytes = MemoryBudget.EXACT_SEARCH.bytes();
        long radius = Jobs.medianTask(shop) / RADII_PER_TASK;
        if (radius >= LEAST_RADIUS) {
            bytes /= 2;
            approach(search, radius, widest(shop, bytes), bytes);
        } else {
            for (int width : NARROW_WIDTHS) {
                search.run(Pass.exact(Math.min(width, widest(shop, bytes))));
            }
        }
        search.run(Pass.exact(widest(shop, bytes)));
        run.run().detail("nodes", Rational.of(search.expanded()));
        if (!run.stopped()) {
            run.run().note("mapreduce-dp stopped early: its labels filled the memory");
        }
    }

    /** On fine times few labels dominate others and a layer fills with near copies, so these passes merge them. */
    private static void approach(LayeredSearch search, long radius, int widest, long bytes) {
        for (int each = 0; each < NARROW_WIDTHS.length; each++) {
            search.run(Pass.beam(Math.min(NARROW_WIDTHS[each], widest), NARROW_RADII[each] * radius));
        }
        // A wide pass reports a good bound only near its end, which it may never reach.
        search.run(Pass.exact(Math.min(NARROW_WIDTHS[NARROW_WIDTHS.length - 1], widest)));
        search.run(Pass.relaxed(widest, radius, bytes));
        // Few labels are left now, so this finds a better schedule at a small share of the cost.
        search.run(Pass.beam(widest, radius * 2));
        search.run(Pass.relaxed(widest, radius / 4, bytes - search.refutingBytes()));
    }

    /** Two layers exist at once, and a front's array is up to half empty. */
    private static int widest(Shop shop, long bytes) {
        return (int) (bytes / (2 * (LABEL_BYTES + 12L * shop.resources())));
    }
}
