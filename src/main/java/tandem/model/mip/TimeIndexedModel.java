package tandem.model.mip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.backend.LinearModel;
import tandem.model.JobWindows;
import tandem.model.MachinePool;
import tandem.model.ModelNames;
import tandem.problem.Stage;
import tandem.shop.CostFunction;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.StageSpans;
import tandem.shop.Support;
import tandem.shop.Timetable;
import tandem.text.Figures;

/**
 * Any non-preemptive shop, with a binary for "this task has started on this machine by this step". Identical machines
 * count as one with room for several tasks. Precedence holds step by step, which is what makes the LP strong.
 *
 * <p>On {@link Grid#EXACT} the model is exact. On any other grid it is a relaxation, whose points are not schedules.
 *
 * <p>A. A. B. Pritsker, L. J. Watters and P. M. Wolfe, "Multiproject scheduling with limited resources: a zero-one
 * programming approach", Management Science 16 (1969).
 *
 * <p>See models/time-indexed.md.
 */
public final class TimeIndexedModel implements MipFormulation {
    public static final Support SUPPORT = Support.GENERAL.without(Feature.PREEMPTION);

    /** The most variables that are worth handing to a solver. */
    public static final long MOST_VARIABLES = 300_000;

    /**
     * How time is counted. Starts and times are rounded down to whole steps, and whatever happens after the cutoff
     * counts as happening then, with no limit on machines.
     *
     * @param step the length of a step, in ticks
     * @param cutoff a time after every job's earliest end
     */
    public record Grid(long step, long cutoff) {
        public static final Grid EXACT = new Grid(1, Long.MAX_VALUE);

        long stepOf(long moment) {
            return Math.min(moment, cutoff) / step;
        }
    }

    /** Variables, numbered from {@code base}, for whether something has happened by each step from first to last. */
    private record StepVariables(int base, long first, long last) {
        /** Adds the term for a step: none before the first, and the last one's after it. */
        void addTo(LinearModel.Row row, long step, double coefficient) {
            if (step >= first) {
                row.plus(at(Math.min(step, last)), coefficient);
            }
        }

        int at(long step) {
            return base + (int) (step - first);
        }

        void happenAt(long step, double[] point) {
            Arrays.fill(point, at(Math.min(Math.max(step, first), last + 1)), at(last) + 1, 1);
        }

        StepVariables later(long steps) {
            return new StepVariables(base, first + steps, last + steps);
        }
    }

    /** One way to run a task. */
    private record TaskMode(int machine, StepVariables started, StepVariables ended) {}

    /** Variables for the step by which some tasks have all ended, each counted from a step that depends on its job. */
    private record Milestone(StepVariables passed, int[] tasks, IntToLongFunction origin) {}

    private final Shop shop;
    private final JobWindows windows;
    private final Grid grid;

    private final LinearModel model = new LinearModel("time_indexed");
    private final List<List<TaskMode>> modes = new ArrayList<>();
    private final List<Milestone> milestones = new ArrayList<>();

    /** Builds the model. Unless integral, it is the LP relaxation. */
    public TimeIndexedModel(Shop shop, JobWindows windows, Grid grid, boolean integral) {
        this.shop = shop;
        this.windows = windows;
        this.grid = grid;

        for (int task = 0; task < shop.tasks(); task++) {
            modes.add(startOnce(task, integral));
        }
        MachinePool.all(shop).forEach(this::limitBusyMachines);
        for (int job = 0; job < shop.jobs(); job++) {
            reduceAfterMaps(job);
        }
        if (shop.costFunction().isSum()) {
            IntStream.range(0, shop.jobs()).forEach(this::chargeJob);
        } else {
            chargeLargest();
        }
        MipFormulation.ruleOutHopelessJobs(model, windows);
    }

    /** Returns about how many variables the model has. */
    public static double variables(Shop shop, JobWindows windows, Grid grid) {
        double count = 0;
        for (int task = 0; task < shop.tasks(); task++) {
            Stage stage = shop.stage(task);
            long steps = grid.stepOf(windows.latestEnd(task) - shop.time(task))
                    - grid.stepOf(windows.earliestStart(task))
                    + 1;
            count += (double) steps * (shop.identical(stage) ? 1 : shop.machines(stage));
        }
        // A job may also have a variable for each step at which it can end.
        for (int job = 0; job < shop.jobs(); job++) {
            count += (double) (grid.stepOf(windows.latestEnd(job, Stage.REDUCE))
                    - grid.stepOf(windows.spans().earliestEnd(job)));
        }
        return count;
    }

