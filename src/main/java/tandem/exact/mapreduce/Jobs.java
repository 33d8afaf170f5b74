package tandem.exact.mapreduce;

import java.util.Arrays;
import java.util.stream.IntStream;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * A shop as the dynamic program reads it, with time counted from the common release.
 *
 * <p>It also lays out a <em>label</em>, the row of numbers that stands for a partial schedule: its bound, the cost of
 * its finished jobs, the map machines' clocks, the reduce machines' unless they are the same, the floor, and the
 * earliest end of each pending job. Each pool's clocks are sorted.
 */
final class Jobs {
    static final int BOUND = 0;
    static final int COST = 1;
    static final int MAPPERS = 2;

    final Shop shop;
    final int count;
    final boolean shared;
    final long[] weight;
    final Phase[] maps;
    final Phase[] reduces;
    /** For each job, the set of earlier jobs that equal it. */
    final int[] twins;
    /** Where each job's field begins in {@link Placed#open}, and after them the number of bits. */
    private final int[] field;

    private final int[] fieldMask;
    final int everyJob;
    final long longestTask;

    // Places in a label. The clocks end where the floor is.
    final int endOfMappers;
    final int reducers;
    final int floor;
    final int firstEnd;

    Jobs(Shop shop) {
        this.shop = shop;
        count = shop.jobs();
        shared = shop.shared();
        weight = shop.perJob(shop::weight).toArray();
        maps = phases(shop, Stage.MAP);
        reduces = phases(shop, Stage.REDUCE);
        twins = IntStream.range(0, count).map(this::earlierTwins).toArray();
        field = new int[count + 1];
        for (int job = 0; job < count; job++) {
            field[job + 1] = field[job] + width(shop, job);
        }
        fieldMask = IntStream.range(0, count)
                .map(job -> maps[job].all | reduces[job].all)
                .toArray();
        everyJob = (1 << count) - 1;
        longestTask = longestTask(shop);
        endOfMappers = MAPPERS + shop.usefulMachines(Stage.MAP);
        reducers = shared ? MAPPERS : endOfMappers;
        floor = MAPPERS + shop.resources();
        firstEnd = floor + 1;
    }

    /** Returns the most tasks that a job has in one stage. */
    static int width(Shop shop, int job) {
        return Math.max(shop.tasks(job, Stage.MAP), shop.tasks(job, Stage.REDUCE));
    }

    static long longestTask(Shop shop) {
        return IntStream.range(0, shop.tasks()).mapToLong(shop::time).max().orElse(0);
    }

    static long medianTask(Shop shop) {
        return IntStream.range(0, shop.tasks())
                .mapToLong(shop::time)
                .sorted()
                .skip(shop.tasks() / 2)
                .findFirst()
                .orElse(0);
    }

    private static Phase[] phases(Shop shop, Stage stage) {
        int[] longestFirst = shop.longestFirst();
        return IntStream.range(0, shop.jobs())
                .mapToObj(job -> new Phase(shop, longestFirst, job, stage))
                .toArray(Phase[]::new);
    }

    private int earlierTwins(int job) {
        return IntStream.range(0, job)
                .filter(other -> weight[other] == weight[job]
                        && Arrays.equals(maps[other].time, maps[job].time)
                        && Arrays.equals(reduces[other].time, reduces[job].time))
                .map(other -> 1 << other)
                .sum();
    }

    /** Returns the number of the reduces' pool. That of the maps is 0. */
    int reducePool() {
        return shared ? 0 : 1;
    }

    int pool(int clock) {
        return clock < endOfMappers ? 0 : 1;
    }

    long[] newLabel() {
        return new long[firstEnd + count];
    }

    /** Returns the state in which nothing is placed. */
    Placed start() {
        return new Placed(
                0,
                IntStream.range(0, count)
                        .mapToLong(job -> (long) maps[job].all << field[job])
                        .sum());
    }

    /** Returns a job's set in {@link Placed#open}. */
    int open(long open, int job) {
        return (int) (open >>> field[job]) & fieldMask[job];
    }

    /** Returns the jobs that have begun and have reduces left. */
    int pending(Placed state) {
        int pending = 0;
        for (int left = state.begun(); left != 0; left &= left - 1) {
            pending |= open(state.open(), Integer.numberOfTrailingZeros(left)) != 0 ? left & -left : 0;
        }
        return pending;
    }

    long withOpen(long open, int job, int set) {
        return open ^ (long) (open(open, job) ^ set) << field[job];
    }

    /** Returns a time before which a job that has some maps left starts no reduce. */
    long earliestBarrier(long[] label, int job, int set) {
        if (set == 0) {
            return label[floor];
        }
        long barrier = Math.max(label[floor], label[MAPPERS] + maps[job].span[set]);
        // The level to which the maps would fill the machines if they could be poured.
        long filled = label[MAPPERS] + maps[job].volume[set];
        int used = 1;
        while (MAPPERS + used < endOfMappers && filled > used * label[MAPPERS + used]) {
            filled += label[MAPPERS + used++];
        }
        return filled <= used * barrier ? barrier : (filled - 1) / used + 1;
    }

    /** Lets no reduce start before a time. Machines that run only reduces then idle until it. */
    void raiseFloor(long[] label, long time) {
        label[floor] = Math.max(label[floor], time);
        for (int clock = endOfMappers; clock < floor; clock++) {
            label[clock] = Math.max(label[clock], time);
        }
    }

    /** Moves a clock forward, keeps its pool sorted, and returns its new place. */
    int advance(long[] label, int clock, long time) {
        int end = clock < endOfMappers ? endOfMappers : floor;
        int place = clock;
        for (; place + 1 < end && label[place + 1] < time; place++) {
            label[place] = label[place + 1];
        }
        label[place] = time;
        return place;
    }
}
