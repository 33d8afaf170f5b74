package tandem.bound.lagrangian;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * The most even loads that one stage of one job can put on identical machines: in every schedule, preemptive or not,
 * the k busiest machines hold at least as much of the stage as the first k of these loads.
 */
final class MachineLoads {
    private MachineLoads() {}

    /** Returns the positive loads, largest first and rounded down. The stage has a task. */
    static long[] of(Shop shop, int job, Stage stage) {
        long[] times = shop.tasksOf(job, stage).mapToLong(shop::time).sorted().toArray();
        int machines = Math.min(times.length, shop.machines(stage));
        long[] shortest = new long[times.length + 1];
        for (int index = 0; index < times.length; index++) {
            shortest[index + 1] = shortest[index] + times[index];
        }
        long[] sums = new long[machines];
        int[] widths = new int[machines];
        int blocks = 0;
        long before = 0;
        for (int k = 1; k <= machines; k++) {
            int mostTasks = k * (times.length / machines) + Math.min(k, times.length % machines);
            long held = Math.max(shortest[mostTasks], shortest[times.length] - shortest[times.length - k]);
            sums[blocks] = held - before;
            widths[blocks++] = 1;
            before = held;
            // Sums of the k largest loads are concave in k, so a rise is levelled with what precedes it.
            while (blocks > 1 && sums[blocks - 1] / widths[blocks - 1] > sums[blocks - 2] / widths[blocks - 2]) {
                blocks--;
                sums[blocks - 1] += sums[blocks];
                widths[blocks - 1] += widths[blocks];
            }
        }
        return IntStream.range(0, blocks)
                .boxed()
                .flatMapToLong(block ->
                        LongStream.generate(() -> sums[block] / widths[block]).limit(widths[block]))
                .toArray();
    }
}
