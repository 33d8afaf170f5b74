package tandem.verify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tandem.problem.Job;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Violation;

/** Checks what a solution says of its schedule beside the objective. */
final class StatedFigures {
    /** The figures that are the largest of the jobs' own, and not their sum. */
    private static final Set<Submission.Criterion> LARGEST = Set.of(
            Submission.Criterion.MAKESPAN, Submission.Criterion.MAX_TARDINESS, Submission.Criterion.MAX_FLOWTIME);

    private final SchedulingInstance instance;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, Rational> ends = new HashMap<>();

    private StatedFigures(SchedulingInstance instance, Schedule schedule) {
        this.instance = instance;
        instance.jobs().forEach(job -> jobs.put(job.id(), job));
        instance.jobs().forEach(job -> ends.put(job.id(), job.release()));
        schedule.pieces().forEach(piece -> ends.merge(piece.job(), piece.end(), Rational::max));
    }

    static void check(
            SchedulingInstance instance,
            Schedule schedule,
            List<Submission.Figure> figures,
            Rational tolerance,
            List<Violation> violations) {
        if (!figures.isEmpty()) {
            StatedFigures actual = new StatedFigures(instance, schedule);
            figures.forEach(figure -> actual.check(figure, tolerance, violations));
        }
    }

    private void check(Submission.Figure figure, Rational tolerance, List<Violation> violations) {
        if (figure instanceof Submission.Length length) {
            Submissions.checkStated(
                    "the duration of a piece of job \"" + length.job() + "\"",
                    length.value(),
                    length.actual(),
                    tolerance,
                    violations);
        } else if (figure instanceof Submission.OfJob of && jobs.containsKey(of.job())) {
            Submissions.checkStated(
                    "the " + of.measure().key() + " of job \"" + of.job() + "\"",
                    of.value(),
                    measure(of.measure(), jobs.get(of.job()), tolerance),
                    tolerance,
                    violations);
        } else if (figure instanceof Submission.Total total) {
            checkTotal(total, tolerance, violations);
        }
    }

    /** People state sums with and without the weights under one name, so either will do. */
    private void checkTotal(Submission.Total total, Rational tolerance, List<Violation> violations) {
        String what = "the " + total.measure().key();
        Function<Job, Rational> term = job -> measure(total.measure(), job, tolerance);
        if (LARGEST.contains(total.measure())) {
            Submissions.checkStated(
                    what,
                    total.value(),
                    instance.jobs().stream().map(term).reduce(Rational.ZERO, Rational::max),
                    tolerance,
                    violations);
            return;
        }
        Rational slack = tolerance.times(sum(job -> job.weight().max(Rational.ONE)));
        if (Submissions.differ(total.value(), sum(term), slack)) {
            Submissions.checkStated(
                    what, total.value(), sum(job -> job.weight().times(term.apply(job))), slack, violations);
        }
    }

    private Rational sum(Function<Job, Rational> term) {
        return instance.jobs().stream().map(term).reduce(Rational.ZERO, Rational::plus);
    }

    private Rational measure(Submission.Criterion measure, Job job, Rational tolerance) {
        Rational end = ends.getOrDefault(job.id(), job.release());
        Rational tardiness = new JobFigures(job, end).tardiness();
        return switch (measure) {
            case MAKESPAN, COMPLETION -> end;
            case FLOWTIME, MAX_FLOWTIME -> end.minus(job.release());
            case TARDINESS, MAX_TARDINESS -> tardiness;
            case LATE_JOBS -> tardiness.isAbove(tolerance) ? Rational.ONE : Rational.ZERO;
        };
    }
}
