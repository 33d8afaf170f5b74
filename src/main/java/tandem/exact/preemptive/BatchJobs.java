package tandem.exact.preemptive;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import tandem.problem.Stage;
import tandem.shop.Shop;

/** A shop's jobs as the inner loops read them. Time counts from their common release, and a set of jobs is a bit mask. */
final class BatchJobs {
    /**
     * One stage.
     *
     * @param tasks by job, the shop's numbers of its tasks, longest first
     * @param times by job, place in that order and machine, a time or {@link Shop#FORBIDDEN}
     */
    record Pool(int machines, boolean identical, int[][] tasks, long[][][] times) {
        /** Returns how many of the first machines differ from each other. */
        int kinds() {
            return identical ? 1 : machines;
        }

        int kind(int machine) {
            return identical ? 0 : machine;
        }
    }

    final Shop shop;
    final int count;
    final Pool maps;
    final Pool reduces;
    final long[] weight;
    /** By reduce machine and job, the job's shortest reduce there, or {@link Long#MAX_VALUE} if it has none. */
    final long[][] shortestReduce;
    /** The jobs that have a task. The others end at once. */
    final long withWork;

    /** By job, the set of the equal job before it, which may be empty. */
    private final long[] twinBefore;

    BatchJobs(Shop shop) {
        this.shop = shop;
        count = shop.jobs();
        maps = pool(Stage.MAP);
        reduces = pool(Stage.REDUCE);
        weight = shop.perJob(shop::weight).toArray();
        withWork = shop.perJob(job -> shop.volume(job) > 0 ? 1L << job : 0).sum();
        shortestReduce = new long[reduces.machines][];
        Arrays.setAll(
                shortestReduce,
                machine -> shop.perJob(job -> Arrays.stream(reduces.times[job])
                                .mapToLong(times -> times[machine])
                                .filter(time -> time != Shop.FORBIDDEN)
                                .min()
                                .orElse(Long.MAX_VALUE))
                        .toArray());
        Map<List<Object>, Long> last = new HashMap<>();
        twinBefore = new long[count];
        for (int job = 0; job < count; job++) {
            List<Object> figures =
                    List.of(weight[job], Arrays.deepToString(maps.times[job]), Arrays.deepToString(reduces.times[job]));
            twinBefore[job] = Objects.requireNonNullElse(last.put(figures, 1L << job), 0L);
        }
    }

    private Pool pool(Stage stage) {
        int machines = shop.usefulMachines(stage);
        int[] longestFirst = shop.longestFirst();
        int[][] tasks = new int[count][];
        Arrays.setAll(
                tasks, job -> Arrays.copyOfRange(longestFirst, shop.firstTask(job, stage), shop.endTask(job, stage)));
        long[][][] times = new long[count][][];
        Arrays.setAll(
                times,
                job -> Arrays.stream(tasks[job])
                        .mapToObj(task -> IntStream.range(0, machines)
                                .mapToLong(machine -> shop.time(task, machine))
                                .toArray())
                        .toArray(long[][]::new));
        return new Pool(machines, shop.identical(stage), tasks, times);
    }

    /** Returns whether no equal job before this one is still open. */
    boolean hasItsTurn(int job, long open) {
        return (twinBefore[job] & open) == 0;
    }

    /** Returns whether a piece that decides its job's end goes before another in every optimal schedule. */
    static boolean outranks(long weight, long work, long otherWeight, long otherWork) {
        return weight >= otherWeight && work <= otherWork && (weight > otherWeight || work < otherWork);
    }

    /** Copies the map clocks, and sorts them if the machines are identical. */
    void order(long[] clocks, long[] copy) {
        System.arraycopy(clocks, 0, copy, 0, clocks.length);
        if (maps.identical && copy.length > 1) {
            Arrays.sort(copy);
        }
    }

    long weightOf(long set) {
        long sum = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            sum += weight[Long.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    /** Returns what the run's cost adds to the weighted sum of ends from the release on. */
    long offset() {
        return shop.firstRelease() * shop.totalWeight()
                - shop.costFunction().offset().longValueExact();
    }

    /** Returns a time before which a job's maps cannot end, given the machines' clocks: sorted, if they are identical. */
    long earliestBarrier(int job, long[] clocks) {
        long[][] times = maps.times[job];
        long barrier = 0;
        if (!maps.identical) {
            for (long[] task : times) {
                long soonest = Long.MAX_VALUE;
                for (int machine = 0; machine < task.length; machine++) {
                    if (task[machine] != Shop.FORBIDDEN) {
                        soonest = Math.min(soonest, clocks[machine] + task[machine]);
                    }
                }
                barrier = Math.max(barrier, soonest);
            }
            return barrier;
        }
        // Of the k longest maps two share a machine, or one has a machine that is not among the first k − 1.
        for (int task = 0; task < times.length; task++) {
            long apart = task < maps.machines ? clocks[task] : Long.MAX_VALUE;
            long together = task > 0 ? clocks[0] + times[task - 1][0] : Long.MAX_VALUE;
            barrier = Math.max(barrier, Math.min(apart, together) + times[task][0]);
        }
        return barrier;
    }
}
