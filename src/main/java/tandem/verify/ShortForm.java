package tandem.verify;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Task;
import tandem.problem.Violation;
import tandem.problem.Violation.Rule;

/** Fills in the task, machine and end that a piece leaves out, where the instance leaves no choice. */
final class ShortForm {
    private final Map<String, Job> jobs;
    private final Machines machines;
    private final Rational speed;
    private final List<Violation> violations;

    private ShortForm(SchedulingInstance instance, Submission.Pieces form, List<Violation> violations) {
        this.jobs = Names.jobsById(instance);
        this.machines = form.machines().orElse(instance.machines());
        this.speed = form.speed();
        this.violations = violations;
    }

    /** Returns the full schedule, and adds a violation for each piece that is ambiguous. */
    static Schedule complete(SchedulingInstance instance, Submission.Pieces form, List<Violation> violations) {
        ShortForm filler = new ShortForm(instance, form, violations);
        return new Schedule(
                form.entries().stream().map(filler::complete).toList(),
                form.speed(),
                form.machines().filter(own -> !own.equals(instance.machines())));
    }

    /** A piece that names what does not exist is passed on as it is, for the full check to report. */
    private Piece complete(Submission.StatedPiece entry) {
        Job job = jobs.get(entry.job());
        List<Task> tasks = job == null ? List.of() : job.tasks(entry.stage());
        int index = entry.task().orElseGet(() -> onlyTask(entry, tasks));
        Optional<Task> task = index >= 0 && index < tasks.size() ? Optional.of(tasks.get(index)) : Optional.empty();
        int machine = entry.machine()
                .orElseGet(() ->
                        task.map(known -> onlyMachine(entry, index, known)).orElse(0));
        Rational end = entry.end()
                .orElseGet(() -> entry.start()
                        .plus(task.flatMap(known -> known.timeOn(machine))
                                .orElse(Rational.ZERO)
                                .dividedBy(speed)));
        return new Piece(entry.job(), entry.stage(), index, machine, entry.start(), end);
    }

    private int onlyTask(Submission.StatedPiece entry, List<Task> tasks) {
        int[] working = IntStream.range(0, tasks.size())
                .filter(index -> !tasks.get(index).isEmpty())
                .limit(2)
                .toArray();
        if (working.length > 1) {
            violations.add(new Violation(
                    Rule.AMBIGUOUS,
                    "the " + entry.stage().key() + " piece of job \"" + entry.job() + "\" at " + entry.start()
                            + " needs a \"task\", since the job has " + tasks.size() + " in that stage"));
        }
        return working.length == 0 ? 0 : working[0];
    }

    private int onlyMachine(Submission.StatedPiece entry, int index, Task task) {
        int[] possible = IntStream.range(0, machines.count(entry.stage()))
                .filter(machine -> task.timeOn(machine)
                        .filter(time -> !task.isEmpty() || time.signum() == 0)
                        .isPresent())
                .limit(2)
                .toArray();
        if (possible.length > 1 && !task.isEmpty()) {
            violations.add(new Violation(
                    Rule.AMBIGUOUS,
                    "the piece of " + Names.task(entry.job(), entry.stage(), index) + " at " + entry.start()
                            + " needs a \"machine\", since more than one can run it"));
        }
        return possible.length == 0 ? 0 : possible[0];
    }
}
