package tandem.model.mip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tandem.backend.LinearModel;
import tandem.model.JobWindows;
import tandem.model.MachinePool;
import tandem.model.ModelNames;
import tandem.model.Symmetry;
import tandem.problem.Stage;
import tandem.shop.CostFunction;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.Support;
import tandem.shop.Timetable;

/**
 * Any non-preemptive shop, with a start per task and a binary per pair of tasks that says which goes first if they
 * share a machine. Its size does not depend on the times, and its big-M rows make its LP weak. See
 * models/disjunctive.md.
 *
 * <p>A. S. Manne, "On the job-shop scheduling problem", Operations Research 8 (1960).
 */
public final class DisjunctiveModel implements MipFormulation {
    public static final Support SUPPORT = Support.GENERAL.without(Feature.PREEMPTION);

    private static final int NONE = -1;

    private final Shop shop;
    private final JobWindows windows;
    private final boolean breaksSymmetry;
    private final LinearModel model = new LinearModel("disjunctive");
    /** Each variable's value in a timetable, by its number. */
    private final List<ToDoubleFunction<Timetable>> values = new ArrayList<>();

    private final int[] start;
    /** For each task, its binary on each machine that it can use: {@link #NONE} in a pool of one. */
    private final Map<Integer, Map<Integer, Integer>> runsOn = new HashMap<>();
    /** {@link #NONE} for a job without work. */
    private final int[] jobEnd;

    public DisjunctiveModel(Shop shop, JobWindows windows, boolean breaksSymmetry) {
        this.shop = shop;
        this.windows = windows;
        this.breaksSymmetry = breaksSymmetry;
        start = IntStream.range(0, shop.tasks()).map(this::declareStart).toArray();
        for (MachinePool pool : MachinePool.all(shop)) {
            for (int place = 0; place < pool.tasks().length; place++) {
                chooseMachine(pool, place);
                for (int earlier = 0; earlier < place; earlier++) {
                    keepApart(pool.tasks()[earlier], pool.tasks()[place]);
                }
            }
        }
        jobEnd = IntStream.range(0, shop.jobs()).map(this::reduceAfterMaps).toArray();
        switch (shop.costFunction().aggregate()) {
            case LAST_END, LARGEST_EXCESS -> minimiseLargest();
            case WEIGHTED_SUM -> minimiseSum();
            case WEIGHTED_TARDINESS, LATE_WEIGHT ->
                IntStream.range(0, shop.jobs()).forEach(this::chargePastDueDate);
        }
        if (breaksSymmetry) {
            orderEquals();
        }
        MipFormulation.ruleOutHopelessJobs(model, windows);
    }

    /** Returns about how many pairs of rows the model has, which outnumber its variables. */
    public static double size(Shop shop) {
        return MachinePool.all(shop).stream()
                .mapToDouble(pool -> Math.pow(pool.tasks().length, 2) / 2 * pool.machines())
                .sum();
    }

    private int time(String name, long least, long most, ToDoubleFunction<Timetable> value) {
        values.add(value);
        return model.continuous(name, (double) least, (double) most);
    }

    private int binary(String name, ToDoubleFunction<Timetable> value) {
        values.add(value);
        return model.binary(name);
    }

    private int declareStart(int task) {
        return time(ModelNames.start(shop, task), windows.earliestStart(task), latestStart(task), known ->
                (double) known.start()[task]);
    }

    private long latestStart(int task) {
        return windows.latestEnd(task) - shop.time(task);
    }

