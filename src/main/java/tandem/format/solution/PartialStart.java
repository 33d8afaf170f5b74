package tandem.format.solution;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.format.source.Phrases;
import tandem.problem.Job;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.problem.Task;
import tandem.verify.Submission;

/** Completes a start that leaves jobs or tasks out: they follow in file order, each on the machine where it ends soonest. */
final class PartialStart {
    private final SchedulingInstance instance;
    private final List<Submission.StatedPiece> entries;
    private final Set<TaskId> given = new HashSet<>();
    private final Map<Machine, Rational> free = new HashMap<>();
    private final Map<String, Rational> mapsEnd = new HashMap<>();

    private record TaskId(String job, Stage stage, int task) {}

    private record Machine(Stage pool, int index) {}

    private PartialStart(SchedulingInstance instance, List<Submission.StatedPiece> entries) {
        this.instance = instance;
        this.entries = new ArrayList<>(entries);
    }

    /** Returns the whole start. What a partial one states of itself is dropped, since it no longer holds. */
    static Submission complete(SchedulingInstance instance, Submission start) {
        Submission.Body whole = start.body();
        int added = 0;
        if (whole instanceof Submission.Order order) {
            Set<String> listed = new HashSet<>(order.jobs());
            List<String> rest = instance.jobs().stream()
                    .map(Job::id)
                    .filter(id -> !listed.contains(id))
                    .toList();
            added = rest.size();
            whole = new Submission.Order(
                    Stream.concat(order.jobs().stream(), rest.stream()).toList());
        } else if (whole instanceof Submission.Pieces pieces) {
            List<Submission.StatedPiece> all = new PartialStart(instance, pieces.entries()).fill();
            added = all.size() - pieces.entries().size();
            whole = new Submission.Pieces(all, pieces.speed(), pieces.machines());
        }
        if (added == 0) {
            return start;
        }
        Remarks remarks = new Remarks();
        start.notes().forEach(remarks::note);
        remarks.note("the start lacks " + Phrases.count(added, whole instanceof Submission.Order ? "job" : "task")
                + ", so it was completed in file order");
        return remarks.on(whole, start.instanceHash(), "", Optional.empty());
    }

    private List<Submission.StatedPiece> fill() {
        Map<String, Job> jobs = new HashMap<>();
        instance.jobs().forEach(job -> jobs.put(job.id(), job));
        for (Submission.StatedPiece entry : entries) {
            int task = entry.task().orElse(0);
            int machine = entry.machine().orElse(0);
            given.add(new TaskId(entry.job(), entry.stage(), task));
            // An entry that names no task or machine of the instance is left to the verifier.
            Optional<Rational> time = Optional.ofNullable(jobs.get(entry.job()))
                    .map(job -> job.tasks(entry.stage()))
                    .filter(tasks -> task >= 0
                            && task < tasks.size()
                            && machine >= 0
                            && machine < instance.machines().count(entry.stage()))
                    .flatMap(tasks -> tasks.get(task).timeOn(machine));
            occupy(
                    entry.job(),
                    entry.stage(),
                    machine,
                    entry.end().orElse(entry.start().plus(time.orElse(Rational.ZERO))));
        }
        for (Job job : instance.jobs()) {
            for (Stage stage : Stage.values()) {
                IntStream.range(0, job.tasks(stage).size())
                        .filter(task -> !job.tasks(stage).get(task).isEmpty()
                                && !given.contains(new TaskId(job.id(), stage, task)))
                        .forEach(task -> append(job, stage, task));
            }
        }
        return entries;
    }

    private void append(Job job, Stage stage, int index) {
        Task task = job.tasks(stage).get(index);
        Rational ready = stage == Stage.MAP
                ? job.release()
                : mapsEnd.getOrDefault(job.id(), job.release()).plus(job.shuffle());
        Submission.StatedPiece best = IntStream.range(0, instance.machines().count(stage))
                .filter(machine -> task.timeOn(machine).isPresent())
                .mapToObj(machine -> {
                    Rational start = ready.max(free.getOrDefault(machine(stage, machine), ready));
                    return new Submission.StatedPiece(
                            job.id(),
                            stage,
                            OptionalInt.of(index),
                            OptionalInt.of(machine),
                            start,
                            task.timeOn(machine).map(start::plus));
                })
                .min(Comparator.comparing(entry -> entry.end().orElseThrow()))
                .orElseThrow();
        entries.add(best);
        occupy(job.id(), stage, best.machine().orElseThrow(), best.end().orElseThrow());
    }

    private void occupy(String job, Stage stage, int machine, Rational end) {
        free.merge(machine(stage, machine), end, Rational::max);
        if (stage == Stage.MAP) {
            mapsEnd.merge(job, end, Rational::max);
        }
    }

    private Machine machine(Stage stage, int index) {
        return new Machine(instance.machines().shared() ? Stage.MAP : stage, index);
    }
}
