package tandem.bound.decomposition;

import java.util.List;
import java.util.Optional;
import tandem.bound.lagrangian.JobCosts;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.bound.lagrangian.PriceCurves;
import tandem.bound.lagrangian.TimeGrid;
import tandem.engine.MemoryBudget;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopBound;
import tandem.shop.ShopRun;
import tandem.shop.Support;

/**
 * The Lagrangian decomposition of the time-indexed model into jobs and machines, for a sum objective with one task a
 * stage. It starts from the prices of {@link LagrangianBound}, and gains on unrelated machines, where that relaxation
 * lets a machine serve the same job again and again.
 *
 * <p>Guignard and Kim, "Lagrangean decomposition: a model yielding stronger Lagrangean bounds", 1987. The machines'
 * memories are the ng-routes of Baldacci, Mingozzi and Roberti, 2011.
 *
 * <p>See models/decomposition.md.
 */
public final class DecompositionBound implements ShopBound {
    private static final Support SUPPORT = JobCosts.SUPPORT.without(
            Feature.SEVERAL_TASKS, Feature.SHARED_MACHINES, Feature.PREEMPTION, Feature.DEADLINES);

    /** Limits jobs × machines × ticks, which also keeps every sum of multipliers within a {@code long}. */
    private static final long MOST_PLACEMENTS = 1 << 22;

    /** The margin of the {@link RestrictedProblem}, in typical delays. It is more than the bound tends to gain. */
    private static final double MARGIN = 3;

    private static final double MARGIN_PER_JOB = 0.04;

    /** A placement carries its machine's memory along if its regret has been below this many typical delays. */
    private static final double REMEMBERING_REGRET = 0.35;

    /** A round with the next larger ng-sets takes about this many times as long. */
    private static final double SLOWDOWN = 1.5;

    /**
     * Some sweeps at one temperature.
     *
     * @param temperature in typical delays
     * @param ngSize the most jobs in an ng-set
     */
    private record Round(double temperature, int ngSize) {}

    private static final List<Round> ROUNDS = List.of(
            new Round(0.033, 0),
            new Round(0.02, 5),
            new Round(0.014, 8),
            new Round(0.01, 11),
            new Round(0.006, 13),
            new Round(0.003, 15),
            new Round(0.0015, 15),
            new Round(0.0006, 15));

    private static final int SWEEPS = 20;

    @Override
    public Support support() {
        return SUPPORT;
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return shop.identical()
                ? Optional.of("needs unrelated machines; on identical ones, use lagrangian")
                : shop.costLimit(56).or(() -> new LagrangianBound().limit(shop));
    }

    @Override
    public void compute(Shop shop, ShopRun run) {
        PriceCurves prices = LagrangianBound.bound(shop, run);
        if (fits(shop, prices.grid())) {
            raise(run, prices);
        } else {
            run.run().cutShort("jobs × machines × ticks is above 2^22, so it is the bound of lagrangian");
        }
    }

    /** Returns whether this applies to a shop, and can model the time of a grid. */
    public static boolean suits(Shop shop, TimeGrid grid) {
        return new DecompositionBound().appliesTo(shop) && fits(shop, grid);
    }

    private static boolean fits(Shop shop, TimeGrid grid) {
        return (double) shop.jobs() * shop.resources() * (double) (ticks(shop, grid) + 1) <= MOST_PLACEMENTS;
    }

    private static long ticks(Shop shop, TimeGrid grid) {
        long lastRelease = shop.perJob(shop::release).max().orElse(0);
        return Math.max(grid.cells() * grid.step(), lastRelease - grid.origin());
    }

    /** Reports ever higher bounds, starting from prices on a grid that it {@link #suits}. */
    public static void raise(ShopRun run, PriceCurves prices) {
        Shop shop = run.shop();
        if (run.stopped()) {
            return;
        }
        double delay = shop.costFunction().typicalDelay();
        RestrictedProblem problem = new RestrictedProblem(
                shop,
                (resource, tick) -> prices.between(resource, tick, tick + 1),
                (int) ticks(shop, prices.grid()),
                delay * (MARGIN + MARGIN_PER_JOB * shop.jobs()));
        MarginalAveraging ascent = new MarginalAveraging(run.run(), problem.machines);
        int ngSize = 0;
        double lastSeconds = 0;
        for (Round round : ROUNDS) {
            double left = run.run().secondsLeft();
            if (run.stopped()) {
                return;
            }
            if (round.ngSize() > ngSize
                    && left > SLOWDOWN * lastSeconds * (ROUNDS.size() - ROUNDS.indexOf(round))
                    && ascent.bytes() << (round.ngSize() - ngSize) <= MemoryBudget.NG_GRAPHS.bytes()) {
                ngSize = round.ngSize();
                ascent.remember(ngSize, problem.length(REMEMBERING_REGRET * delay));
            }
            ascent.cool(problem.length(round.temperature() * delay));
            for (int sweep = 0; sweep < SWEEPS && !run.stopped(); sweep++) {
                ascent.sweep();
            }
            run.bound(problem.bound(ascent.bound()));
            lastSeconds = Double.isFinite(left) ? left - run.run().secondsLeft() : 0;
        }
        if (ngSize < ROUNDS.get(ROUNDS.size() - 1).ngSize()) {
            run.run().cutShort("time or memory kept its ng-sets at " + ngSize + " jobs");
        }
    }
}