    private List<TaskMode> startOnce(int task, boolean integral) {
        Stage stage = shop.stage(task);
        List<TaskMode> choices = new ArrayList<>();
        LinearModel.Row once = model.row("once_" + ModelNames.task(shop, task));
        for (int machine = 0; machine < (shop.identical(stage) ? 1 : shop.machines(stage)); machine++) {
            if (windows.fits(task, machine)) {
                long time = shop.time(task, machine);
                String name = ModelNames.task(shop, task) + (shop.identical(stage) ? "" : "_on" + machine);
                StepVariables started = new StepVariables(
                        model.variableCount(),
                        grid.stepOf(windows.earliestStart(task)),
                        grid.stepOf(windows.latestEnd(task) - time));
                for (long step = started.first(); step <= started.last(); step++) {
                    int variable = MipFormulation.indicator(model, "started_" + name + "_by" + step, integral);
                    if (step > started.first()) {
                        model.row("stays_" + name + "_at" + step)
                                .plus(variable, 1)
                                .plus(variable - 1, -1)
                                .atLeast(0);
                    }
                }
                started.addTo(once, started.last(), 1);
                choices.add(new TaskMode(machine, started, started.later(time / grid.step())));
            }
        }
        once.equalTo(1);
        return choices;
    }

    private void limitBusyMachines(MachinePool pool) {
        Map<Integer, List<TaskMode>> byMachine = Arrays.stream(pool.tasks())
                .boxed()
                .flatMap(task -> modes.get(task).stream())
                .collect(Collectors.groupingBy(TaskMode::machine, TreeMap::new, Collectors.toList()));
        byMachine.forEach((machine, users) -> {
            String name = "busy_" + pool.name() + (pool.identical() ? "" : machine) + "_at";
            // The count of busy machines rises only where a task can start.
            NavigableMap<Long, LinearModel.Row> rows = new TreeMap<>();
            for (TaskMode mode : users) {
                for (long step = mode.started().first(); step <= mode.started().last(); step++) {
                    rows.computeIfAbsent(step, key -> model.row(name + key));
                }
            }
            rows.remove(grid.stepOf(grid.cutoff()));
            for (TaskMode mode : users) {
                rows.subMap(mode.started().first(), mode.ended().last()).forEach((step, row) -> {
                    mode.started().addTo(row, step, 1);
                    mode.ended().addTo(row, step, -1);
                });
            }
            rows.values().forEach(row -> row.atMost(pool.identical() ? pool.machines() : 1));
        });
    }

    private void reduceAfterMaps(int job) {
        if (shop.tasks(job, Stage.MAP) == 0 || shop.tasks(job, Stage.REDUCE) == 0) {
            return;
        }
        int firstReduce = shop.firstTask(job, Stage.REDUCE);
        long first = grid.stepOf(windows.earliestStart(firstReduce));
        long last = grid.stepOf(windows.latestEnd(job, Stage.MAP) + shop.shuffle(job));
        long lag = shop.shuffle(job) / grid.step();
        List<StepVariables> shuffled = later(
                allEnded(ModelNames.phase(job, Stage.MAP), tasks(job, Stage.MAP), unused -> 0, first - lag, last - lag),
                lag);
        for (int task = firstReduce; task < shop.endTask(job, Stage.REDUCE); task++) {
            List<StepVariables> started =
                    modes.get(task).stream().map(TaskMode::started).toList();
            notBefore("precedence_" + ModelNames.task(shop, task), started, shuffled, first, last);
        }
    }

    private int[] tasks(int job, Stage stage) {
        return shop.tasksOf(job, stage).toArray();
    }

    /** Returns variables whose sum says whether some tasks have ended, for the steps from first until last. */
    private List<StepVariables> allEnded(String name, int[] tasks, IntToLongFunction origin, long first, long last) {
        if (tasks.length == 1) {
            return ended(tasks[0], origin);
        }
        StepVariables passed = new StepVariables(model.variableCount(), first, last - 1);
        for (long step = first; step < last; step++) {
            model.continuous("ended_" + name + "_by" + step, 0, 1);
        }
        milestones.add(new Milestone(passed, tasks, origin));
        for (int task : tasks) {
            notBefore(
                    "ends_" + name + "_after_" + ModelNames.task(shop, task),
                    List.of(passed),
                    ended(task, origin),
                    first,
                    last);
        }
        return List.of(passed);
    }

    private List<StepVariables> ended(int task, IntToLongFunction origin) {
        return later(modes.get(task).stream().map(TaskMode::ended).toList(), -origin.applyAsLong(shop.job(task)));
    }

    private static List<StepVariables> later(List<StepVariables> all, long steps) {
        return all.stream().map(each -> each.later(steps)).toList();
    }

