package tandem.exact.enumeration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.ShopRun;

/**
 * Tries every list of tasks with machines, in which each task runs as early as those before it allow: after the last
 * task of its machine, or with preemption in whatever time they leave idle.
 *
 * <p>List the tasks of an optimal schedule by their ends. Running that list ends no task later; with preemption this is
 * because earliest deadline first meets any deadlines that one machine can meet. Repeat until nothing moves. So some
 * optimal list has its tasks in the order in which they end, ties by number, and only such lists are tried.
 */
final class TaskLists {
    private record TaskRun(int task, int machine, int resource, long start, long end) {}

    private static final long UNPLACED = -1;

    private final Shop shop;
    private final ShopRun run;
    private final long[] end;
    private final int[] tasksOn;
    private final List<TaskRun> slices = new ArrayList<>();
    /** The ends behind the last {@link #leastCost}. */
    private final long[] jobEnds;

    private final LeastCost best;

    TaskLists(Shop shop, ShopRun run) {
        this.shop = shop;
        this.run = run;
        end = new long[shop.tasks()];
        jobEnds = new long[shop.jobs()];
        best = new LeastCost(shop);
        tasksOn = new int[shop.resources()];
        Arrays.fill(end, UNPLACED);
    }

    /** Offers each improvement, and returns the least cost seen. */
    LeastCost enumerate() {
        extend(0, 0, -1);
        return best;
    }

    private void extend(int placed, long lastEnd, int lastTask) {
        double cost = leastCost(lastEnd);
        if (!best.beatenBy(cost, jobEnds) || run.stopped()) {
            return;
        }
        if (placed == shop.tasks()) {
            best.set(cost, jobEnds);
            offer();
        }
        for (int task = 0; task < shop.tasks(); task++) {
            if (end[task] == UNPLACED && mapsArePlaced(task)) {
                tryMachines(task, placed, task > lastTask ? lastEnd : lastEnd + 1);
            }
        }
    }

    private void tryMachines(int task, int placed, long leastEnd) {
        Stage stage = shop.stage(task);
        for (int machine = 0; machine < shop.usefulMachines(stage); machine++) {
            int resource = shop.resource(stage, machine);
            if (shop.time(task, machine) != Shop.FORBIDDEN) {
                int before = slices.size();
                end[task] = place(task, machine, resource);
                tasksOn[resource]++;
                if (end[task] >= leastEnd) {
                    extend(placed + 1, end[task], task);
                }
                tasksOn[resource]--;
                end[task] = UNPLACED;
                slices.subList(before, slices.size()).clear();
            }
            if (shop.identical(stage) && tasksOn[resource] == 0) {
                return; // The other unused machines are no different.
            }
        }
    }

    /** Adds the slices of a task and returns its end. */
    private long place(int task, int machine, int resource) {
        long now = ready(task);
        long left = shop.time(task, machine);
        while (left > 0) {
            TaskRun next = nextBusy(resource, now);
            long idle = next == null ? left : shop.preemptive() ? Math.min(left, next.start() - now) : 0;
            if (idle > 0) {
                slices.add(new TaskRun(task, machine, resource, now, now + idle));
                left -= idle;
            }
            now = next == null || left == 0 ? now + idle : next.end();
        }
        return now;
    }

    private @Nullable TaskRun nextBusy(int resource, long now) {
        TaskRun next = null;
        for (TaskRun slice : slices) {
            if (slice.resource() == resource && slice.end() > now && (next == null || slice.start() < next.start())) {
                next = slice;
            }
        }
        return next;
    }

    private boolean mapsArePlaced(int task) {
        if (shop.stage(task) == Stage.REDUCE) {
            int job = shop.job(task);
            for (int map = shop.firstTask(job, Stage.MAP); map < shop.endTask(job, Stage.MAP); map++) {
                if (end[map] == UNPLACED) {
                    return false;
                }
            }
        }
        return true;
    }

    private long ready(int task) {
        int job = shop.job(task);
        Stage stage = shop.stage(task);
        return shop.ready(job, stage, stage == Stage.MAP ? 0 : stageEnd(job, Stage.MAP, shop.release(job), 0));
    }

    /** Returns the cost if no unplaced task had to wait, except to end after the placed ones. Exact once all are. */
    private double leastCost(long lastEnd) {
        double cost = 0;
        for (int job = 0; job < shop.jobs(); job++) {
            long mapsEnd = stageEnd(job, Stage.MAP, shop.release(job), lastEnd);
            jobEnds[job] = stageEnd(job, Stage.REDUCE, shop.ready(job, Stage.REDUCE, mapsEnd), lastEnd);
            cost = best.withJob(cost, job, jobEnds[job]);
        }
        return cost;
    }

    private long stageEnd(int job, Stage stage, long ready, long lastEnd) {
        long last = ready;
        for (int task = shop.firstTask(job, stage); task < shop.endTask(job, stage); task++) {
            last = Math.max(last, end[task] == UNPLACED ? Math.max(lastEnd, ready + shop.time(task)) : end[task]);
        }
        return last;
    }

    private void offer() {
        run.run()
                .offer(Schedule.of(slices.stream()
                        .map(slice -> shop.piece(slice.task(), slice.machine(), slice.start(), slice.end()))
                        .toList()));
    }
}
