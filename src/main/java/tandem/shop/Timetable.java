package tandem.shop;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.Stage;

/**
 * A non-preemptive schedule in ticks: a machine and a start for each task of a {@link Shop}. The arrays are not copied,
 * so whoever hands them over stops changing them.
 *
 * @param shop the instance
 * @param machine each task's machine, below {@link Shop#usefulMachines}
 * @param start each task's start
 */
public record Timetable(Shop shop, int[] machine, long[] start) {
    /** Puts those first that miss the deadlines by least, and of those the cheapest. */
    public static final Comparator<Timetable> BEST_FIRST =
            Comparator.comparingDouble(Timetable::overrun).thenComparing(Timetable::cost);

    /**
     * Converts a valid schedule, keeping the order on each machine and starting every task as early as that allows, so
     * the cost does not rise. Identical machines are renumbered in order of first use. Returns nothing for a schedule
     * that preempts, is augmented, or idles for more ticks than a {@code long} holds.
     */
    public static Optional<Timetable> from(Shop shop, Schedule schedule) {
        if (schedule.augmented()) {
            return Optional.empty();
        }
        Map<String, Integer> jobs = shop.jobNumbers();
        int[] machine = new int[shop.tasks()];
        long[] first = new long[shop.tasks()];
        Map<Integer, Stretch> inParts = new HashMap<>();
        for (Piece piece : schedule.pieces()) {
            int task = shop.task(Objects.requireNonNull(jobs.get(piece.job())), piece.stage(), piece.task());
            if (task < 0 || piece.start().equals(piece.end())) {
                continue;
            }
            Stretch stretch = new Stretch(piece.start(), piece.end());
            if (!stretch.lasts(shop, task, piece.machine())) {
                stretch = inParts.merge(task, stretch, Stretch::with);
            }
            Rational tick = stretch.start().dividedBy(shop.tick()).floor();
            if (tick.isAbove(Rational.of(Long.MAX_VALUE / 2))) {
                return Optional.empty();
            }
            // No task is shorter than a tick, so rounding keeps the order on each machine and within each job.
            first[task] = tick.longValueExact();
            machine[task] = piece.machine();
        }
        if (!inParts.entrySet().stream()
                .allMatch(entry -> entry.getValue().lasts(shop, entry.getKey(), machine[entry.getKey()]))) {
            return Optional.empty();
        }
        int[] order = Sorting.byLong(shop.tasks(), task -> first[task]);
        renumber(shop, machine, order);
        return Optional.of(earliest(shop, machine, order));
    }

    /** The time from the first start to the last end of some pieces. */
    private record Stretch(Rational start, Rational end) {
        Stretch with(Stretch other) {
            return new Stretch(start.min(other.start), end.max(other.end));
        }

        boolean lasts(Shop shop, int task, int machine) {
            return end.minus(start).equals(shop.tick().times(shop.time(task, machine)));
        }
    }

    /** Renumbers identical machines in the order in which the given tasks first use them. */
    public static void renumber(Shop shop, int[] machine, int[] order) {
        Map<Integer, Integer> maps = new HashMap<>();
        Map<Integer, Integer> reduces = shop.shared() ? maps : new HashMap<>();
        for (int task : order) {
            Stage stage = shop.stage(task);
            Map<Integer, Integer> pool = stage == Stage.MAP ? maps : reduces;
            if (shop.identical(stage)) {
                machine[task] = pool.computeIfAbsent(machine[task], used -> pool.size());
            }
        }
    }

    /**
     * Starts each task, on its given machine, as early as the tasks before it in the order allow. The order lists every
     * task, and each job's maps before its reduces.
     */
    public static Timetable earliest(Shop shop, int[] machine, int[] taskOrder) {
        long[] free = new long[shop.resources()];
        long[] mapsEnd = new long[shop.jobs()];
        long[] start = new long[shop.tasks()];
        for (int task : taskOrder) {
            int job = shop.job(task);
            Stage stage = shop.stage(task);
            int resource = shop.resource(stage, machine[task]);
            start[task] = Math.max(free[resource], shop.ready(job, stage, mapsEnd[job]));
            free[resource] = start[task] + shop.time(task, machine[task]);
            if (stage == Stage.MAP) {
                mapsEnd[job] = Math.max(mapsEnd[job], free[resource]);
            }
        }
        return new Timetable(shop, machine, start);
    }

    public long end(int task) {
        return start[task] + shop.time(task, machine[task]);
    }

    /** Returns when a job's maps have all ended: its release if it has none. */
    public long mapsEnd(int job) {
        return lastEnd(job, Stage.MAP);
    }

    /** Returns when a job ends: its release if it has no work. */
    public long jobEnd(int job) {
        return lastEnd(job, Stage.REDUCE);
    }

    private long lastEnd(int job, Stage through) {
        long last = shop.release(job);
        for (int task = shop.firstTask(job, Stage.MAP); task < shop.endTask(job, through); task++) {
            last = Math.max(last, end(task));
        }
        return last;
    }

    /** Returns the exact cost, in the shop's units. */
    public Rational cost() {
        return shop.costFunction().of(shop.perJob(this::jobEnd).toArray());
    }

    /** Returns by about how many ticks the jobs miss their deadlines in all. It is 0 exactly if they meet them. */
    public double overrun() {
        double sum = 0;
        for (int job = 0; job < shop.jobs(); job++) {
            if (shop.deadline(job) < Shop.NEVER) {
                sum += (double) Math.max(0, jobEnd(job) - shop.deadline(job));
            }
        }
        return sum;
    }

    public Schedule toSchedule() {
        // A view, so that the pieces never all exist as objects at once.
        return Schedule.of(new AbstractList<>() {
            @Override
            public Piece get(int task) {
                return shop.piece(task, machine[task], start[task], end(task));
            }

            @Override
            public int size() {
                return shop.tasks();
            }
        });
    }
}
