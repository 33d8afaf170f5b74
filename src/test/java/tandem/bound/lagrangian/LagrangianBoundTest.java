package tandem.bound.lagrangian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.api.Tandem;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.RandomShops;
import tandem.testing.Runs;
import tandem.testing.Shops;

class LagrangianBoundTest {
    private static final int SEEDS = Runs.share(70 * Runs.SCALE);

    private static SchedulingInstance instance(long seed) {
        SchedulingInstance instance = RandomShops.any(seed);
        return instance.objective() == Objective.MAKESPAN ? instance.withObjective(Objective.FLOWTIME) : instance;
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void liesJustBelowTheOptimum(boolean preemptive) {
        double ratios = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            SchedulingInstance instance = instance(seed).withPreemptive(preemptive);
            Rational optimum = Runs.optimum(instance);
            Rational bound = Runs.bound("lagrangian", instance);
            assertThat(bound).as("%s", instance).isLessThanOrEqualTo(optimum);
            ratios += bound.equals(optimum) ? 1 : bound.dividedBy(optimum).doubleValue();
        }
        assertThat(ratios / SEEDS).isGreaterThan(0.97);
    }

    /** A cell of several ticks, and tasks that run past the priced time, are where the rounding could go wrong. */
    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void holdsOnAnyGrid(boolean preemptive) {
        for (long seed = 0; seed < 2L * SEEDS; seed++) {
            SchedulingInstance instance = instance(seed).withPreemptive(preemptive);
            Shop shop = Shop.of(instance);
            long optimum = Runs.optimum(instance).dividedBy(shop.costUnit()).longValueExact();
            SplittableRandom random = new SplittableRandom(seed);
            TimeGrid grid = TimeGrid.covering(shop, random.nextInt(80), 1 + random.nextInt(30));
            assertThat(ascend(ResourceDemand.mixed(shop, grid), optimum))
                    .as("%s on %s", instance, grid)
                    .isLessThanOrEqualTo(optimum);
            if (!preemptive) {
                assertThat(ascend(ResourceDemand.rigid(shop, grid), optimum))
                        .as("%s on %s", instance, grid)
                        .isLessThanOrEqualTo(optimum);
            }
        }
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void holdsWithShufflesAndDates(boolean preemptive) {
        int tight = 0;
        for (long seed = 0; seed < 2L * SEEDS; seed++) {
            SchedulingInstance instance = SumShops.tiny(seed).withPreemptive(preemptive);
            Optional<Rational> optimum = Runs.optimumIfFeasible(instance);
            if (optimum.isEmpty()) {
                continue;
            }
            Rational bound = Runs.bound("lagrangian", instance);
            assertThat(bound).as("%s", instance).isLessThanOrEqualTo(optimum.get());
            tight += bound.equals(optimum.get()) ? 1 : 0;
            Shop shop = Shop.of(instance);
            long cost = optimum.get().dividedBy(shop.costUnit()).longValueExact();
            SplittableRandom random = new SplittableRandom(seed);
            TimeGrid grid = TimeGrid.covering(shop, random.nextInt(80), 1 + random.nextInt(30));
            assertThat(ascend(ResourceDemand.mixed(shop, grid), cost))
                    .as("%s on %s", instance, grid)
                    .isLessThanOrEqualTo(cost);
        }
        assertThat(tight).isGreaterThan(SEEDS);
    }

    /** Each job alone meets its deadline, and the three need five ticks more than there is. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refutesDeadlinesThatOverloadAPool(boolean preemptive) {
        SchedulingInstance instance = Shops.of("1+1", "30 | 1 ~2 !88", "30 | 1 ~2 !88", "30 | 1 ~2 !88", "50 | 50")
                .withPreemptive(preemptive);
        assertThat(Runner.bound("lagrangian", new LagrangianBound(), instance, Runs.SETTINGS)
                        .status())
                .isEqualTo(Status.INFEASIBLE);
    }

    private static long ascend(ResourceDemand demand, long optimum) {
        LagrangianRelaxation relaxation = new LagrangianRelaxation(demand);
        ResidualProblem whole = new ResidualProblem(demand);
        float[][] prices = new float[demand.pools.count()][demand.grid.cells()];
        SubgradientAscent ascent =
                new SubgradientAscent(relaxation, whole, prices, optimum + 2, new StepRule(1, 0.2, 0.95));

        for (int step = 0; step < 150 && !ascent.finished(); step++) {
            ascent.step();
        }
        return ascent.bound();
    }

    @Test
    void pricesOfACoarseGridAreWorthMoreOnAFineOne() {
        SchedulingInstance instance = (SchedulingInstance)
                Tandem.generate("unrelated", Map.of("machines", "2+2", "jobs", "7", "times", "1..100000"));
        double[] bounds = new double[2];
        for (int revalued = 0; revalued < 2; revalued++) {
            int place = revalued;
            Runs.value(instance, run -> {
                Shop shop = run.shop();
                QuickStart.offerBest(shop, run);
                MultigridAscent ascent = new MultigridAscent(
                        run,
                        TimeGrid.makespan(run.best().orElseThrow()),
                        4096,
                        grid -> ResourceDemand.mixed(shop, grid),
                        timetable -> {});
                if (place == 1) {
                    ascent.revalueAsItGoes();
                }
                ascent.refine(coarse -> false);
                bounds[place] = shop.costUnit().times(run.lowerCost()).doubleValue();
            });
        }
        assertThat(bounds[1])
                .isBetween(1.005 * bounds[0], Runs.value("exact", instance).doubleValue());
    }

    @Test
    void losesLittleToTimesOfManyDigits() {
        SchedulingInstance instance = Shops.of(
                "2+1", "4000000000.000001 | 3000000000", "2000000000 | 5000000000.5", "6000000000 | 1000000000.25");
        Rational optimum = Runs.optimum(instance);
        assertThat(Runs.bound("lagrangian", instance)).isBetween(optimum.times(Rational.of(98, 100)), optimum);
    }

    @Test
    void knowsThatAJobCannotUseMoreMachinesThanThereAre() {
        String wide = "10 ".repeat(20) + "|";
        assertThat(Runs.bound("lagrangian", Shops.of("2+1", wide, wide, wide)))
                .isBetween(Rational.of(597), Rational.of(100 + 200 + 300));
    }

    /** The fluid phase has fewer parts than tasks, so parts and tasks are numbered differently after it. */
    @Test
    void takesEachJobsOwnTimesAfterAFluidPhase() {
        Shop shop = Shop.of(Shops.of("2+1", "9 9 9 9 |", "1 2 |"));
        ResidualProblem whole = new ResidualProblem(ResourceDemand.mixed(shop, TimeGrid.covering(shop, 20, 30)));
        assertThat(whole.end(0)).isEqualTo(18);
        assertThat(whole.end(1)).isEqualTo(2);
    }

    @Test
    void levelsLoadsOnlyAsFarAsTheTasksAllow() {
        assertThat(MachineLoads.of(Shop.of(Shops.of("3+1", "5 5 5 5 | 1")), 0, Stage.MAP))
                .containsExactly(10, 5, 5);
        assertThat(MachineLoads.of(Shop.of(Shops.of("3+1", "20 1 2 3 4 | 1")), 0, Stage.MAP))
                .containsExactly(20, 5, 5);
    }

    @Test
    void suggestsSchedulesNearTheBound() {
        for (RandomShops.Shape shape : RandomShops.Shape.values()) {
            SchedulingInstance instance =
                    RandomShops.of(3, shape, 25, true, true).withObjective(Objective.COMPLETION);
            Shop shop = Shop.of(instance);
            Solution solution = Runner.solve(
                    "lagrangian",
                    (given, run) -> LagrangianBound.boundAndSchedule(shop, new ShopRun(shop, run)),
                    instance,
                    Runs.SETTINGS);
            assertThat(solution.objective().orElseThrow())
                    .as("%s", shape)
                    .isLessThan(solution.lowerBound().orElseThrow().times(Rational.of(115, 100)));
        }
    }
}