    /** Identical machines can be numbered in order of first use, so the k-th task of a pool needs only the first k. */
    private void chooseMachine(MachinePool pool, int place) {
        int task = pool.tasks()[place];
        if (pool.machines() == 1) {
            runsOn.put(task, Map.of(0, NONE));
            return;
        }
        int machines = breaksSymmetry && pool.identical() ? Math.min(place + 1, pool.machines()) : pool.machines();
        Map<Integer, Integer> choices = new LinkedHashMap<>();
        LinearModel.Row once = model.row("once_" + ModelNames.task(shop, task));
        IntStream.range(0, machines)
                .filter(machine -> windows.fits(task, machine))
                .forEach(machine -> choices.put(
                        machine,
                        binary(ModelNames.on(shop, task, machine), known -> known.machine()[task] == machine ? 1 : 0)));
        choices.values().forEach(chosen -> once.plus(chosen, 1));
        once.equalTo(1);
        runsOn.put(task, choices);
    }

    private Map<Integer, Integer> choices(int task) {
        return Objects.requireNonNull(runsOn.get(task));
    }

    private void keepApart(int first, int second) {
        boolean inOrderAnyway = shop.job(first) == shop.job(second) && shop.stage(first) != shop.stage(second);
        List<Integer> common = choices(first).keySet().stream()
                .filter(choices(second)::containsKey)
                .toList();
        if (inOrderAnyway || common.isEmpty()) {
            return;
        }
        int before = binary(
                ModelNames.task(shop, first) + "_before_" + ModelNames.task(shop, second),
                known -> known.start()[first] < known.start()[second] ? 1 : 0);
        for (int machine : common) {
            follow(first, second, machine, before, true);
            follow(second, first, machine, before, false);
        }
    }

    /** Makes a task wait for another if both are on a machine and the binary of their order has a value. */
    private void follow(int earlier, int later, int machine, int order, boolean value) {
        double time = (double) shop.time(earlier, machine);
        double big = Math.max(0, time + (double) (latestStart(earlier) - windows.earliestStart(later)));
        LinearModel.Row row = model.row(
                        "wait_" + ModelNames.on(shop, later, machine) + "_for_" + ModelNames.task(shop, earlier))
                .plus(start[later], 1)
                .plus(start[earlier], -1)
                .plus(order, value ? -big : big);
        int conditions = value ? 1 : 0;
        for (int task : new int[] {earlier, later}) {
            int chosen = Objects.requireNonNull(choices(task).get(machine));
            if (chosen != NONE) {
                row.plus(chosen, -big);
                conditions++;
            }
        }
        row.atLeast(time - big * conditions);
    }

    /** Returns the end of the job. */
    private int reduceAfterMaps(int job) {
        int mapsEnd = endPhase(job, Stage.MAP);
        if (mapsEnd != NONE) {
            for (int task = shop.firstTask(job, Stage.REDUCE); task < shop.endTask(job, Stage.REDUCE); task++) {
                notBefore("precedence_" + ModelNames.task(shop, task), start[task], mapsEnd, shop.shuffle(job));
            }
        }
        return shop.tasks(job, Stage.REDUCE) > 0 ? endPhase(job, Stage.REDUCE) : mapsEnd;
    }

    private int endPhase(int job, Stage stage) {
        if (shop.tasks(job, stage) == 0) {
            return NONE;
        }
        int end = time(ModelNames.end(job, stage), 0, windows.latestEnd(job, stage), known ->
                (double) (stage == Stage.MAP ? known.mapsEnd(job) : known.jobEnd(job)));
        for (int task = shop.firstTask(job, stage); task < shop.endTask(job, stage); task++) {
            endAfter(end, task);
        }
        return end;
    }

    private void endAfter(int end, int task) {
        LinearModel.Row row =
                model.row("ends_" + ModelNames.task(shop, task)).plus(end, 1).plus(start[task], -1);
        if (choices(task).containsValue(NONE) || shop.identical(shop.stage(task))) {
            row.atLeast((double) shop.time(task));
        } else {
            choices(task).forEach((machine, chosen) -> row.plus(chosen, (double) -shop.time(task, machine)));
            row.atLeast(0);
        }
    }

    private void notBefore(String name, int later, int earlier, long lag) {
        model.row(name).plus(later, 1).plus(earlier, -1).atLeast((double) lag);
    }

