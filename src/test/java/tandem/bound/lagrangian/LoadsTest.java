package tandem.bound.lagrangian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tandem.exact.PoorStart;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Timetable;
import tandem.testing.RandomShops;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** Judges the two arguments from loads by schedules that exist. */
class LoadsTest {
    @Test
    void noAssignmentIsMoreEvenThanTheLevelledLoads() {
        SplittableRandom random = new SplittableRandom(1);
        for (int draw = 0; draw < 150 * Runs.SCALE; draw++) {
            int machines = 2 + random.nextInt(3);
            long[] times = random.longs(1 + random.nextInt(6), 1, 2 + random.nextInt(12))
                    .toArray();
            String job = Arrays.stream(times).mapToObj(Long::toString).collect(Collectors.joining(" ")) + " | 1";
            long[] levelled = MachineLoads.of(Shop.of(Shops.of(machines + "+1", job)), 0, Stage.MAP);
            Arrays.parallelPrefix(levelled, Long::sum);

            assertThat(levelled[levelled.length - 1])
                    .isGreaterThan(Arrays.stream(times).sum() - machines);
            assertThat(IntStream.range(0, (int) Math.pow(machines, times.length))
                            .mapToObj(assignment -> busiest(times, machines, assignment))
                            .allMatch(
                                    held -> IntStream.range(0, levelled.length).allMatch(k -> levelled[k] <= held[k])))
                    .as("%s on %d machines", job, machines)
                    .isTrue();
        }
    }

    /** Returns what the busiest machine holds, the two busiest and so on. Each digit of the assignment is a machine. */
    private static long[] busiest(long[] times, int machines, int assignment) {
        long[] loads = new long[machines];
        for (int task = 0, rest = assignment; task < times.length; task++, rest /= machines) {
            loads[rest % machines] -= times[task];
        }
        Arrays.sort(loads);
        long[] held = new long[machines];
        Arrays.setAll(held, k -> (k == 0 ? 0 : held[k - 1]) - loads[k]);
        return held;
    }

    @Test
    void windowsThatEndAtTheStartsOfAScheduleAreNotOverloaded() {
        int tight = 0;
        int cases = 300 * Runs.SCALE;
        for (int seed = 0; seed < cases; seed++) {
            Timetable timetable = PoorStart.of(Shop.of(RandomShops.any(seed).withPreemptive(false)));
            int step = 1 + seed % 3;
            assertThat(overloaded(timetable, step, 0)).as("seed %d", seed).isFalse();
            tight += overloaded(timetable, step, step) ? 1 : 0;
        }
        assertThat(tight).as("schedules that a cell less rules out").isGreaterThan(cases / 4);
    }

    private static boolean overloaded(Timetable timetable, int step, int sooner) {
        Shop shop = timetable.shop();
        TimeGrid grid = new TimeGrid(shop.firstRelease(), step, (int) (TimeGrid.makespan(timetable) / step) + 2);
        ResourceDemand demand = ResourceDemand.rigid(shop, grid);
        StartWindows windows = new StartWindows(demand);
        for (int task = 0; task < shop.tasks(); task++) {
            long last = Math.floorDiv(timetable.start()[task] - sooner - grid.origin(), step);
            windows.set(demand.firstOption(task), 0, (int) last);
        }
        return new WindowLoads(demand, windows).overloaded(new ResidualProblem(demand));
    }
}
