package tandem.exact.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.exact.PoorStart;
import tandem.flowshop.Probe;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.testing.ForwardingRun;
import tandem.testing.PruningContract;
import tandem.testing.Runs;

/** The passes that merge labels, against the pass that does not. */
class RelaxationTest extends PruningContract {
    @Override
    protected Known known(long seed) {
        SchedulingInstance instance = Batches.of(seed + 1_000, 12 + (int) (seed % 5));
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
                        "4",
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