    private void minimiseSum() {
        for (int job = 0; job < shop.jobs(); job++) {
            if (jobEnd[job] == NONE) {
                model.addCost((double) (shop.weight(job) * shop.release(job)));
            } else {
                model.addCost(jobEnd[job], (double) shop.weight(job));
            }
        }
        model.addCost(-shop.costFunction().offset().doubleValue());
    }

    private void minimiseLargest() {
        CostFunction costs = shop.costFunction();
        long atReleases = costs.of(shop.perJob(shop::release).toArray()).longValueExact();
        int largest = time(
                ModelNames.largest(shop),
                atReleases,
                shop.horizon(),
                known -> known.cost().doubleValue());
        model.addCost(largest, 1);
        IntStream.range(0, shop.jobs())
                .filter(job -> jobEnd[job] != NONE && windows.mayCost(job))
                .forEach(job -> notBefore("last_" + ModelNames.job(job), largest, jobEnd[job], -costs.origin(job)));
    }

    private void chargePastDueDate(int job) {
        CostFunction costs = shop.costFunction();
        if (jobEnd[job] == NONE) {
            model.addCost((double) costs.ofJob(job, shop.release(job)));
        } else if (windows.mayCost(job)) {
            String name = ModelNames.job(job);
            long most = windows.latestEnd(job, Stage.REDUCE) - shop.due(job);
            boolean counts = costs.aggregate() == CostFunction.Aggregate.LATE_WEIGHT;
            ToDoubleFunction<Timetable> value = known -> (double) costs.unweighted(job, known.jobEnd(job));
            int charge = counts ? binary("late_" + name, value) : time("tardiness_" + name, 0, most, value);
            model.row("due_" + name)
                    .plus(jobEnd[job], 1)
                    .plus(charge, counts ? (double) -most : -1)
                    .atMost((double) shop.due(job));
            model.addCost(charge, (double) shop.weight(job));
        }
    }

    private void orderEquals() {
        Symmetry symmetry = new Symmetry(shop);
        symmetry.forEqualJobs((earlier, later) -> {
            if (jobEnd[later] != NONE) {
                notBefore("equal_" + ModelNames.job(later), jobEnd[later], jobEnd[earlier], 0);
            }
        });
        symmetry.forEqualTasks((earlier, later) ->
                notBefore("equal_" + ModelNames.task(shop, later), start[later], start[earlier], 0));
    }

    @Override
    public LinearModel model() {
        return model;
    }

    @Override
    public List<String> legend() {
        return ModelNames.legend(
                shop,
                "start_j2_map0: when that task starts",
                "j2_map0_on1: 1 if it runs on machine 1 of its pool; left out for a pool of one",
                "j1_map0_before_j2_map0: 1 if the first goes first, should they share a machine",
                "end_j2_map: a time by which that stage of the job has ended");
    }

    @Override
    public double[] point(Timetable timetable) {
        Timetable known = breaksSymmetry ? inOrderOfFirstUse(new Symmetry(shop).ordered(timetable)) : timetable;
        return values.stream().mapToDouble(value -> value.applyAsDouble(known)).toArray();
    }

    private Timetable inOrderOfFirstUse(Timetable timetable) {
        int[] machine = timetable.machine().clone();
        MachinePool.all(shop).forEach(pool -> Timetable.renumber(shop, machine, pool.tasks()));
        return new Timetable(shop, machine, timetable.start());
    }

    @Override
    public Timetable timetable(double[] point) {
        int[] machine = new int[shop.tasks()];
        runsOn.forEach((task, choices) -> choices.forEach((each, chosen) -> {
            if (chosen != NONE && point[chosen] > 0.5) {
                machine[task] = each;
            }
        }));
        return MachinePool.timetable(
                shop,
                machine,
                Arrays.stream(start)
                        .mapToLong(variable -> Math.round(point[variable]))
                        .toArray());
    }
}
