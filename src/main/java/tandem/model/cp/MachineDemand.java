package tandem.model.cp;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import tandem.model.JobWindows;
import tandem.model.MachinePool;
import tandem.model.cp.PhaseOrder.Condition;

/**
 * The constraints under which the machines of a pool can meet their deadlines with preemption: from one phase's ready
 * time to another's deadline, no machine has more work that lies wholly inside than there is time.
 *
 * <p>W. A. Horn, "Some simple scheduling algorithms", Naval Research Logistics Quarterly 21 (1974).
 */
final class MachineDemand {
    /** An amount of a phase's work, with its largest value. */
    private record PhaseWork(JobPhase phase, LinearArgument amount, long most, ToLongFunction<Hint> value) {}

    /** One machine or the whole pool, with what each phase asks of it. */
    private record Resource(String name, int capacity, List<PhaseWork> work) {}

    private final HintedModel model;
    private final MachinePool pool;
    private final List<JobPhase> phases;
    private final long head;
    private final PhaseOrder dueOrder;

    MachineDemand(HintedModel model, MachinePool pool, List<JobPhase> phases, JobWindows windows) {
        this.model = model;
        this.pool = pool;
        this.phases = phases;
        head = Arrays.stream(pool.tasks())
                .mapToLong(windows::earliestStart)
                .min()
                .orElseThrow();
        dueOrder = PhaseOrder.byDeadline(model, phases);
    }

    /** Limits the pool as a whole, from its earliest start to each deadline. This holds without preemption too. */
    void limitPoolFromHead() {
        phases.forEach(last -> limitFromHead(wholePool(), last));
    }

    /** Limits each machine in every window. The same for the pool as a whole is a cut that needs no choice of machines. */
    void limitEveryWindow(List<Map<Integer, BoolVar>> runsOn, boolean withCut) {
        PhaseOrder readyOrder = PhaseOrder.byReadyTime(model, phases);
        List<Resource> resources = new ArrayList<>();
        if (withCut || pool.machines() == 1) {
            resources.add(wholePool());
        }
        if (pool.machines() > 1) {
            IntStream.range(0, pool.machines()).forEach(machine -> resources.add(machine(machine, runsOn)));
        }
        for (Resource resource : resources) {
            for (JobPhase last : phases) {
                Resource due = limitFromHead(resource, last);
                for (JobPhase first : phases) {
                    boolean opensAtHead = first.readyAtRelease() && first.release() == head;
                    if (!opensAtHead && readyOrder.before(first, last).isPresent()) {
                        limitWindow(due, first, last, readyOrder);
                    }
                }
            }
        }
    }

    private Resource wholePool() {
        List<PhaseWork> volumes = new ArrayList<>();
        for (JobPhase phase : phases) {
            long volume = phase.shop().volume(phase.job(), phase.stage());
            volumes.add(new PhaseWork(phase, LinearExpr.constant(volume), volume, known -> volume));
        }
        return new Resource("_in_" + pool.name(), pool.machines(), volumes);
    }

    private Resource machine(int machine, List<Map<Integer, BoolVar>> runsOn) {
        return new Resource(
                "_on" + machine,
                1,
                phases.stream().map(phase -> load(phase, machine, runsOn)).toList());
    }

    private PhaseWork load(JobPhase phase, int machine, List<Map<Integer, BoolVar>> runsOn) {
        LinearExprBuilder sum = LinearExpr.newBuilder();
        long most = 0;
        for (int task : phase.tasks()) {
            BoolVar chosen = runsOn.get(task).get(machine);
            if (chosen != null) {
                sum.addTerm(chosen, phase.shop().time(task, machine));
                most += phase.shop().time(task, machine);
            }
        }
        ToLongFunction<Hint> value = known -> Arrays.stream(phase.tasks())
                .filter(task -> known.machine()[task] == machine)
                .mapToLong(known::time)
                .sum();
        IntVar load = model.integer("work_" + phase.name() + "_on" + machine, 0, most, value);
        model.cp().addEquality(load, sum);
        return new PhaseWork(phase, load, most, value);
    }

    /** Limits the work that is due by a phase's deadline, and returns it. */
    private Resource limitFromHead(Resource resource, JobPhase last) {
        Resource due = restrict(resource, "_due_by_" + last.name(), phase -> dueOrder.before(phase, last));
        fit(due, LinearExpr.constant(head), last, List.of());
        return due;
    }

    /** The tightest window around a set of phases opens and closes with two of its own, so others need no limit. */
    private void limitWindow(Resource due, JobPhase first, JobPhase last, PhaseOrder readyOrder) {
        Resource inside = restrict(due, "_after_" + first.name(), phase -> readyOrder.before(first, phase));
        fit(
                inside,
                first.ready(),
                last,
                PhaseOrder.literals(readyOrder.before(first, last), dueOrder.before(first, last)));
    }

    private void fit(Resource resource, LinearArgument from, JobPhase last, List<Literal> conditions) {
        LinearExprBuilder excess = LinearExpr.newBuilder()
                .addTerm(from, resource.capacity())
                .addTerm(last.deadline(), -resource.capacity());
        resource.work().forEach(work -> excess.add(work.amount()));
        model.cp().addLessOrEqual(excess, 0).onlyEnforceIf(conditions.toArray(Literal[]::new));
    }

    /** Keeps the work of the phases that meet a condition. */
    private Resource restrict(Resource resource, String suffix, Function<JobPhase, Optional<Condition>> condition) {
        String name = resource.name() + suffix;
        List<PhaseWork> kept = new ArrayList<>();
        for (PhaseWork work : resource.work()) {
            condition.apply(work.phase()).ifPresent(met -> kept.add(onlyIf(work, met, name)));
        }
        return new Resource(name, resource.capacity(), kept);
    }

    /** Returns an amount that is the work if the condition holds, and 0 if not. */
    private PhaseWork onlyIf(PhaseWork work, Condition condition, String where) {
        if (condition.literal().isEmpty() || work.most() == 0) {
            return work;
        }
        Literal literal = condition.literal().get();
        ToLongFunction<Hint> value =
                known -> condition.holds().test(known) ? work.value().applyAsLong(known) : 0;
        if (work.amount().build().numElements() == 0) {
            return new PhaseWork(work.phase(), LinearExpr.term(literal, work.most()), work.most(), value);
        }
        IntVar amount = model.integer("work_" + work.phase().name() + where, 0, work.most(), value);
        model.cp().addEquality(amount, work.amount()).onlyEnforceIf(literal);
        model.cp().addEquality(amount, 0).onlyEnforceIf(literal.not());
        return new PhaseWork(work.phase(), amount, work.most(), value);
    }
}