    private void notBefore(String name, List<StepVariables> later, List<StepVariables> earlier, long first, long last) {
        for (long step = first; step < last; step++) {
            LinearModel.Row row = model.row(name + "_at" + step);
            for (StepVariables steps : later) {
                steps.addTo(row, step, 1);
            }
            for (StepVariables steps : earlier) {
                steps.addTo(row, step, -1);
            }
            row.atMost(0);
        }
    }

    private void chargeJob(int job) {
        CostFunction costs = shop.costFunction();
        int[] tasks = tasks(job, shop.tasks(job, Stage.REDUCE) > 0 ? Stage.REDUCE : Stage.MAP);
        long alone = windows.spans().earliestEnd(job);
        long latest = tasks.length == 0 ? alone : windows.latestEnd(job, Stage.REDUCE);
        // Only the ends between which the job's cost changes need variables.
        if (costs.aggregate() == CostFunction.Aggregate.LATE_WEIGHT) {
            latest = Math.max(alone, Math.min(latest, shop.due(job) + 1));
        }
        long earliest = Math.max(alone, Math.min(latest, costs.origin(job)));
        charge(ModelNames.job(job), tasks, unused -> 0, earliest, latest, end -> costs.ofJob(job, end));
    }

    private void chargeLargest() {
        CostFunction costs = shop.costFunction();
        charge(
                "all",
                IntStream.range(0, shop.tasks())
                        .filter(task -> windows.mayCost(shop.job(task)))
                        .toArray(),
                job -> StageSpans.divideUp(costs.origin(job), grid.step()),
                costs.of(windows.spans().earliestEnds()).longValueExact(),
                costs.of(shop.perJob(job -> windows.latestEnd(job, Stage.REDUCE))
                                .toArray())
                        .longValueExact(),
                excess -> excess);
    }

    /** Charges the cost of the latest end of some tasks, and refunds each step by which they have all ended. */
    private void charge(
            String name, int[] tasks, IntToLongFunction origin, long earliest, long latest, LongUnaryOperator cost) {
        // Whichever task ends last, rounding its time down took off at least this.
        long remainder = Math.min(
                earliest,
                IntStream.of(tasks).mapToLong(this::leastRemainder).min().orElse(0));
        LongUnaryOperator costAt = step -> cost.applyAsLong(Math.max(earliest, step * grid.step() + remainder));
        long first = grid.stepOf(earliest - remainder);
        long last = grid.stepOf(latest - remainder);
        List<StepVariables> ended = allEnded(name, tasks, origin, first, last);
        model.addCost((double) costAt.applyAsLong(last));
        for (long step = first; step < last; step++) {
            long refund = costAt.applyAsLong(step + 1) - costAt.applyAsLong(step);
            for (StepVariables steps : ended) {
                if (step >= steps.first()) {
                    model.addCost(steps.at(Math.min(step, steps.last())), (double) -refund);
                }
            }
        }
    }

    private long leastRemainder(int task) {
        return modes.get(task).stream()
                .mapToLong(mode -> shop.time(task, mode.machine()) % grid.step())
                .min()
                .orElseThrow();
    }

    @Override
    public LinearModel model() {
        return model;
    }

    @Override
    public List<String> legend() {
        return List.of(
                "started_j2_map0_by3: 1 if that task has started by step 3. A step is "
                        + Figures.count(grid.step(), "tick") + ".",
                "started_j2_map0_on1_by3: the same on machine 1, where machines are unrelated. Identical ones are only counted.",
                "ended_j2_map_by3: at most 0 until all of that job's maps have ended");
    }

    @Override
    public double[] point(Timetable timetable) {
        double[] point = new double[model.variableCount()];
        for (int task = 0; task < shop.tasks(); task++) {
            for (TaskMode mode : modes.get(task)) {
                if (shop.identical(shop.stage(task))
                        || mode.machine() == timetable.machine()[task]) {
                    mode.started().happenAt(timetable.start()[task], point);
                }
            }
        }
        for (Milestone milestone : milestones) {
            long end = IntStream.of(milestone.tasks())
                    .mapToLong(task -> timetable.end(task) - milestone.origin().applyAsLong(shop.job(task)))
                    .max()
                    .orElse(0);
            milestone.passed().happenAt(end, point);
        }
        return point;
    }

    @Override
    public Timetable timetable(double[] point) {
        int[] machine = new int[shop.tasks()];
        long[] start = new long[shop.tasks()];
        for (int task = 0; task < shop.tasks(); task++) {
            for (TaskMode mode : modes.get(task)) {
                StepVariables started = mode.started();
                for (long step = started.last(); step >= started.first() && point[started.at(step)] > 0.5; step--) {
                    machine[task] = mode.machine();
                    start[task] = step;
                }
            }
        }
        return MachinePool.timetable(shop, machine, start);
    }
}
