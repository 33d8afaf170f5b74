package tandem.bound.combinatorial;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Sorting;
import tandem.shop.StageSpans;

/**
 * A pool relaxed to one preemptive machine that is as fast as all of its machines together. Each job brings a volume of
 * work that may start at its head, and needs its tail after that. Any real schedule of the pool can be replayed here
 * with the same ends, by time-sharing.
 */
final class FastMachine {
    /** Hears of each uninterrupted run of a job. */
    interface Listener {
        /**
         * The run starts at {@code tick + offset / speed}, where the offset is below the speed, and does {@code work}.
         * The job then has {@code left} to do.
         */
        void ran(int job, long tick, long offset, long work, long left);
    }

    private final Shop shop;
    private final Stage first;
    private final Stage last;
    private final long[] head;
    private final long[] volume;
    private final int[] byHead;

    /** Takes the work of the stages from first to last, which one pool must run. */
    FastMachine(Shop shop, Stage first, Stage last, IntToLongFunction head) {
        this(shop, first, last, head, job -> true);
    }

    private FastMachine(Shop shop, Stage first, Stage last, IntToLongFunction head, IntPredicate kept) {
        this.shop = shop;
        this.first = first;
        this.last = last;
        this.head = shop.perJob(head).toArray();
        volume = new long[shop.jobs()];
        Arrays.setAll(volume, job -> !kept.test(job) ? 0 : first == last ? shop.volume(job, first) : shop.volume(job));
        byHead = Arrays.stream(Sorting.byLong(shop.jobs(), job -> this.head[job]))
                .filter(job -> volume[job] > 0)
                .toArray();
    }

    /** Returns the relaxation of each stage and, on shared machines, that of both together, for some jobs' work. */
    static List<FastMachine> relaxations(Shop shop, StageSpans spans, IntPredicate kept) {
        List<FastMachine> machines = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            machines.add(new FastMachine(shop, stage, stage, job -> spans.head(job, stage), kept));
        }
        if (shop.shared()) {
            machines.add(new FastMachine(shop, Stage.MAP, Stage.REDUCE, shop::release, kept));
        }
        return machines;
    }

    int speed() {
        return shop.machines(first);
    }

    /** Returns the jobs that have work here, by rising head. */
    int[] jobs() {
        return byHead;
    }

    long head(int job) {
        return head[job];
    }

    long volume(int job) {
        return volume[job];
    }

    long tail(int job, StageSpans spans) {
        return spans.tail(job, last);
    }

    /** Returns the job's tasks that run here. */
    IntStream tasks(int job) {
        return IntStream.range(shop.firstTask(job, first), shop.endTask(job, last));
    }

    /** Returns the first whole tick by which a run has ended. */
    long endTick(long tick, long offset, long work) {
        return tick + StageSpans.divideUp(offset + work, speed());
    }

    /** Always runs the job with the least work left, which makes the k-th end as early as it can be, for every k. */
    void runShortestFirst(Listener listener) {
        long[] left = volume.clone();
        run(left, job -> left[job], listener);
    }

    /** Always runs the available job with the least key. */
    void run(IntToLongFunction key, Listener listener) {
        run(volume.clone(), key, listener);
    }

    private void run(long[] left, IntToLongFunction key, Listener listener) {
        long[] keys = new long[left.length];
        IntPriorityQueue waiting = new IntHeapPriorityQueue(
                (one, other) -> keys[one] != keys[other] ? Long.compare(keys[one], keys[other]) : one - other);
        int speed = speed();
        long tick = 0;
        long offset = 0;
        int next = 0;
        while (next < byHead.length || !waiting.isEmpty()) {
            if (waiting.isEmpty() && head[byHead[next]] > tick) {
                tick = head[byHead[next]];
                offset = 0;
            }
            while (next < byHead.length && head[byHead[next]] <= tick) {
                keys[byHead[next]] = key.applyAsLong(byHead[next]);
                waiting.enqueue(byHead[next++]);
            }
            int job = waiting.dequeueInt();
            long work = left[job];
            // Comparing ticks, not work, keeps time × speed from overflowing.
            if (next < byHead.length && head[byHead[next]] < endTick(tick, offset, work)) {
                work = (head[byHead[next]] - tick) * speed - offset;
            }
            left[job] -= work;
            if (left[job] > 0) {
                keys[job] = key.applyAsLong(job);
                waiting.enqueue(job);
            }
            listener.ran(job, tick, offset, work, left[job]);
            tick += (offset + work) / speed;
            offset = (offset + work) % speed;
        }
    }
}
