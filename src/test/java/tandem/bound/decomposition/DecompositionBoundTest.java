package tandem.bound.decomposition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.bound.lagrangian.JobCosts;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Instance;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.solver.Solution;
import tandem.testing.RandomShops;
import tandem.testing.RandomShops.Shape;
import tandem.testing.Runs;

class DecompositionBoundTest {
    private static final int SEEDS = Runs.share(240 * Runs.SCALE);

    /** Returns four jobs under any of the sums, now and then with releases, weights and shuffles. */
    private static SchedulingInstance tiny(long seed, Shape shape) {
        SplittableRandom random = new SplittableRandom(seed);
        SchedulingInstance instance = RandomShops.of(seed, shape, 4, random.nextBoolean(), random.nextBoolean());
        List<Objective> sums = JobCosts.SUPPORT.objectives();
        return RandomShops.withDueDates(
                        random.nextInt(3) == 0 ? RandomShops.withShuffles(instance, seed) : instance, seed)
                .withObjective(sums.get(random.nextInt(sums.size())));
    }

    private static Instance unrelated(String machines, int jobs, long seed) {
        return Tandem.generate(
                "unrelated", Map.of("machines", machines, "jobs", "" + jobs, "times", "1..20", "seed", "" + seed));
    }

    @Tag("sweep")
    @Test
    void liesBetweenTheLagrangianBoundAndTheOptimum() {
        int tried = 0;
        int tight = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            SchedulingInstance instance = tiny(seed, Shape.UNRELATED);
            if (new DecompositionBound().objection(instance).isEmpty()) {
                Rational optimum = Runs.optimum(instance);
                Rational bound = Runs.bound("decomposition", instance);
                assertThat(bound).as("%s", instance).isBetween(Runs.bound("lagrangian", instance), optimum);
                tried++;
                tight += bound.equals(optimum) ? 1 : 0;
            }
        }
        assertThat(tight).isGreaterThan(tried * 9 / 10);
    }

    /** Poor prices with a small margin leave the optimum's placements out, and an early last tick cuts its tasks off. */
    @Tag("sweep")
    @Test
    void holdsForAnyPricesMarginAndLastTick() {
        int tight = 0;
        for (long seed = 0; seed < 2L * SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(~seed);
            SchedulingInstance instance = tiny(
                    seed,
                    List.of(Shape.FLOW_SHOP, Shape.FLEXIBLE, Shape.UNRELATED).get(random.nextInt(3)));
            Shop shop = Shop.of(instance);
            long optimum = Runs.optimum(instance).dividedBy(shop.costUnit()).longValueExact();
            long lastRelease = shop.perJob(shop::release).max().orElseThrow() - shop.firstRelease();
            double delay = Math.max(1, shop.costFunction().typicalDelay());
            double highestPrice = random.nextInt(3);
            RestrictedProblem problem = new RestrictedProblem(
                    shop,
                    (resource, tick) -> highestPrice * random.nextDouble(-0.1, 1),
                    (int) (lastRelease + random.nextLong(shop.horizon() + 1)),
                    delay * List.of(0.0, 0.5, 2.0, 100.0).get(random.nextInt(4)));
            long[] bound = {0};
            Runs.value(instance, run -> {
                MarginalAveraging ascent = new MarginalAveraging(run.run(), problem.machines);
                for (double temperature = 0.1; temperature > 0.001; temperature /= 3) {
                    ascent.cool(problem.length(temperature * delay));
                    IntStream.range(0, 12).forEach(sweep -> ascent.sweep());
                    bound[0] = Math.max(bound[0], problem.bound(ascent.bound()));
                    ascent.remember(random.nextInt(5), problem.length(delay * random.nextDouble(2)));
                }
                QuickStart.offerBest(shop, run);
            });
            assertThat(bound[0]).as("seed %s: %s", seed, instance).isLessThanOrEqualTo(optimum);
            tight += bound[0] == optimum ? 1 : 0;
        }
        assertThat(tight).isGreaterThan(SEEDS / 2);
    }

    @Test
    void aMachineEarnsAtLeastItsBestSequenceAndJustThatIfItRemembersAll() {
        int repeating = 0;
        for (long seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Shop shop = Shop.of(RandomShops.of(seed, Shape.UNRELATED, 5, false, false));
            Placements placements = Placements.all(shop, Stage.MAP, 0, 1 + random.nextInt(14), cost -> cost);
            Arrays.setAll(placements.multiplier, each -> random.nextInt(-5, 20));
            int[][] all = new int[placements.lastTick + 1][];
            int[][] some = new int[all.length][];
            Arrays.fill(all, new int[] {3, 0, 4, 1, 2});
            Arrays.setAll(some, tick -> random.ints(3, 0, 5).distinct().toArray());
            long best = bestSequence(placements, 0, 0);
            long forgetful = new MachineSubproblem(
                            placements, new NgGraph(placements, some, each -> random.nextInt(5) > 0))
                    .solve(Softmin.EXACT);
            assertThat(new MachineSubproblem(placements, new NgGraph(placements, all, each -> true))
                            .solve(Softmin.EXACT))
                    .isEqualTo(best)
                    .isLessThanOrEqualTo(forgetful);
            repeating += forgetful > best ? 1 : 0;
        }
        assertThat(repeating).isGreaterThan(10);
    }

    private static long bestSequence(Placements placements, int tick, int served) {
        return IntStream.range(placements.firstAt(tick), placements.occupying())
                .filter(each -> (served >> placements.job[each] & 1) == 0)
                .mapToLong(each -> placements.multiplier[each]
                        + bestSequence(placements, placements.end[each], served | 1 << placements.job[each]))
                .reduce(0, Math::max);
    }

    @Tag("sweep")
    @Test
    void closesMuchOfTheGapThatPricesLeave() {
        Rational gaps = Rational.ZERO;
        Rational left = Rational.ZERO;
        for (long seed = 0; seed < Runs.share(12); seed++) {
            Instance instance = unrelated("3+3", 12, seed);
            Solution optimum = Runs.solve("branch-and-bound", instance);
            Rational bound = Runs.bound("decomposition", instance);
            assertThat(bound).isLessThanOrEqualTo(optimum.lowerBound().orElseThrow());
            gaps = gaps.plus(optimum.upperBound().orElseThrow().minus(Runs.bound("lagrangian", instance)));
            left = left.plus(optimum.upperBound().orElseThrow().minus(bound));
        }
        assertThat(left.times(2)).isLessThan(gaps);
    }

    @Test
    void doesNotDependOnTheThreads() {
        Instance instance = unrelated("3+3", 20, 1);
        assertThat(Runner.bound("three", new DecompositionBound(), instance, Runs.SETTINGS.withThreads(3))
                        .lowerBound())
                .contains(Runs.bound("decomposition", instance));
    }

    @Test
    void saysThatFineTimesKeepItAtTheLagrangianBound() {
        Instance instance =
                Tandem.generate("unrelated", Map.of("machines", "2+2", "jobs", "4", "times", "1..10000000"));
        Solution solution = Runner.bound("decomposition", new DecompositionBound(), instance, Runs.SETTINGS);
        assertThat(solution.lowerBound()).contains(Runs.bound("lagrangian", instance));
        assertThat(solution.notes()).anyMatch(note -> note.contains("so it is the bound of lagrangian"));
    }
}
