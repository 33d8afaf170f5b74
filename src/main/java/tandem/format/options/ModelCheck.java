package tandem.format.options;

import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tandem.format.JsonObject;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.text.Figures;
import tandem.text.TextTable;

/**
 * The cloud cost model on the one cluster where the truth is known: that of the log from which the jobs were read.
 *
 * @param slots the log's cluster
 * @param jobs the jobs, at the size at which they ran
 */
public record ModelCheck(Machines slots, List<Timing> jobs) {
    public static final List<String> COLUMNS = List.of("job", "logged s", "model s", "error", "longest task s");

    public static final int JOBS_SHOWN = 12;

    private static final Rational TOLERATED_ERROR = Rational.of(1, 5);

    /**
     * One job's times, in seconds.
     *
     * @param job its id
     * @param logged from its submission to the end of its last task
     * @param model its tasks' time, split evenly over the slots as the model splits it
     * @param longestTask the time of its longest task
     */
    public record Timing(String job, Rational logged, Rational model, Rational longestTask) {
        /** Returns the model's error as a share of the logged time, which is negative if the model is too fast. */
        public Rational error() {
            return logged.signum() == 0 ? Rational.ZERO : model.minus(logged).dividedBy(logged);
        }

        private List<String> cells() {
            return List.of(job, shown(logged), shown(model), percent(error()), shown(longestTask));
        }
    }

    /** Returns a warning if the model is far from the logged time of any job. */
    public Optional<String> mismatch() {
        return worst(
                jobs.stream()
                        .filter(job -> job.error().abs().isAbove(TOLERATED_ERROR))
                        .toList(),
                job -> job.model().minus(job.logged()).abs(),
                job -> "on the log's own cluster the model gives " + job.job() + " " + shown(job.model())
                        + " s, but it took " + shown(job.logged()) + " s, so its plans may be as far off");
    }

    /** Returns a warning if a plan leaves a job's tasks fewer seconds than one of them took. */
    public Optional<String> undercut(Map<String, Rational> secondsByJob) {
        Function<Timing, Rational> planned = job -> secondsByJob.getOrDefault(job.job(), job.longestTask());
        return worst(
                jobs.stream()
                        .filter(job -> planned.apply(job).isBelow(job.longestTask()))
                        .toList(),
                job -> job.longestTask().minus(planned.apply(job)),
                job -> "a plan runs all the tasks of " + job.job() + " in " + shown(planned.apply(job))
                        + " s, but one logged task alone took " + shown(job.longestTask())
                        + " s; the model assumes that work splits evenly");
    }

    private static Optional<String> worst(
            List<Timing> flagged, Function<Timing, Rational> harm, Function<Timing, String> wording) {
        String others = flagged.size() > 1 ? " (likewise " + Figures.count(flagged.size() - 1, "other job") + ")" : "";
        return flagged.stream().max(Comparator.comparing(harm)).map(job -> wording.apply(job) + others);
    }

    /** Says what a table of at most so many jobs shows. */
    public String heading(int most) {
        return "The model on the log's own " + slots + " slots"
                + (jobs.size() > most ? ", for the first " + most + " of " + Figures.count(jobs.size(), "job") : "");
    }

    /** Returns the first jobs as rows under {@link #COLUMNS}. */
    public List<List<String>> rows(int most) {
        return jobs.stream().limit(most).map(Timing::cells).toList();
    }

    /** Returns the same as a paragraph of text. */
    public List<String> lines(int most) {
        TextTable table = new TextTable(COLUMNS);
        rows(most).forEach(table::row);
        return Stream.concat(Stream.of("", heading(most) + ":"), table.lines().stream())
                .toList();
    }

    JsonObject json() {
        return JsonObject.of("mapSlots", slots.map())
                .with("reduceSlots", slots.reduce())
                .withEach(
                        "jobs",
                        jobs,
                        job -> JsonObject.of("job", job.job())
                                .with("logged", job.logged())
                                .with("model", job.model())
                                .with("longestTask", job.longestTask()));
    }

    /** A log counts in milliseconds. */
    private static String shown(Rational seconds) {
        return Figures.value(seconds.toDecimal().setScale(3, RoundingMode.HALF_EVEN));
    }

    private static String percent(Rational share) {
        return share.times(100).toDecimal().setScale(0, RoundingMode.HALF_EVEN) + "%";
    }
}
