package tandem.certify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.bound.lagrangian.Multipliers;
import tandem.bound.lagrangian.PriceCurves;
import tandem.bound.lagrangian.PricedPools;
import tandem.bound.lagrangian.TimeGrid;
import tandem.exact.preemptive.PreemptivePrices;
import tandem.format.JsonObject;
import tandem.heuristic.list.QuickStart;
import tandem.model.MachinePool;
import tandem.problem.Stage;
import tandem.shop.CostFunction;
import tandem.shop.Shop;
import tandem.shop.ShopRun;

/**
 * The Lagrangian prices of machine time, as the hints of the methods {@code prices}, {@code tasks} and {@code priorities}.
 *
 * @param scale the money for a cost of 1
 * @param step the ticks in a cell
 * @param rows by pool and cell, the money for a tick
 */
record PriceHints(long scale, long step, List<List<Long>> rows) {
    /** Up to so many tasks a search may succeed, and gets prices that are fitted to its own bound on a fine grid. */
    private static final int SMALL_TASKS = 130;

    private static final int SMALL_OPTIONS = 2_000;
    private static final int MOST_CELLS = 6_000;
    private static final int MOST_PRICES = 60_000;
    private static final long REFINED_PRICES = 24_000;
    /** Pairs of a cell and a task on a machine. */
    private static final long REFINED_WORK = 20_000_000;

    private static final long MOST_SCALE = 1024;

    static Optional<PriceHints> find(ShopRun run) {
        Shop shop = run.shop();
        if (!new LagrangianBound().appliesTo(shop)) {
            return Optional.empty();
        }
        QuickStart.offerBest(shop, run);
        if (shop.preemptive() || shop.tasks() > SMALL_TASKS || MachinePool.choices(shop) > SMALL_OPTIONS) {
            return Optional.of(of(shop, LagrangianBound.boundAndSchedule(shop, run)));
        }
        long makespan = TimeGrid.makespan(run.best().orElseGet(() -> QuickStart.best(shop)));
        int cells = Math.min(MOST_CELLS, MOST_PRICES / new PricedPools(shop).count());
        return Optional.of(
                of(shop, Multipliers.find(run, makespan, cells, run::offer).curves()));
    }

    /** Returns the hints of the method {@code priorities}, for a shop that {@code preemptive-dp} takes. */
    static PriceHints forPriorities(ShopRun run) {
        PreemptivePrices prices = PreemptivePrices.find(run);
        long scale = scale(run.shop(), (double) prices.rows().get(0).length * prices.step(), MOST_SCALE);
        return new PriceHints(
                scale,
                prices.step(),
                prices.rows().stream()
                        .map(row -> Arrays.stream(row)
                                .mapToObj(price -> Math.round(price * scale))
                                .toList())
                        .toList());
    }

    /** Returns hints that price nothing. */
    static PriceHints none(Shop shop) {
        return new PriceHints(
                1,
                1,
                IntStream.range(0, new PricedPools(shop).count())
                        .mapToObj(pool -> List.<Long>of())
                        .toList());
    }

    private static PriceHints of(Shop shop, PriceCurves curves) {
        TimeGrid grid = curves.grid();
        // The checker lets whatever lies past the last cell end there, so free cells must hold the longest job.
        long longest = shop.perJob(
                        job -> shop.longest(job, Stage.MAP) + shop.shuffle(job) + shop.longest(job, Stage.REDUCE))
                .max()
                .orElseThrow();
        long length = grid.cells() * grid.step() + Math.min(grid.cells() * grid.step(), longest);
        PricedPools pools = new PricedPools(shop);
        // Cells cost each job some delay, so the same prices prove more on a finer grid.
        long affordable = Math.min(REFINED_PRICES / pools.count(), REFINED_WORK / (1 + MachinePool.choices(shop)));
        long step = Math.min(grid.step(), length / (affordable + 1) + 1);
        int cells = (int) (length / step + 1);
        // A late job costs the same however long it takes, so the price of a tick is a small part of that.
        boolean counted = shop.costFunction().aggregate() == CostFunction.Aggregate.LATE_WEIGHT;
        long scale = counted
                ? scale(shop, 1, MOST_SCALE * Math.min(cells * step, 1L << 40))
                : scale(shop, (double) cells * step, MOST_SCALE);
        List<List<Long>> rows = new ArrayList<>();
        for (int pool = 0; pool < pools.count(); pool++) {
            long needed = shop.shared() ? 0 : firstUse(shop, pool < pools.end(Stage.MAP) ? Stage.MAP : Stage.REDUCE);
            List<Long> row = new ArrayList<>();
            for (long start = grid.origin(); row.size() < cells; start += step) {
                double price =
                        start + step <= needed ? 0 : curves.between(pools.firstResource(pool), start, start + step);
                row.add(Math.max(0, Math.round(price * scale / step)));
            }
            rows.add(row);
        }
        return new PriceHints(scale, step, rows);
    }

    /** Returns when a stage's pool can first be used. The relaxation ignores earlier prices, but the checker refunds them. */
    private static long firstUse(Shop shop, Stage stage) {
        return IntStream.range(0, shop.jobs())
                .filter(job -> shop.tasks(job, stage) > 0)
                .mapToLong(job -> shop.release(job)
                        + (stage == Stage.MAP
                                ? 0
                                : shop.shuffle(job)
                                        + Math.max(
                                                shop.longest(job, Stage.MAP),
                                                shop.volume(job, Stage.MAP) / shop.machines(Stage.MAP))))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** Returns a scale at which the money for delaying all jobs by a horizon leaves room in a {@code long}. */
    static long scale(Shop shop, double horizon, long most) {
        double weight =
                IntStream.range(0, shop.jobs()).mapToDouble(shop::weight).sum();
        return (long) Math.max(1, Math.min((double) most, 0x1p58 / (weight * horizon)));
    }

    JsonObject proof(String method) {
        return JsonObject.of("method", method)
                .with("scale", scale)
                .with("step", step)
                .with("prices", rows);
    }
}
