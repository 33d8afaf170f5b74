package tandem.model.cp;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import tandem.backend.CpSat;
import tandem.model.JobWindows;
import tandem.model.MachinePool;
import tandem.model.ModelNames;
import tandem.model.Strengthening;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.ShopRun;

/**
 * Any preemptive shop, in a model whose size does not depend on the times. It chooses a machine for each task and a
 * deadline for each {@link JobPhase}. {@link MachineDemand} keeps the deadlines within reach, and {@link PriorityTimetable}
 * then meets them.
 *
 * <p>See models/preemptive.md.
 */
public final class DeadlineModel implements CpFormulation {
    /** Machine symmetry is broken among this many tasks of a pool, since the clauses grow with the square. */
    private static final int LEADING_TASKS = 40;

    private final Shop shop;
    private final JobWindows windows;
    private final HintedModel model = new HintedModel();
    private final List<JobPhase> phases = new ArrayList<>();
    private final List<Map<Integer, BoolVar>> runsOn = new ArrayList<>();

    /** Builds the model with what is switched on. Its start is a known schedule, and its windows hold none dearer. */
    public DeadlineModel(Shop shop, Schedule schedule, Set<Strengthening> on) {
        this.shop = shop;
        Hint hint = PriorityTimetable.from(shop, schedule).toHint();
        boolean narrowed = on.contains(Strengthening.WINDOWS);
        windows = narrowed ? JobWindows.around(shop, hint::jobEnd) : JobWindows.none(shop);
        LinearArgument[] jobEnd = new LinearArgument[shop.jobs()];
        Arrays.setAll(jobEnd, this::declarePhases);
        for (int task = 0; task < shop.tasks(); task++) {
            runsOn.add(chooseMachine(task));
        }
        for (MachinePool pool : MachinePool.all(shop)) {
            new MachineDemand(model, pool, JobPhase.in(pool, phases), windows)
                    .limitEveryWindow(runsOn, on.contains(Strengthening.LOAD_CUTS));
            if (pool.identical() && on.contains(Strengthening.SYMMETRY)) {
                openMachinesInOrder(pool);
            }
        }
        CpObjective objective = new CpObjective(model, shop, windows, jobEnd);
        if (on.contains(Strengthening.LOAD_CUTS)) {
            MachinePool.all(shop).forEach(objective::limitWorkOnTime);
        }
        if (narrowed) {
            objective.capAt(hint);
        }
        if (on.contains(Strengthening.START)) {
            model.hint(hint);
        }
    }

    /** Returns about how many variables the model of a shop has. */
    public static double variables(Shop shop) {
        double count = 0;
        for (Stage stage : Stage.values()) {
            long phases = IntStream.range(0, shop.jobs())
                    .filter(job -> shop.tasks(job, stage) > 0)
                    .count();
            double triples = Math.pow((double) phases, 3) * (shop.shared() ? 4 : 1);
            count += (shop.usefulMachines(stage) + 1) * (triples + shop.tasks(stage));
        }
        return count;
    }

    /** Returns the end of the job. */
    private LinearArgument declarePhases(int job) {
        LinearArgument ready = LinearExpr.constant(shop.release(job));
        for (Stage stage : Stage.values()) {
            if (shop.tasks(job, stage) > 0) {
                ready = stage == Stage.MAP ? ready : LinearExpr.affine(ready, 1, shop.shuffle(job));
                long span = windows.spans().span(job, stage);
                IntVar deadline = model.integer(
                        ModelNames.end(job, stage),
                        windows.spans().head(job, stage) + span,
                        windows.latestEnd(job, stage),
                        known -> known.end(job, stage));
                cp().addGreaterOrEqual(deadline, LinearExpr.affine(ready, 1, span));
                phases.add(new JobPhase(shop, job, stage, ready, deadline));
                ready = deadline;
            }
        }
        return ready;
    }

    private Map<Integer, BoolVar> chooseMachine(int task) {
        Map<Integer, BoolVar> choices = new LinkedHashMap<>();
        IntStream.range(0, shop.usefulMachines(shop.stage(task)))
                .filter(machine -> windows.fits(task, machine))
                .forEach(machine -> choices.put(
                        machine,
                        model.bool(ModelNames.on(shop, task, machine), known -> known.machine()[task] == machine)));
        cp().addExactlyOne(new ArrayList<Literal>(choices.values()));
        return choices;
    }

    /** A task takes an identical machine only if an earlier task has taken the one before. */
    private void openMachinesInOrder(MachinePool pool) {
        int[] tasks = Arrays.stream(pool.tasks()).limit(LEADING_TASKS).toArray();
        for (int machine = 1; machine < pool.machines(); machine++) {
            List<Literal> opened = new ArrayList<>();
            for (int task : tasks) {
                cp().addBoolOr(opened).onlyEnforceIf(runsOn(task, machine));
                opened.add(runsOn(task, machine - 1));
            }
        }
    }

    private BoolVar runsOn(int task, int machine) {
        return Objects.requireNonNull(runsOn.get(task).get(machine));
    }

    @Override
    public CpModel cp() {
        return model.cp();
    }

    @Override
    public List<String> legend() {
        return ModelNames.legend(
                shop,
                "j2_map0_on1: 1 if that task runs on machine 1 of its pool",
                "end_j2_map: a deadline for that stage of the job. Each machine runs the ready task that is due first.");
    }

    @Override
    public void offer(CpSat.SolutionValues values, ShopRun run) {
        long[] deadline = new long[shop.tasks()];
        for (JobPhase phase : phases) {
            Arrays.stream(phase.tasks()).forEach(task -> deadline[task] = values.of(phase.deadline()));
        }
        int[] machine = CpFormulation.machines(runsOn, values);
        run.run()
                .offer(new PriorityTimetable(shop, machine, Comparator.comparingLong(task -> deadline[task]))
                        .toSchedule());
    }
}
