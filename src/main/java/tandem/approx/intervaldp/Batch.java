package tandem.approx.intervaldp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import tandem.approx.intervaldp.IntervalLoad.Activity;
import tandem.flowshop.JobTypes;
import tandem.problem.Stage;
import tandem.shop.Sorting;

/**
 * The jobs of one interval, or of the tail, as a little shop of their own whose clock starts at 0. A task that runs
 * elsewhere has time 0. The arrays are indexed by a job's place in the batch.
 */
record Batch(List<Member> members, long[] map, long[] reduce, long[] release, int mapMachines, int reduceMachines) {
    /** A job of the instance, its type, and what it does in the batch. */
    record Member(int job, int type, Activity part) {}

    /** Where and when one stage's tasks run. A task of time 0 ends as soon as it is ready. */
    record Placement(int[] machine, long[] start, long[] end) {}

    /** A schedule of a batch. */
    record BatchSchedule(Batch batch, Placement maps, Placement reduces) {
        long makespan() {
            return Arrays.stream(reduces.end()).max().orElse(0);
        }

        long sumOfEnds() {
            return Arrays.stream(reduces.end()).sum();
        }
    }

    /** Returns the jobs of a load that follows a state. */
    static Batch of(RoundedInstance rounded, IntervalState state, IntervalLoad load) {
        JobTypes types = rounded.types();
        int[] nextRank = types.unpack(state.completed());
        int[] mapped = types.unpack(state.mapped());
        List<Member> members = new ArrayList<>();
        for (Activity part : Activity.values()) {
            if (part == Activity.BOTH) {
                nextRank = mapped;
            }
            for (int type = 0; type < types.size(); type++) {
                for (int copy = 0; copy < load.count(part, type); copy++) {
                    members.add(new Member(types.job(type, nextRank[type]++), type, part));
                }
            }
        }
        long origin = rounded.grid().point(state.interval());
        return new Batch(
                members,
                column(members, each -> each.part() == Activity.REDUCE_ONLY ? 0 : types.map(each.type())),
                column(members, each -> each.part() == Activity.MAP_ONLY ? 0 : types.reduce(each.type())),
                column(members, each -> Math.max(0, rounded.release(each.job()) - origin)),
                Math.min(rounded.machines(Stage.MAP), Math.max(1, members.size())),
                Math.min(rounded.machines(Stage.REDUCE), Math.max(1, members.size())));
    }

    private static long[] column(List<Member> members, ToLongFunction<Member> value) {
        return members.stream().mapToLong(value).toArray();
    }

    int size() {
        return members.size();
    }

    /** Returns the places of the jobs by a rising key, ties by place. */
    int[] by(IntToLongFunction key) {
        return Sorting.byLong(size(), key);
    }

    /** Gives each task, in its stage's order, to the machine that is free first. An order may omit empty tasks. */
    BatchSchedule layOut(int[] mapOrder, int[] reduceOrder) {
        Placement maps = place(map, release, mapMachines, mapOrder);
        return new BatchSchedule(this, maps, place(reduce, maps.end(), reduceMachines, reduceOrder));
    }

    /**
     * Runs the maps in an order and the reduces as they become ready. Of reduces that tie, one machine takes the
     * shortest, which costs no makespan, and several take the longest, which packs best.
     */
    BatchSchedule layOut(int[] mapOrder) {
        Placement maps = place(map, release, mapMachines, mapOrder);
        int[] reduceOrder = Sorting.by(
                size(),
                Comparator.<Integer>comparingLong(job -> maps.end()[job])
                        .thenComparingLong(job -> reduceMachines == 1 ? reduce[job] : -reduce[job]));
        return new BatchSchedule(this, maps, place(reduce, maps.end(), reduceMachines, reduceOrder));
    }

    private static Placement place(long[] time, long[] ready, int machines, int[] order) {
        Placement placement = new Placement(new int[time.length], ready.clone(), ready.clone());
        long[] free = new long[machines];
        Queue<Integer> pool = new PriorityQueue<>(Comparator.comparingLong(machine -> free[machine]));
        IntStream.range(0, machines).forEach(pool::add);
        for (int job : order) {
            if (time[job] > 0) {
                int machine = pool.remove();
                placement.machine()[job] = machine;
                placement.start()[job] = Math.max(free[machine], ready[job]);
                free[machine] = placement.start()[job] + time[job];
                placement.end()[job] = free[machine];
                pool.add(machine);
            }
        }
        return placement;
    }
}
