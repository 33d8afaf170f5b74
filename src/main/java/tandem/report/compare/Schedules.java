package tandem.report.compare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.format.JsonObject;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.report.page.Block;
import tandem.text.Figures;

/**
 * Gantt charts of some solutions, two at a time on one time axis. Of a schedule that is too large to draw, the pieces
 * that start first are kept, and its chart says so.
 *
 * @param instance the instance
 * @param schedules valid schedules, the one to show first at the front
 */
public record Schedules(SchedulingInstance instance, List<Labelled> schedules) implements Block {
    private static final int MOST_PIECES = 20_000;
    private static final int MOST_MACHINES = 200;
    private static final int MOST_UNDRAWN_JOBS = 20_000;
    private static final Rational LEAST_ORIGIN = Rational.of(1_000_000);

    /** A schedule and its entry in the menu. */
    public record Labelled(String label, Schedule schedule) {}

    @Override
    public boolean isEmpty() {
        return schedules.stream().allMatch(each -> each.schedule().pieces().isEmpty());
    }

    @Override
    public JsonObject json() {
        List<List<Piece>> drawn =
                schedules.stream().map(each -> drawn(each.schedule())).toList();
        List<Job> jobs = searchable(drawn);
        return JsonObject.of("kind", "schedules")
                .with("shared", instance.machines().shared())
                .with("origin", origin(drawn))
                .with("allJobs", instance.jobs().size())
                .withEach(
                        "jobs",
                        jobs,
                        job -> List.of(
                                job.id(),
                                job.release().toString(),
                                job.maps().size(),
                                job.reduces().size(),
                                job.shuffle().signum() > 0 ? job.shuffle().toString() : "",
                                job.due().map(Rational::toString).orElse(""),
                                job.deadline().map(Rational::toString).orElse("")))
                .with(
                        "charts",
                        IntStream.range(0, drawn.size())
                                .mapToObj(index -> chart(schedules.get(index), drawn.get(index), jobs))
                                .toList());
    }

    /** Returns the first jobs of the instance, and any later one that is drawn. */
    private List<Job> searchable(List<List<Piece>> drawn) {
        Set<String> ids = drawn.stream().flatMap(List::stream).map(Piece::job).collect(Collectors.toSet());
        List<Job> jobs = instance.jobs();
        return IntStream.range(0, jobs.size())
                .filter(index -> index < MOST_UNDRAWN_JOBS
                        || ids.contains(jobs.get(index).id()))
                .mapToObj(jobs::get)
                .toList();
    }

    /** Returns the time from which the axis counts. Times since 1970 would else differ only in its labels' last digits. */
    private Rational origin(List<List<Piece>> drawn) {
        Rational first = instance.jobs().stream()
                .map(Job::release)
                .reduce(Rational::min)
                .orElse(Rational.ZERO)
                .floor();
        Rational last = drawn.stream().flatMap(List::stream).map(Piece::end).reduce(first, Rational::max);
        return first.isBelow(LEAST_ORIGIN) || first.times(2).isBelow(last) ? Rational.ZERO : first;
    }

    /** Gives jobs by their place in a list, so that an id is written once, and times as exact text. */
    private Object chart(Labelled labelled, List<Piece> shown, List<Job> jobs) {
        List<Piece> all = labelled.schedule().pieces();
        Machines machines = labelled.schedule().machines().orElse(instance.machines());
        Map<String, Integer> places = new HashMap<>();
        jobs.forEach(job -> places.put(job.id(), places.size()));
        Map<String, Rational> ends = all.stream().collect(Collectors.toMap(Piece::job, Piece::end, Rational::max));
        int mapRows = Math.min(MOST_MACHINES, machines.map());
        int reduceRows = machines.shared() ? 0 : Math.min(MOST_MACHINES, machines.reduce());
        List<String> rows = Stream.concat(
                        IntStream.range(0, mapRows)
                                .mapToObj(machine -> (machines.shared() ? "machine " : "map ") + machine),
                        IntStream.range(0, reduceRows).mapToObj(machine -> "reduce " + machine))
                .toList();
        List<List<Object>> pieces = shown.stream()
                .map(piece -> List.<Object>of(
                        piece.machine() + (piece.stage() == Stage.REDUCE && !machines.shared() ? mapRows : 0),
                        piece.start().toString(),
                        piece.end().toString(),
                        Objects.requireNonNull(places.get(piece.job())),
                        piece.stage() == Stage.REDUCE ? 1 : 0,
                        piece.task()))
                .toList();
        return JsonObject.of("label", labelled.label())
                .with("rows", rows)
                .with("pieces", pieces)
                .withEach(
                        "ends",
                        jobs,
                        job -> ends.getOrDefault(job.id(), job.release()).toString())
                .with("note", note(shown.size(), all.size(), machines));
    }

    private static List<Piece> drawn(Schedule schedule) {
        List<Piece> pieces = schedule.pieces().stream()
                .filter(piece -> piece.machine() < MOST_MACHINES)
                .toList();
        double[] starts = pieces.stream()
                .mapToDouble(piece -> piece.start().doubleValue())
                .sorted()
                .toArray();
        double cut = starts.length > MOST_PIECES ? starts[MOST_PIECES - 1] : Double.POSITIVE_INFINITY;
        return pieces.stream()
                .filter(piece -> piece.start().doubleValue() <= cut)
                .sorted(Comparator.comparing(Piece::start))
                .limit(MOST_PIECES)
                .toList();
    }

    private static String note(int shown, int all, Machines machines) {
        boolean wide = Math.max(machines.count(Stage.MAP), machines.count(Stage.REDUCE)) > MOST_MACHINES;
        return shown == all
                ? ""
                : "Too large to draw in full: this is the first " + Figures.count(shown, "piece") + " of "
                        + String.format(Locale.ROOT, "%,d", all)
                        + (wide ? ", on the first " + MOST_MACHINES + " machines of a pool." : ".");
    }
}
