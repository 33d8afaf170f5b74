package tandem.bound.lagrangian;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.Timetable;

/** Finds good multipliers for a whole shop by {@link SubgradientAscent} on ever finer grids, each from those of the last. */
final class MultigridAscent {
    private static final int FIRST_CELLS = 64;
    private static final int REFINEMENT = 4;
    private static final StepRule FROM_NOTHING = new StepRule(0.5, 0.15, 0.97);
    private static final StepRule REFINING = new StepRule(0.02, 0.07, 0.97);
    private static final StepRule POLISHING = new StepRule(0.005, 0.02, 0.99);
    private static final double LEAST_STEP_FACTOR = 1e-5;
    private static final int MOST_STEPS = 3000;
    private static final int SKETCH_STEPS = 30;
    private static final int STEPS_PER_SCHEDULE = 10;
    private static final int STEPS_PER_REVALUATION = 300;

    /** Without a schedule the steps first aim at this share of the most that one can cost. */
    private static final int FIRST_TARGET_SHARE = 64;

    private final Shop shop;
    private final JobCosts costs;
    private final ShopRun run;
    private final Function<TimeGrid, ResourceDemand> demandOn;
    private final Consumer<Timetable> found;
    private final long makespan;
    private final int mostCells;
    private boolean revaluing;
    private long upper;
    private long bound;
    private TimeGrid grid;
    private float[][] prices;

    /**
     * Prepares the ascent on the coarsest grid.
     *
     * @param makespan about how much time to price
     * @param found receives each schedule that is better than the run's and those before it
     */
    MultigridAscent(
            ShopRun run,
            long makespan,
            int mostCells,
            Function<TimeGrid, ResourceDemand> demandOn,
            Consumer<Timetable> found) {
        this.run = run;
        this.demandOn = demandOn;
        this.found = found;
        shop = run.shop();
        this.makespan = makespan;
        costs = new JobCosts(shop);
        upper = costs.cutoff(run);
        this.mostCells = mostCells;
        grid = TimeGrid.covering(shop, makespan, Math.min(mostCells, FIRST_CELLS));
        prices = new float[new PricedPools(shop).count()][grid.cells()];
    }

    /** Ascends until the grid is exact, has the most cells allowed, or is not worth refining. */
    void run(Predicate<MultigridAscent> worthRefining) {
        refine(worthRefining);
        polish();
    }

    /** Does the first part of {@link #run}. */
    void refine(Predicate<MultigridAscent> worthRefining) {
        ascend(FROM_NOTHING, MOST_STEPS);
        int cells = FIRST_CELLS;
        while (!grid.exact() && cells < mostCells && !done() && worthRefining.test(this)) {
            cells = Math.min(mostCells, cells * REFINEMENT);
            moveTo(TimeGrid.covering(shop, makespan, cells));
            ascend(REFINING, MOST_STEPS);
        }
    }

    /** Takes short steps on the last grid. */
    void polish() {
        ascend(POLISHING, MOST_STEPS);
    }

    /** Makes the ascent value its prices on a much finer grid now and then, where the bound itself is what counts. */
    void revalueAsItGoes() {
        revaluing = true;
    }

    /** That wins back most of what the prices' own grid loses, for a few steps' work. */
    private void revalue() {
        TimeGrid finer = TimeGrid.covering(shop, makespan, Math.min(mostCells, grid.cells() * REFINEMENT * REFINEMENT));
        if (finer.step() >= grid.step()) {
            return;
        }
        ResourceDemand demand = demandOn.apply(finer);
        LagrangianRelaxation relaxation = new LagrangianRelaxation(demand);
        ResidualProblem whole = new ResidualProblem(demand);
        relaxation.price(grid.spread(prices, finer));
        bound = Math.max(bound, relaxation.solve(whole, relaxation.sufficient(whole)));
        costs.report(run, bound);
    }

    /** Takes a few steps on the coarsest grid. */
    void sketch() {
        ascend(FROM_NOTHING, SKETCH_STEPS);
    }

    TimeGrid grid() {
        return grid;
    }

    float[][] prices() {
        return prices;
    }

    /** Returns about how much the bound is in the shop's units. */
    double bound() {
        return costs.inShopUnits((double) bound);
    }

    boolean done() {
        return bound >= upper || run.stopped();
    }

    private void moveTo(TimeGrid finer) {
        prices = grid.spread(prices, finer);
        grid = finer;
    }

    private void ascend(StepRule rule, int mostSteps) {
        for (long target = 0; bound >= target && !done(); ) {
            upper = Math.min(upper, costs.cutoff(run));
            boolean guessed = upper == costs.ceiling();
            target = guessed ? Math.min(upper, Math.max(2 * bound, upper / FIRST_TARGET_SHARE) + 1) : upper;
            ascendToward(target, rule, mostSteps);
        }
    }

    private void ascendToward(long target, StepRule rule, int mostSteps) {
        ResourceDemand demand = demandOn.apply(grid);
        LagrangianRelaxation relaxation = new LagrangianRelaxation(demand);
        ResidualProblem whole = new ResidualProblem(demand);
        LagrangianHeuristic heuristic = new LagrangianHeuristic(relaxation);
        SubgradientAscent ascent = new SubgradientAscent(relaxation, whole, prices, target, rule);
        for (int steps = 1; ; steps++) {
            if (ascent.bound() > bound) {
                bound = ascent.bound();
                costs.report(run, bound);
            }
            heuristic.observe();
            boolean last = ascent.finished() || ascent.stepFactor() < LEAST_STEP_FACTOR || steps == mostSteps;
            if (last || steps % STEPS_PER_SCHEDULE == 0) {
                heuristic.schedules().forEach(this::consider);
            }
            if (revaluing && (last || steps % STEPS_PER_REVALUATION == 0) && !done()) {
                revalue();
            }
            if (last || done()) {
                return;
            }
            ascent.step();
        }
    }

    /** Lets the steps aim at a schedule's cost, and passes it on, if it is the best so far. */
    void consider(Timetable timetable) {
        long cutoff = costs.cutoff(timetable);
        if (cutoff < upper) {
            upper = cutoff;
            found.accept(timetable);
        }
    }
}
