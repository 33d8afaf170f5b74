package tandem.exact.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.exact.PoorStart;
import tandem.flowshop.Probe;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.testing.ForwardingRun;
import tandem.testing.PruningContract;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** The passes that merge labels, against the pass that does not. */
class RelaxationTest extends PruningContract {
    @Override
    protected Known known(long seed) {
        SchedulingInstance instance = Batches.of(seed + 1_000, 9 + (int) (seed % 4));
        return new Known(instance, optimum(instance));
    }

    @Override
    protected void search(ShopRun run) {
        Batches.searchWithMerges(run);
    }

    private static Rational optimum(Instance instance) {
        return Runs.value((SchedulingInstance) instance, run -> {
            run.offer(PoorStart.of(run.shop()));
            Batches.search(run);
        });
    }

    private static Instance fine(long seed) {
        boolean shared = seed % 2 == 0;
        return Tandem.generate(
                shared ? "shared" : "mapreduce",
                Map.of(
                        "machines",
                        shared ? "3" : "3+2",
                        "jobs",
                        shared ? "3" : "4",
                        "maps",
                        "3",
                        "reduces",
                        "2",
                        "times",
                        "1..100000",
                        "weights",
                        "1..3",
                        "seed",
                        "" + seed));
    }

    @Test
    void boundsTheOptimumAndSparesTheExactPassMostLabels() {
        long[] alone = {0};
        long[] after = {0};
        int below = 0;
        for (long seed = 0; seed < 4L * Runs.SCALE; seed++) {
            Instance instance = fine(seed);
            Rational optimum = optimum(instance);
            Rational[] relaxed = {optimum};
            Solution solution = Runs.solve(
                    Probe.of((shop, given) -> {
                        ShopRun run = new ShopRun(
                                shop, ForwardingRun.withFalseIncumbent(given.run(), optimum.plus(shop.costUnit())));
                        LayeredSearch search = new LayeredSearch(run);
                        search.run(Pass.relaxed(Integer.MAX_VALUE, 10_000, Long.MAX_VALUE));
                        relaxed[0] = run.run().lowerBound().orElseThrow();
                        after[0] -= search.expanded();
                        search.run(Pass.exact(Integer.MAX_VALUE));
                        after[0] += search.expanded();
                    }),
                    instance);
            Runs.solve(
                    Probe.of((shop, given) -> {
                        LayeredSearch search = new LayeredSearch(new ShopRun(
                                shop, ForwardingRun.withFalseIncumbent(given.run(), optimum.plus(shop.costUnit()))));
                        search.run(Pass.exact(Integer.MAX_VALUE));
                        alone[0] += search.expanded();
                    }),
                    instance);

            Runs.assertProves(solution, Optional.of(optimum), instance);
            assertThat(relaxed[0]).isLessThanOrEqualTo(optimum);
            below += relaxed[0].isBelow(optimum) ? 1 : 0;
        }
        assertThat(below).as("relaxed passes that lost something").isPositive();
        assertThat(after[0]).isLessThan(alone[0] / 2);
    }

    /** The label's old bound would cut off continuations that only the merged label has. */
    @Test
    void aMergedLabelTakesTheLesserTimesAndALowerBound() {
        Jobs jobs = new Jobs(Shop.of(Shops.of("2+1", "101 200 | 300", "400 500 | 600")));
        MoneyGrid grid = new MoneyGrid(jobs);
        long[] first = {grid.money(5_000), 0, 100, 200, 300, 300};
        long[] near = {grid.money(4_997), 0, 103, 197, 300, 300};
        long[] far = {grid.money(5_000), 0, 106, 194, 300, 300};
        Front front = new Front(jobs, grid, Pass.relaxed(9, 5, Long.MAX_VALUE), jobs.start(), first, new float[0][]);
        List<Long> slacks = new ArrayList<>();
        Origin origin = new Origin() {
            @Override
            public Trail trail() {
                throw new AssertionError("A merged label stands for no schedule.");
            }

            @Override
            public int node() {
                return Relaxation.START;
            }

            @Override
            public void link(int from, int to, long slack) {
                slacks.add(slack);
            }
        };

        assertThat(Stream.of(first, near, far).map(label -> front.add(label, origin)))
                .containsExactly(1, 0, 1);

        long[] merged = new long[first.length];
        front.blocks().get(0).read(0, merged);
        assertThat(merged).containsExactly(grid.money(5_000 - 2 * 3), 0, 100, 197, 300, 300);
        assertThat(slacks).containsExactly(0L, 0L, 0L);
    }

    @Test
    void provesTheSameOnSeveralThreads() {
        for (long seed = 0; seed < 4L * Runs.SCALE; seed++) {
            Instance instance = fine(seed);
            Rational optimum = optimum(instance);
            Solution merged = Runner.solve(
                    "merges",
                    Probe.of((shop, run) -> search(new ShopRun(
                            shop, ForwardingRun.withFalseIncumbent(run.run(), optimum.plus(shop.costUnit()))))),
                    instance,
                    Runs.SETTINGS.withThreads(5));

            Runs.assertProves(merged, Optional.of(optimum), instance);
            Runs.assertProves(Runs.solve("mapreduce-dp", instance), Optional.of(optimum), instance);
        }
    }
}
