package tandem.exact.branch;

import java.util.Optional;
import java.util.SplittableRandom;
import tandem.bound.lagrangian.JobCosts;
import tandem.bound.lagrangian.Multipliers;
import tandem.bound.lagrangian.TimeGrid;
import tandem.heuristic.corridor.CorridorSearch;
import tandem.heuristic.list.QuickStart;
import tandem.model.MachinePool;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;
import tandem.shop.Timetable;

/**
 * Proves the non-preemptive optimum of a sum objective, on any machines and with any number of tasks a job.
 *
 * <ol>
 *   <li>Price machine time by the Lagrangian relaxation of the time-indexed model, which also suggests schedules.
 *   <li>Build schedules in order of time, by {@link MapsOnDemand} where that is valid and else by {@link
 *       ChronologicalBranching}.
 *   <li>Narrow each task's window by its reduced costs, and bound each node from tables of those prices.
 *   <li>Drop a partial schedule if another of the same tasks dominates it ({@link DominanceFront}).
 * </ol>
 *
 * <p>The time is exponential in the tasks; the memory is capped. Stopped early, it reports the least bound of the open
 * nodes. The memo follows the cutset rule of Demeulemeester and Herroelen (1992), and the nodes are taken in cyclic
 * best-first order.
 *
 * <p>See models/branch-and-bound.md.
 */
public final class BranchAndBound implements ShopSolver {
    private static final long MOST_OPTIONS = 2_000;
    /** The grid has as many cells as keep a step of the pricing within this many pairs of an option and a cell. */
    private static final int WORK_PER_STEP = 300_000;

    private static final int FEWEST_CELLS = 1_000;
    private static final int MOST_CELLS = 6_000;
    /** Where the tables get a finer grid of their own, prices on more cells than these cut hardly more nodes. */
    private static final int COARSE_CELLS = 2_048;

    private static final int MOST_TABLE_CELLS = 32_000;
    private static final int TABLE_ENTRIES = 2_500_000;

    /** Up to this many tasks the search finds the optimum as soon as a beam would. */
    private static final int SMALL_TREE_TASKS = 24;

    /** A beam has one thread, and a wide one seldom finds what the search itself would not. */
    private static final double CORRIDOR_SHARE = 0.03;

    private static final int CORRIDOR_PATIENCE = 2;

    private final boolean sketchy;

    public BranchAndBound() {
        this(false);
    }

    private BranchAndBound(boolean sketchy) {
        this.sketchy = sketchy;
    }

    /** Returns a search that spends little on its prices, which pays where the whole tree is small. */
    public static BranchAndBound withSketchedPrices() {
        return new BranchAndBound(true);
    }

    /** Returns whether its prices guide a beam to a better schedule than annealing finds, and sooner. */
    public static boolean findsItsOwnStart(Shop shop) {
        return shop.singleTask() && MapsOnDemand.validFor(shop) && CorridorSearch.appliesTo(shop);
    }

    @Override
    public Support support() {
        return JobCosts.SUPPORT.without(Feature.PREEMPTION);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        if (shop.horizon() >= 1L << JobCosts.BITS) {
            return Optional.of("needs a horizon below 2^" + JobCosts.BITS + " ticks; round the times to fewer digits");
        }
        return MachinePool.choices(shop) > MOST_OPTIONS || shop.jobs() > MOST_OPTIONS
                ? Optional.of("takes at most 2,000 jobs and 2,000 tasks, or pairs of a task and an unrelated machine")
                : Optional.empty();
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        QuickStart.offerBest(shop, run);
        Timetable guide = run.best().orElseGet(() -> QuickStart.best(shop));
        long makespan = TimeGrid.makespan(guide);
        Multipliers multipliers = sketchy ? Multipliers.sketch(run, makespan, run::offer) : prices(run, makespan);
        if (shop.tasks() > SMALL_TREE_TASKS && findsItsOwnStart(shop)) {
            CorridorSearch.improve(
                    run.part(CORRIDOR_SHARE * run.run().secondsLeft(), 1),
                    multipliers::curves,
                    CORRIDOR_PATIENCE,
                    new SplittableRandom(run.run().seed()));
        }
        if (!run.stopped()) {
            JobCosts costs = new JobCosts(shop);
            long cutoff = costs.cutoff(run);
            multipliers
                    .below(cutoff)
                    .ifPresentOrElse(dual -> new TreeSearch(run, dual).run(), () -> costs.reportOpen(run, cutoff));
        }
    }

    private static Multipliers prices(ShopRun run, long makespan) {
        Shop shop = run.shop();
        long options = 1 + MachinePool.choices(shop);
        int cells = (int) Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, WORK_PER_STEP / options));
        if (!shop.singleTask() || TimeGrid.covering(shop, makespan, cells).exact()) {
            return Multipliers.find(run, makespan, cells, run::offer);
        }
        // With one task a stage a node's bound only reads tables, so its time does not grow with their cells.
        return Multipliers.find(run, makespan, Math.min(cells, COARSE_CELLS), run::offer)
                .refined(makespan, (int) Math.min(MOST_TABLE_CELLS, TABLE_ENTRIES / (options + shop.resources())));
    }
}
