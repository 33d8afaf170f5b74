package tandem.shop;

import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import tandem.problem.Stage;

/**
 * Turns an order of jobs into a schedule: job by job, longest task first, each after the last task of the machine where
 * it ends soonest. Among identical machines that tie it takes the one that has been idle least, which keeps the early
 * ones for later jobs.
 */
public final class ListScheduler {
    /** In place of a machine, leaves the choice to the scheduler. */
    public static final int ANY = -1;

    private final Shop shop;
    private final int[] machine;
    private final long[] start;
    private final long[] free;
    private final NavigableSet<FreeMachine> mapPool = new TreeSet<>();
    private final NavigableSet<FreeMachine> reducePool;

    private ListScheduler(Shop shop) {
        this.shop = shop;
        machine = new int[shop.tasks()];
        start = new long[shop.tasks()];
        free = new long[shop.resources()];
        reducePool = shop.shared() ? mapPool : new TreeSet<>();
        for (Stage stage : Stage.values()) {
            for (int index = 0; index < shop.usefulMachines(stage); index++) {
                pool(stage).add(new FreeMachine(0, index));
            }
        }
    }

    /** Schedules every job, in the given order. It takes O(log machines) a task on identical machines. */
    public static Timetable schedule(Shop shop, int[] jobOrder) {
        ListScheduler scheduler = new ListScheduler(shop);
        for (int job : jobOrder) {
            long mapsEnd = scheduler.place(job, Stage.MAP, shop.release(job));
            scheduler.place(job, Stage.REDUCE, shop.ready(job, Stage.REDUCE, mapsEnd));
        }
        return new Timetable(shop, scheduler.machine, scheduler.start);
    }

    /**
     * Schedules single tasks in the given order, in which each job's maps precede its reduces. A task of an unrelated pool
     * goes to its given machine, unless that is {@link #ANY}.
     */
    public static Timetable schedule(Shop shop, int[] taskOrder, int[] machineOfTask) {
        ListScheduler scheduler = new ListScheduler(shop);
        long[] mapsEnd = shop.perJob(shop::release).toArray();
        for (int task : taskOrder) {
            int job = shop.job(task);
            Stage stage = shop.stage(task);
            long ready = shop.ready(job, stage, mapsEnd[job]);
            long end = scheduler.append(task, machineOfTask[task], ready);
            if (stage == Stage.MAP) {
                mapsEnd[job] = Math.max(mapsEnd[job], end);
            }
        }
        return new Timetable(shop, scheduler.machine, scheduler.start);
    }

    private long place(int job, Stage stage, long ready) {
        int first = shop.firstTask(job, stage);
        long last = ready;
        for (int index : Sorting.byLong(shop.tasks(job, stage), each -> -shop.time(first + each))) {
            last = Math.max(last, append(first + index, ANY, ready));
        }
        return last;
    }

    private long append(int task, int given, long ready) {
        Stage stage = shop.stage(task);
        int chosen = shop.identical(stage)
                ? takeTightest(stage, ready)
                : given == ANY ? endingSoonest(shop, task, ready, free) : given;
        int resource = shop.resource(stage, chosen);
        machine[task] = chosen;
        start[task] = Math.max(ready, free[resource]);
        free[resource] = start[task] + shop.time(task, chosen);
        if (shop.identical(stage)) {
            pool(stage).add(new FreeMachine(free[resource], chosen));
        }
        return free[resource];
    }

    private int takeTightest(Stage stage, long ready) {
        NavigableSet<FreeMachine> pool = pool(stage);
        FreeMachine idle = pool.floor(new FreeMachine(ready, Integer.MAX_VALUE));
        FreeMachine chosen =
                idle == null ? pool.first() : Objects.requireNonNull(pool.ceiling(new FreeMachine(idle.time(), 0)));
        pool.remove(chosen);
        return chosen.machine();
    }

    /** Returns the unrelated machine on which a task ends soonest, given when each resource is free. */
    public static int endingSoonest(Shop shop, int task, long ready, long[] free) {
        Stage stage = shop.stage(task);
        int chosen = -1;
        long soonest = Long.MAX_VALUE;
        for (int index = 0; index < shop.machines(stage); index++) {
            long time = shop.time(task, index);
            long end = Math.max(ready, free[shop.resource(stage, index)]) + time;
            if (time != Shop.FORBIDDEN && end < soonest) {
                soonest = end;
                chosen = index;
            }
        }
        return chosen;
    }

    private NavigableSet<FreeMachine> pool(Stage stage) {
        return stage == Stage.MAP ? mapPool : reducePool;
    }
}
