package tandem.approx.intervaldp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.approx.intervaldp.Batch.BatchSchedule;
import tandem.approx.intervaldp.Batch.Member;
import tandem.approx.intervaldp.Batch.Placement;
import tandem.approx.intervaldp.IntervalLoad.Activity;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.ListScheduler;
import tandem.shop.Shop;
import tandem.shop.Sorting;
import tandem.shop.Timetable;
import tandem.solver.Explanation;

/** The schedule that the dynamic program found, on the true times: as it lies in the intervals, and left-shifted. */
final class IntervalSchedule {
    private final RoundedInstance rounded;
    private final Shop shop;
    /** The intervals, then the tail. Number t starts at point t of the grid. */
    private final List<BatchSchedule> layouts;

    private final int[] machine;
    /** In units. */
    private final long[] start;
    /** For each job, the number of the layout that completes it. */
    private final int[] completedIn;

    IntervalSchedule(RoundedInstance rounded, IntervalSearch.Result result) {
        this.rounded = rounded;
        shop = rounded.shop();
        layouts = Stream.concat(result.intervals().stream(), Stream.of(result.tail()))
                .toList();
        machine = new int[shop.tasks()];
        start = new long[shop.tasks()];
        completedIn = new int[shop.jobs()];
        for (int interval = 0; interval < layouts.size(); interval++) {
            BatchSchedule layout = layouts.get(interval);
            Batch batch = layout.batch();
            place(interval, Stage.MAP, batch.map(), layout.maps());
            place(interval, Stage.REDUCE, batch.reduce(), layout.reduces());
        }
    }

    private void place(int interval, Stage stage, long[] time, Placement placement) {
        List<Member> members = layouts.get(interval).batch().members();
        for (int place = 0; place < time.length; place++) {
            if (time[place] > 0) {
                int job = members.get(place).job();
                int task = shop.firstTask(job, stage);
                machine[task] = placement.machine()[place];
                start[task] = rounded.grid().point(interval) + placement.start()[place];
                completedIn[job] = interval;
            }
        }
    }

    private long end(int task) {
        return start[task] + shop.time(task) * rounded.unitsPerTick();
    }

    /** Returns a job's end in units, or 0 if it has no work. */
    private long jobEnd(int job) {
        return shop.volume(job) > 0 ? end(shop.endTask(job, Stage.REDUCE) - 1) : 0;
    }

    Schedule unshifted() {
        return Schedule.of(IntStream.range(0, shop.tasks())
                .mapToObj(task -> new Piece(
                        shop.id(shop.job(task)),
                        shop.stage(task),
                        shop.indexInStage(task),
                        machine[task],
                        rounded.time(start[task]),
                        rounded.time(end(task))))
                .toList());
    }

    Rational unshiftedValue() {
        return rounded.value(shop.perJob(this::jobEnd).sum());
    }

    /**
     * Starts every task as early as it can, in the best of three orders. The first keeps each machine's sequence, so it
     * delays no job, even with releases. The others run job after job: by end, or by the interval of the end and then
     * shortest first, since the recurrence does not tell the jobs of an interval apart.
     */
    Timetable shifted() {
        int[] byStart = Sorting.byLong(shop.tasks(), task -> start[task]);
        Comparator<Integer> byInterval =
                Comparator.<Integer>comparingInt(job -> completedIn[job]).thenComparingLong(shop::volume);
        return Stream.of(
                        Timetable.earliest(shop, machine, byStart),
                        ListScheduler.schedule(shop, Sorting.byLong(shop.jobs(), this::jobEnd)),
                        ListScheduler.schedule(shop, Sorting.by(shop.jobs(), byInterval)))
                .min(Comparator.comparing(Timetable::cost))
                .orElseThrow();
    }

    /** Lists the jobs of each interval that has any, and of the tail. */
    Explanation explanation() {
        List<Rational> points = IntStream.range(0, layouts.size())
                .mapToObj(index -> rounded.time(rounded.grid().point(index)))
                .toList();
        List<List<String>> rows = new ArrayList<>();
        for (int interval = 0; interval < layouts.size(); interval++) {
            BatchSchedule layout = layouts.get(interval);
            boolean tail = interval == layouts.size() - 1;
            if (layout.batch().size() > 0) {
                Rational end =
                        tail ? points.get(interval).plus(rounded.time(layout.makespan())) : points.get(interval + 1);
                rows.add(List.of(
                        tail ? "tail" : Integer.toString(interval),
                        points.get(interval).toString(),
                        end.toString(),
                        jobs(layout, Activity.REDUCE_ONLY),
                        jobs(layout, Activity.BOTH),
                        jobs(layout, Activity.MAP_ONLY)));
            }
        }
        return new Explanation(
                List.of("interval", "from", "to", "reduce only", "map and reduce", "map only"), rows, points);
    }

    private String jobs(BatchSchedule layout, Activity part) {
        return layout.batch().members().stream()
                .filter(member -> member.part() == part)
                .map(member -> shop.id(member.job()))
                .collect(Collectors.joining(", "));
    }
}
