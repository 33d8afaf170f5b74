package tandem.bound.lagrangian;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tandem.model.MachinePool;
import tandem.problem.Stage;
import tandem.shop.ListScheduler;
import tandem.shop.Shop;
import tandem.shop.ShopBound;
import tandem.shop.ShopRun;
import tandem.shop.Sorting;
import tandem.shop.Support;
import tandem.shop.Timetable;

/**
 * The time-indexed relaxation with its capacity rows priced, for a sum objective on any machines, preemptive or not.
 *
 * <p>Each job buys the machine time that it needs at prices that vary over time, and pays for its own delay. What the
 * jobs pay, less the worth of all machine time, is a lower bound. The prices are raised by subgradient steps, first on a
 * coarse grid and then on finer ones; a step takes O(tasks × cells) time on identical machines.
 *
 * <p>Luh and Hoitomt, "Scheduling of manufacturing systems using the Lagrangian relaxation technique", 1993.
 *
 * <p>See models/lagrangian.md.
 */
public final class LagrangianBound implements ShopBound {
    private static final long MOST_OPTIONS = 200_000;
    private static final int MOST_POOLS = 5_000;
    /** Limits the memory: cells in all pools together. */
    private static final int MOST_PRICES = 400_000;
    /** Limits the time of a step: pairs of an option and a cell that its job can afford. */
    private static final double MOST_WORK = 2e7;
    /** A step takes about this many times as long with fluid phases. */
    private static final int FLUID_WORK = 8;
    /** A grid loses about two cells of delay a job. Below this share of the bound, that is left. */
    private static final double NEGLIGIBLE = 1e-3;
    /** The next grid takes about three times as long as all before it, so with less left it would take half the time. */
    private static final double LEFT_TO_REFINE = 0.875;
    /** Times are fine where the mean task takes more ticks than this. */
    private static final long FINE_TICKS = 1000;

    @Override
    public Support support() {
        return JobCosts.SUPPORT;
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return MachinePool.choices(shop) > MOST_OPTIONS || new PricedPools(shop).count() > MOST_POOLS
                ? Optional.of("takes at most 200,000 tasks, or pairs of a task and an unrelated machine,"
                        + " and 5,000 unrelated machines")
                : Optional.empty();
    }

    @Override
    public void compute(Shop shop, ShopRun run) {
        bound(shop, run);
    }

    /** Computes the bound, and returns the prices. There must be no objection. */
    public static PriceCurves bound(Shop shop, ShopRun run) {
        return ascend(shop, run, timetable -> {}, () -> false);
    }

    /** Computes the bound, offers the schedules that the relaxation suggests, and returns the prices. There must be no objection. */
    public static PriceCurves boundAndSchedule(Shop shop, ShopRun run) {
        // With one task a stage and fine times, a search by these prices gains more than a finer grid would.
        // Whole times soon reach an exact grid, and unrelated machines lose more on a coarse one.
        boolean fine = shop.identical()
                && shop.singleTask()
                && !shop.preemptive()
                && shop.horizon() > FINE_TICKS * shop.tasks();
        double seconds = run.run().secondsLeft();
        return ascend(shop, run, run::offer, () -> fine && run.run().secondsLeft() < LEFT_TO_REFINE * seconds);
    }

    private static PriceCurves ascend(Shop shop, ShopRun run, Consumer<Timetable> found, BooleanSupplier hurried) {
        Timetable guide = run.best().orElseGet(() -> firstSchedule(shop));
        run.bound(0);
        int mostCells = MOST_PRICES / new PricedPools(shop).count();
        MultigridAscent ascent = new MultigridAscent(
                run, TimeGrid.makespan(guide), mostCells, grid -> ResourceDemand.mixed(shop, grid), found);
        ascent.consider(guide);
        ascent.revalueAsItGoes();
        Predicate<MultigridAscent> worthRefining = each -> losesMuch(shop, each) && canRefine(shop, each);
        ascent.refine(worthRefining.and(each -> !hurried.getAsBoolean()));
        if (ascent.grid().exact() || !hurried.getAsBoolean() || !worthRefining.test(ascent)) {
            ascent.polish();
        }
        if (!ascent.grid().exact() && !ascent.done() && losesMuch(shop, ascent)) {
            run.run()
                    .cutShort("the limit on work kept its grid at "
                            + ascent.grid().cells() + " cells");
        }
        return new PriceCurves(shop, ascent.grid(), ascent.prices());
    }

    private static Timetable firstSchedule(Shop shop) {
        Comparator<Integer> smallestFirst =
                Comparator.comparingDouble(job -> (double) shop.volume(job) / shop.weight(job));
        Comparator<Integer> byRelease = Comparator.comparingLong(shop::release);
        return ListScheduler.schedule(shop, Sorting.by(shop.jobs(), byRelease.thenComparing(smallestFirst)));
    }

    private static boolean interrupts(Shop shop) {
        return shop.preemptive()
                || Arrays.stream(Stage.values())
                        .anyMatch(stage -> shop.identical(stage)
                                && IntStream.range(0, shop.jobs())
                                        .anyMatch(job -> shop.tasks(job, stage) > shop.machines(stage)));
    }

    /** Returns the mean flow time that the bound implies, in cells. With due dates, where it may be 0, a share of the grid stands in. */
    private static double cellsOfFlow(Shop shop, MultigridAscent ascent) {
        if (!shop.costFunction().isWeightedSum()) {
            return ascent.grid().cells() / 8.0;
        }
        double untilReleases = IntStream.range(0, shop.jobs())
                .mapToDouble(
                        job -> (double) shop.weight(job) * shop.costFunction().unweighted(job, shop.release(job)))
                .sum();
        return (ascent.bound() - untilReleases)
                / (double) shop.totalWeight()
                / ascent.grid().step();
    }

    private static boolean losesMuch(Shop shop, MultigridAscent ascent) {
        return 2 > NEGLIGIBLE * cellsOfFlow(shop, ascent);
    }

    private static boolean canRefine(Shop shop, MultigridAscent ascent) {
        // A job can afford a few times its flow time, or with a due date any cell, and the next grid is finer.
        double affordable =
                shop.costFunction().isWeightedSum() ? 3 * cellsOfFlow(shop, ascent) : Double.POSITIVE_INFINITY;
        double work = MachinePool.choices(shop)
                * 4
                * Math.min(affordable, ascent.grid().cells());
        return work * (interrupts(shop) ? FLUID_WORK : 1) <= MOST_WORK;
    }
}
