package tandem.model.cp;

import java.util.Arrays;
import java.util.stream.IntStream;
import tandem.model.JobWindows;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Timetable;

/**
 * A known schedule, preemptive or not, as far as the models' variables see it.
 *
 * @param shop the instance
 * @param machine each task's machine
 * @param end when each task ends
 */
record Hint(Shop shop, int[] machine, long[] end) {
    static Hint of(Timetable timetable) {
        long[] end = IntStream.range(0, timetable.shop().tasks())
                .mapToLong(timetable::end)
                .toArray();
        return new Hint(timetable.shop(), timetable.machine(), end);
    }

    long time(int task) {
        return shop.time(task, machine[task]);
    }

    /** Returns when a task starts, if it is not interrupted. */
    long start(int task) {
        return end[task] - time(task);
    }

    /** Returns when a job's stage may start. */
    long ready(int job, Stage stage) {
        return stage == Stage.MAP ? shop.release(job) : shop.ready(job, stage, end(job, Stage.MAP));
    }

    /** Returns when a job has ended a stage: when that may start, if it is empty. */
    long end(int job, Stage stage) {
        return Arrays.stream(end, shop.firstTask(job, stage), shop.endTask(job, stage))
                .max()
                .orElseGet(() -> ready(job, stage));
    }

    long jobEnd(int job) {
        return end(job, Stage.REDUCE);
    }

    boolean meetsDeadlines() {
        return JobWindows.meetsDeadlines(shop, this::jobEnd);
    }

    long cost() {
        return shop.costFunction().of(shop.perJob(this::jobEnd).toArray()).longValueExact();
    }
}
