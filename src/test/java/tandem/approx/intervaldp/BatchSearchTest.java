package tandem.approx.intervaldp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tandem.approx.intervaldp.Batch.BatchSchedule;
import tandem.approx.intervaldp.Batch.Member;
import tandem.approx.intervaldp.IntervalLoad.Activity;
import tandem.problem.Objective;
import tandem.shop.JohnsonRule;
import tandem.testing.Runs;
import tandem.testing.Shops;

class BatchSearchTest {

    @Test
    void meetsExactlyTheDeadlinesThatBruteForceMeets() {
        int beyondTheListSchedule = 0;
        for (int seed = 0; seed < 100; seed++) {
            Batch batch = batch(seed, 0);
            long least = optimum(batch, Objective.MAKESPAN);
            assertThat(BatchSearch.endingBy(batch, least, () -> {}).map(BatchSchedule::makespan))
                    .contains(least);
            assertThat(BatchSearch.endingBy(batch, least - 1, () -> {})).isEmpty();
            if (batch.layOut(JohnsonRule.order(batch.map(), batch.reduce())).makespan() > least) {
                beyondTheListSchedule++;
            }
        }
        assertThat(beyondTheListSchedule).isGreaterThan(10);
    }

    @Test
    void findsTheLeastSumOfEndsIfItIsBelowTheCutoff() {
        for (int seed = 0; seed < 100; seed++) {
            Batch batch = batch(seed, seed % 3 * 5);
            long least = optimum(batch, Objective.COMPLETION);
            assertThat(BatchSearch.leastSumOfEnds(batch, Long.MAX_VALUE, () -> {})
                            .map(BatchSchedule::sumOfEnds))
                    .contains(least);
            assertThat(BatchSearch.leastSumOfEnds(batch, least, () -> {})).isEmpty();
        }
    }

    private static Batch batch(int seed, int latest) {
        SplittableRandom random = new SplittableRandom(seed);
        int jobs = 5;
        return new Batch(
                Collections.nCopies(jobs, new Member(0, 0, Activity.BOTH)),
                random.longs(jobs, 0, 7).toArray(),
                random.longs(jobs, 0, 7).toArray(),
                random.longs(jobs, 0, latest + 1).toArray(),
                random.nextInt(1, 4),
                random.nextInt(1, 3));
    }

    private static long optimum(Batch batch, Objective objective) {
        String[] jobs = new String[batch.size()];
        Arrays.setAll(jobs, job -> batch.map()[job] + " | " + batch.reduce()[job] + " @" + batch.release()[job]);
        return Runs.optimum(Shops.of(batch.mapMachines() + "+" + batch.reduceMachines(), jobs)
                        .withObjective(objective))
                .longValueExact();
    }
}
