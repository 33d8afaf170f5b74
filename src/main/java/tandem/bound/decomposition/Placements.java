package tandem.bound.decomposition;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import tandem.engine.FixedPoint;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * One machine's variables of the time-indexed model, numbered by start, with their multipliers. Ticks count from the
 * first release, and every time is cut to the last tick, where tasks need no machine.
 */
final class Placements {
    /** In place of {@link #ready}, for a job's last task. */
    static final int LAST = -1;

    final Shop shop;
    final Stage stage;
    final int machine;
    final int lastTick;
    final int[] job;
    final int[] start;
    final int[] end;

    /** The tick from which the job's reduce may start, or {@link #LAST}. */
    final int[] ready;

    /** What the job costs if this is its last task, as a {@link FixedPoint} length, and otherwise 0. */
    final long[] cost;

    /** What the job pays the machine. It stays 0 on the last tick. */
    final long[] multiplier;

    private final LongUnaryOperator lengthOfCost;
    private final int[] firstAt;

    private Placements(
            Shop shop, Stage stage, int machine, int lastTick, LongUnaryOperator lengthOfCost, int[] job, int[] start) {
        this.shop = shop;
        this.stage = stage;
        this.machine = machine;
        this.lastTick = lastTick;
        this.lengthOfCost = lengthOfCost;
        this.job = job;
        this.start = start;
        end = new int[job.length];
        ready = new int[job.length];
        cost = new long[job.length];
        multiplier = new long[job.length];
        firstAt = new int[lastTick + 2];
        long origin = shop.firstRelease();
        for (int each = 0; each < job.length; each++) {
            long uncut = start[each] + shop.time(shop.firstTask(job[each], stage), machine);
            boolean last = stage == Stage.REDUCE || shop.tasks(job[each], Stage.REDUCE) == 0;
            end[each] = (int) Math.min(lastTick, uncut);
            ready[each] = last ? LAST : (int) Math.min(lastTick, uncut + shop.shuffle(job[each]));
            cost[each] = last ? lengthOfCost.applyAsLong(shop.costFunction().ofJob(job[each], origin + uncut)) : 0;
            firstAt[start[each] + 1]++;
        }
        Arrays.parallelPrefix(firstAt, Integer::sum);
    }

    /** Returns every placement on a machine. The last tick must not be before a release. */
    static Placements all(Shop shop, Stage stage, int machine, int lastTick, LongUnaryOperator lengthOfCost) {
        int[] allowed = IntStream.range(0, shop.jobs())
                .filter(job -> shop.tasksOf(job, stage).anyMatch(task -> shop.time(task, machine) != Shop.FORBIDDEN))
                .toArray();
        long origin = shop.firstRelease();
        IntArrayList jobs = new IntArrayList();
        IntArrayList starts = new IntArrayList();
        for (int tick = 0; tick <= lastTick; tick++) {
            for (int job : allowed) {
                if (tick == lastTick || origin + tick >= shop.ready(job, stage, 0)) {
                    jobs.add(job);
                    starts.add(tick);
                }
            }
        }
        return new Placements(shop, stage, machine, lastTick, lengthOfCost, jobs.toIntArray(), starts.toIntArray());
    }

    /** Returns those whose numbers pass a test. */
    Placements filter(IntPredicate test) {
        int[] kept = IntStream.range(0, count()).filter(test).toArray();
        Placements fewer = new Placements(
                shop,
                stage,
                machine,
                lastTick,
                lengthOfCost,
                Arrays.stream(kept).map(each -> job[each]).toArray(),
                Arrays.stream(kept).map(each -> start[each]).toArray());
        Arrays.setAll(fewer.multiplier, each -> multiplier[kept[each]]);
        return fewer;
    }

    int count() {
        return job.length;
    }

    /** Returns how many need the machine. They come first. */
    int occupying() {
        return firstAt[lastTick];
    }

    /** Returns the first placement that starts at a tick or later. */
    int firstAt(int tick) {
        return firstAt[tick];
    }
}
