package tandem.heuristic.list;

import tandem.problem.Stage;
import tandem.shop.JohnsonRule;
import tandem.shop.ListScheduler;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * A list schedule in Johnson's order, with each job reduced to the estimated lengths of its two stages. It is a rule for
 * the makespan that ignores releases, weights and dates, and has no guarantee. A shuffle is added to both lengths.
 *
 * <p>Verma, Cherkasova and Campbell, "Two sides of a coin: optimizing the schedule of MapReduce jobs to minimize their
 * makespan and improve cluster performance" (MASCOTS 2012).
 */
public final class JohnsonList implements ShopSolver {
    @Override
    public Support support() {
        return Support.GENERAL;
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        run.offer(
                ListScheduler.schedule(shop, JohnsonRule.order(lengths(shop, Stage.MAP), lengths(shop, Stage.REDUCE))));
    }

    /** Greedy takes from n × mean / k to (n − 1) × mean / k + longest for n tasks on k machines. Returns twice the middle. */
    private static long[] lengths(Shop shop, Stage stage) {
        return shop.perJob(job -> {
                    long tasks = Math.max(1, shop.tasks(job, stage));
                    long volume = shop.volume(job, stage);
                    return (2 * volume - volume / tasks) / Math.min(tasks, shop.machines(stage))
                            + shop.longest(job, stage)
                            + 2 * shop.shuffle(job);
                })
                .toArray();
    }
}
