package tandem.exact.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.exact.mapreduce.Jobs.COST;
import static tandem.exact.mapreduce.Jobs.MAPPERS;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.flowshop.Probe;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Solver;
import tandem.testing.ForwardingRun;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** The conditions of the rules that a small search seldom needs. Its signatures, for one, settle nearly every pair of labels. */
class MoveRulesTest {
    private static final int LATEST = 12;

    /** Of these jobs the first two are pending, with both reduces left, and the third has not begun. */
    private static final Jobs JOBS = new Jobs(Shop.of(Shops.of("2+2", "1 | 1 1 *2", "1 | 1 1 *3", "1 1 | 1 *5")));

    @Test
    void theExcessIsTheMostThatAShiftedContinuationCanLose() {
        SplittableRandom random = new SplittableRandom(1);
        long open = JOBS.withOpen(JOBS.withOpen(JOBS.start().open(), 0, 0b11), 1, 0b11);
        Dominance dominance = new Dominance(JOBS, new Placed(0b11, open), label(random));
        for (int pair = 0; pair < 500 * Runs.SCALE; pair++) {
            long[] one = label(random);
            long[] other = label(random);
            long shift = LongStream.rangeClosed(-LATEST, LATEST)
                    .filter(ticks ->
                            IntStream.range(MAPPERS, JOBS.firstEnd).allMatch(at -> one[at] <= other[at] + ticks))
                    .findFirst()
                    .orElseThrow();
            long most = one[COST] - other[COST] + JOBS.weight[2] * shift;
            for (int job = 0; job < 2; job++) {
                int end = JOBS.firstEnd + job;
                most += JOBS.weight[job]
                        * LongStream.rangeClosed(0, 2 * LATEST)
                                .map(last -> Math.max(one[end], last + shift) - Math.max(other[end], last))
                                .max()
                                .orElseThrow();
            }
            assertThat(dominance.excess(one, 0, other, 0)).isEqualTo(most);
        }
    }

    private static long[] label(SplittableRandom random) {
        return random.longs(JOBS.newLabel().length, 0, LATEST).toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 | 1 1, 3 1 4 | 1 2, 2 2 | 4 2", "3 | 8, 3 2 | 5 4, 8 1 1 | 4"})
    void keepsTheFillersThatAnOptimumNeeds(String jobs) {
        SchedulingInstance instance = Shops.of("2", jobs.split(", "));
        Rational optimum = Runs.value("branch-and-bound", instance);
        Solver search = Probe.of((shop, run) -> Batches.search(
                new ShopRun(shop, ForwardingRun.withFalseIncumbent(run.run(), optimum.plus(shop.costUnit())))));
        Runs.assertProves(Runs.solve(search, instance), Optional.of(optimum), instance);
    }
}
