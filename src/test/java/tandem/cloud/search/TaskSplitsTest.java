package tandem.cloud.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tandem.cloud.Clouds;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Market;
import tandem.problem.Cloud;
import tandem.problem.Rational;

class TaskSplitsTest {
    @Test
    void ranksTheTypesAnewForEachCountOfTasks() {
        // With t tasks the first type takes 16 + 8 / t seconds and the second 4 + 32 / t, so they change places at 2.
        Cloud cloud = Clouds.cloud(
                List.of(Clouds.type("cpu", 4, 4, 8, "1"), Clouds.type("net", 4, 1, 32, "1")),
                "0",
                "0",
                "0",
                Cloud.Transfer.TOTAL);
        CostModel request = new CostModel(new Market(cloud), Clouds.job("j", 16, 0, 32, 0, 8));
        ParetoFront front = new ParetoFront(request);

        new TaskSplits(request).list(new int[] {1, 1}, front);

        assertThat(front.points())
                .singleElement()
                .matches(fleet -> fleet.makespan().equals(Rational.of(12)));
    }
}
