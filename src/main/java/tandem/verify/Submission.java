package tandem.verify;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tandem.problem.Allocation;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.problem.Stage;

/**
 * A solution as somebody's program wrote it, before it is completed and checked.
 *
 * @param body the schedule, order or plans
 * @param objective the value that it states, which is checked
 * @param instanceHash the hash of the instance that it says it answers
 * @param stated what else it says of itself
 * @param notes what was assumed or left out in reading it
 */
public record Submission(
        Body body, Optional<Rational> objective, Optional<String> instanceHash, Stated stated, List<String> notes) {
    /** Creates a submission that says no more. */
    public Submission(Body body, Optional<Rational> objective, Optional<String> instanceHash) {
        this(body, objective, instanceHash, new Stated(List.of(), "", Optional.empty()), List.of());
    }

    /** Figures, which the verifier checks, and a status and a bound, which only a solver can refute. */
    public record Stated(List<Figure> figures, String status, Optional<Rational> lowerBound) {}

    /** A figure that follows from a schedule. */
    public sealed interface Figure permits Total, OfJob, Length {}

    /** What a figure measures. */
    public enum Criterion {
        MAKESPAN,
        FLOWTIME,
        COMPLETION,
        TARDINESS,
        LATE_JOBS,
        MAX_TARDINESS,
        MAX_FLOWTIME;

        String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A figure of the whole schedule. */
    public record Total(Criterion measure, Rational value) implements Figure {}

    /** A figure of one job. */
    public record OfJob(String job, Criterion measure, Rational value) implements Figure {}

    /** The stated duration of a piece, and the time from its start to its end. */
    public record Length(String job, Rational value, Rational actual) implements Figure {}

    /** The forms that a solution may take. */
    public sealed interface Body permits Pieces, Order, Plans {}

    /** A schedule whose pieces may leave out what follows from the instance. */
    public record Pieces(List<StatedPiece> entries, Rational speed, Optional<Machines> machines) implements Body {}

    /** A piece. Without an end, the task runs through; without a task or a machine, there must be only one. */
    public record StatedPiece(
            String job, Stage stage, OptionalInt task, OptionalInt machine, Rational start, Optional<Rational> end) {}

    /** Job ids, to be scheduled one job after another. */
    public record Order(List<String> jobs) implements Body {}

    /** Fleets, with the makespan and cost that each plan states, by job id. */
    public record Plans(Allocation allocation, Map<String, Rational> makespans, Map<String, Rational> costs)
            implements Body {}
}
