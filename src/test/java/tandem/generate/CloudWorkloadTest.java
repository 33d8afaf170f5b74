package tandem.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tandem.cloud.Clouds;
import tandem.cloud.masa.Extremes;
import tandem.generate.CloudWorkload.BudgetLevel;
import tandem.generate.CloudWorkload.Deadline;
import tandem.generate.CloudWorkload.Size;
import tandem.generate.CloudWorkload.VmTypes;
import tandem.problem.BadInputException;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;

class CloudWorkloadTest {
    private static CloudInstance draw(Deadline deadline, BudgetLevel budget, long seed) {
        return new CloudWorkload(10, Size.MIXED, Rational.of(2), deadline, budget, VmTypes.PAPER)
                .generate("test", seed);
    }

    private static double[] deadlines(Deadline level) {
        return draw(level, BudgetLevel.NONE, 1).jobs().stream()
                .mapToDouble(job -> job.deadline().orElseThrow().doubleValue())
                .toArray();
    }

    @Test
    void aSeedGivesTheSameJobsAtEveryLevel() {
        List<CloudJob> uncapped = draw(Deadline.TIGHT, BudgetLevel.HIGH, 7).jobs().stream()
                .map(job -> job.withDeadline(Optional.empty()).withBudget(Optional.empty()))
                .toList();
        assertThat(draw(Deadline.NONE, BudgetLevel.NONE, 7).jobs()).isEqualTo(uncapped);
        assertThat(draw(Deadline.NONE, BudgetLevel.NONE, 8).jobs()).isNotEqualTo(uncapped);
    }

    @Test
    void theMixIsThreeShortThreeMediumAndFourLongJobsInTen() {
        List<CloudJob> jobs = draw(Deadline.NONE, BudgetLevel.NONE, 1).jobs();
        int[] factors = {1, 1, 1, 5, 5, 5, 10, 10, 10, 10};
        for (int index = 0; index < factors.length; index++) {
            assertThat(jobs.get(index).inputMb().doubleValue() / factors[index]).isBetween(204.0, 308.0);
        }
    }

    @Test
    void theLettersOfADeadlineGoWithTheSizes() {
        double[] medium = deadlines(Deadline.MEDIUM);
        Map<Deadline, double[]> factors = Map.of(
                Deadline.TIGHT, new double[] {0.5, 0.5, 0.5},
                Deadline.RELAXED, new double[] {1.5, 1.5, 1.5},
                Deadline.RMT, new double[] {1.5, 1, 0.5},
                Deadline.MTR, new double[] {1, 0.5, 1.5},
                Deadline.TRM, new double[] {0.5, 1.5, 1});
        factors.forEach((level, expected) -> {
            for (int size = 0; size < 3; size++) {
                assertThat(deadlines(level)[3 * size] / medium[3 * size] / expected[size])
                        .isBetween(0.9999, 1.0001);
            }
        });
    }

    @Test
    void theRangesAreThoseOfAllThatMasaTries() {
        // One mapper and one reducer take 12 + 12 s on one slot. Three of each take 4 + 4 s, but on two VMs.
        Cloud cloud = Cloud.of(List.of(Clouds.type("t", 2, 1, 1, "3600")));
        Extremes range = Extremes.of(cloud, Clouds.job("job", 0, 0, 12, 12, 3));
        assertThat(List.of(range.seconds().getMin(), range.seconds().getMax())).containsExactly(8.0, 24.0);
        assertThat(List.of(range.costs().getMin(), range.costs().getMax())).containsExactly(12.0, 32.0);
    }

    @Test
    void badArgumentsAreRefused() {
        assertThatThrownBy(() ->
                        new CloudWorkload(0, Size.LONG, Rational.ONE, Deadline.NONE, BudgetLevel.NONE, VmTypes.TABLE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("jobs");
        assertThatThrownBy(() ->
                        new CloudWorkload(1, Size.LONG, Rational.ZERO, Deadline.NONE, BudgetLevel.NONE, VmTypes.TABLE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("MIPS ratio");
    }
}
