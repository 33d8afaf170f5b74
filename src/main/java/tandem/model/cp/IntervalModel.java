package tandem.model.cp;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tandem.backend.CpSat;
import tandem.model.JobWindows;
import tandem.model.MachinePool;
import tandem.model.ModelNames;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.Support;

/**
 * Any non-preemptive shop, with an interval per task. Identical machines are only counted, by a cumulative constraint,
 * so they have no symmetry to break. On unrelated machines a task has an optional interval on each.
 *
 * <p>See models/interval.md.
 */
public final class IntervalModel implements CpFormulation {
    public static final Support SUPPORT = Support.GENERAL.without(Feature.PREEMPTION);

    private final Shop shop;
    private final JobWindows windows;
    private final HintedModel model = new HintedModel();
    private final IntVar[] start;
    private final LinearArgument[] time;
    private final LinearArgument[] end;
    /** For each task on unrelated machines, whether it runs on each that it can. */
    private final List<Map<Integer, BoolVar>> runsOn = new ArrayList<>();

    private final List<JobPhase> phases = new ArrayList<>();
    private final LinearArgument[] jobEnd;
    private final CpObjective objective;

    IntervalModel(Shop shop, JobWindows windows) {
        this.shop = shop;
        this.windows = windows;
        start = new IntVar[shop.tasks()];
        time = new LinearArgument[shop.tasks()];
        end = new LinearArgument[shop.tasks()];
        for (int task = 0; task < shop.tasks(); task++) {
            declare(task);
        }
        for (MachinePool pool : MachinePool.all(shop)) {
            if (pool.identical()) {
                limitBusyMachines(pool);
            } else {
                keepEachMachineToOneTask(pool);
            }
        }
        jobEnd = new LinearArgument[shop.jobs()];
        Arrays.setAll(jobEnd, this::reduceAfterMaps);
        objective = new CpObjective(model, shop, windows, jobEnd);
    }

    private void declare(int task) {
        String name = ModelNames.task(shop, task);
        long earliest = windows.earliestStart(task);
        long latest = windows.latestEnd(task);
        start[task] = model.integer(
                ModelNames.start(shop, task), earliest, latest - shop.time(task), known -> known.start(task));
        if (shop.identical(shop.stage(task))) {
            runsOn.add(Map.of());
            time[task] = LinearExpr.constant(shop.time(task));
            end[task] = LinearExpr.affine(start[task], 1, shop.time(task));
        } else {
            runsOn.add(chooseMachine(task, latest - earliest));
            end[task] = model.integer("end_" + name, earliest + shop.time(task), latest, known -> known.end()[task]);
            cp().addEquality(end[task], LinearExpr.sum(new LinearArgument[] {start[task], time[task]}));
        }
    }

    private Map<Integer, BoolVar> chooseMachine(int task, long room) {
        String name = ModelNames.task(shop, task);
        Map<Integer, BoolVar> choices = new LinkedHashMap<>();
        LinearExprBuilder chosenTime = LinearExpr.newBuilder();
        long longest = 0;
        for (int machine : IntStream.range(0, shop.machines(shop.stage(task))).toArray()) {
            long length = shop.time(task, machine);
            if (length != Shop.FORBIDDEN && length <= room) {
                BoolVar chosen =
                        model.bool(ModelNames.on(shop, task, machine), known -> known.machine()[task] == machine);
                choices.put(machine, chosen);
                chosenTime.addTerm(chosen, length);
                longest = Math.max(longest, length);
            }
        }
        cp().addExactlyOne(new ArrayList<Literal>(choices.values()));
        time[task] = model.integer("time_" + name, shop.time(task), longest, known -> known.time(task));
        cp().addEquality(time[task], chosenTime);
        return choices;
    }

    /** On unrelated machines this is redundant, but lets the solver reason before it has chosen machines. */
    void limitBusyMachines(MachinePool pool) {
        List<IntervalVar> intervals = Arrays.stream(pool.tasks())
                .mapToObj(task -> cp().newIntervalVar(start[task], time[task], end[task], ModelNames.task(shop, task)))
                .toList();
        if (pool.machines() == 1) {
            cp().addNoOverlap(intervals);
        } else {
            CumulativeConstraint busy = cp().addCumulative(pool.machines());
            intervals.forEach(interval -> busy.addDemand(interval, 1));
        }
    }

    private void keepEachMachineToOneTask(MachinePool pool) {
        Map<Integer, List<IntervalVar>> intervals = new TreeMap<>();
        for (int task : pool.tasks()) {
            runsOn.get(task)
                    .forEach((machine, chosen) -> intervals
                            .computeIfAbsent(machine, unused -> new ArrayList<>())
                            .add(cp().newOptionalFixedSizeIntervalVar(
                                            start[task], shop.time(task, machine), chosen, chosen.getName())));
        }
        intervals.values().forEach(cp()::addNoOverlap);
    }

    /** Returns the end of the job. */
    private LinearArgument reduceAfterMaps(int job) {
        LinearArgument mapsEnd = endPhase(job, Stage.MAP, LinearExpr.constant(shop.release(job)));
        LinearArgument ready = LinearExpr.affine(mapsEnd, 1, shop.shuffle(job));
        for (int task = shop.firstTask(job, Stage.REDUCE); task < shop.endTask(job, Stage.REDUCE); task++) {
            cp().addGreaterOrEqual(start[task], ready);
        }
        return endPhase(job, Stage.REDUCE, ready);
    }

    private LinearArgument endPhase(int job, Stage stage, LinearArgument ready) {
        if (shop.tasks(job, stage) == 0) {
            return ready;
        }
        JobPhase phase = new JobPhase(shop, job, stage, ready, lastEnd(job, stage));
        phases.add(phase);
        return phase.deadline();
    }

    private LinearArgument lastEnd(int job, Stage stage) {
        int first = shop.firstTask(job, stage);
        if (shop.tasks(job, stage) == 1) {
            return end[first];
        }
        IntVar last = model.integer(
                ModelNames.end(job, stage),
                windows.earliestStart(first),
                windows.latestEnd(first),
                known -> known.end(job, stage));
        cp().addMaxEquality(last, Arrays.copyOfRange(end, first, shop.endTask(job, stage)));
        return last;
    }

    HintedModel model() {
        return model;
    }

    List<JobPhase> phases() {
        return phases;
    }

    IntVar start(int task) {
        return start[task];
    }

    LinearArgument end(int task) {
        return end[task];
    }

    LinearArgument jobEnd(int job) {
        return jobEnd[job];
    }

    CpObjective objective() {
        return objective;
    }

    @Override
    public CpModel cp() {
        return model.cp();
    }

    @Override
    public List<String> legend() {
        return ModelNames.legend(
                shop,
                "start_j2_map0: when that task starts",
                "j2_map0_on1: 1 if it runs on machine 1, where machines are unrelated. Identical ones are only counted.",
                "end_j2_map: when that stage of the job ends, if it has several tasks");
    }

    @Override
    public void offer(CpSat.SolutionValues values, ShopRun run) {
        int[] machine = CpFormulation.machines(runsOn, values);
        run.offer(MachinePool.timetable(
                shop, machine, Arrays.stream(start).mapToLong(values::of).toArray()));
    }
}
