package tandem.format.solution;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.format.options.StageLabels;
import tandem.format.source.Column;
import tandem.format.source.Hints;
import tandem.format.source.Phrases;
import tandem.format.source.Sheet;
import tandem.format.source.Source;
import tandem.problem.BadInputException;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.verify.Submission;
import tandem.verify.Submission.Criterion;

/** Reads a schedule from a sheet with a row per piece, or with a row per job and a start and an end for each stage. */
final class ScheduleSheet {
    static final Column JOB = Column.text("job", "job id", "id", "job name", "name", "part", "order");
    private static final Column STAGE = Column.text("stage", "phase", "stage id", "operation");
    private static final Column TASK = Column.number("task", "task index");
    private static final Column MACHINE = Column.number("machine", "machine index", "machine id", "resource");
    private static final Column START = Column.number("start", "start time", "begin");
    private static final Column END = Column.number("end", "end time", "finish", "finish time", "stop");
    private static final Column DURATION = Column.number("duration", "processing time", "length");
    private static final Column COMPLETION = Column.number("completion", "completion time", "job completion", "cj");
    private static final Column FLOWTIME = Column.number("flowtime");
    private static final Column TARDINESS = Column.number("tardiness", "tj");
    private static final Column MAKESPAN = Column.number("makespan", "cmax");

    static final Sheet.Layout PER_PIECE = new Sheet.Layout(
            List.of(JOB, STAGE, TASK, MACHINE, START, END, DURATION, COMPLETION, FLOWTIME, TARDINESS, MAKESPAN),
            found -> found.contains(START) && found.size() > 1,
            SolutionSheet.NEEDS);

    private final Sheet table;
    private final Hints hints;
    private final Optional<SchedulingInstance> shop;
    private final Remarks remarks;
    private final SolutionParts parts = new SolutionParts();

    private record Span(Stage stage, List<String> labels, Column start, Column end) {
        static Span of(Stage stage, Hints hints) {
            String number = stage == Stage.MAP ? "1" : "2";
            String letter = stage == Stage.MAP ? "a" : "b";
            List<String> labels = new ArrayList<>(List.of(
                    stage.key(),
                    "m" + number,
                    "machine " + number,
                    "stage " + number,
                    "s" + number,
                    number,
                    letter,
                    "machine " + letter));
            labels.addAll(hints.headingsOf(Column.text(stage.key())));
            return new Span(
                    stage,
                    labels,
                    column(labels, "start", "in", "begin", "start time", "time in", "in time"),
                    column(
                            labels,
                            "end",
                            "out",
                            "finish",
                            "completion",
                            "end time",
                            "finish time",
                            "time out",
                            "out time"));
        }

        private static Column column(List<String> labels, String... words) {
            return Column.number(labels.stream()
                    .flatMap(label ->
                            Stream.of(words).flatMap(word -> Stream.of(label + " " + word, word + " " + label)))
                    .toArray(String[]::new));
        }
    }

    private ScheduleSheet(Sheet table, Hints hints, Optional<SchedulingInstance> shop, Remarks remarks) {
        this.shop = shop;
        this.table = table;
        this.hints = hints;
        this.remarks = remarks;
    }

    private static Sheet.Layout perJob(Span map, Span reduce) {
        return new Sheet.Layout(
                List.of(
                        JOB,
                        map.start(),
                        map.end(),
                        reduce.start(),
                        reduce.end(),
                        COMPLETION,
                        FLOWTIME,
                        TARDINESS,
                        MAKESPAN),
                found -> found.containsAll(List.of(map.start(), reduce.start())),
                SolutionSheet.NEEDS);
    }

    static boolean hasRowPerJob(Source source) {
        return perJob(Span.of(Stage.MAP, source.hints()), Span.of(Stage.REDUCE, source.hints()))
                .fits(source);
    }

    static Submission.Body readRowPerJob(Source source, Optional<SchedulingInstance> shop, Remarks remarks) {
        List<Span> spans = Stream.of(Stage.values())
                .map(stage -> Span.of(stage, source.hints()))
                .toList();
        return Sheet.read(
                source,
                perJob(spans.get(0), spans.get(1)),
                table -> new ScheduleSheet(table, source.hints(), shop, remarks).jobs(spans));
    }

    /** Reads a row per piece. In a flow shop, which has one machine a stage, the machines may stand for the stages. */
    static Submission.Body readRowPerPiece(Source source, Optional<SchedulingInstance> shop, Remarks remarks) {
        return Sheet.read(source, PER_PIECE, table -> new ScheduleSheet(table, source.hints(), shop, remarks).pieces());
    }

    private Submission.Body jobs(List<Span> spans) {
        table.noteOtherColumns();
        for (Span span : spans) {
            span.labels().stream()
                    .filter(label -> Column.words(table.heading(span.start())).contains(Column.words(label)))
                    .forEach(label -> hints.take(Column.text(span.stage().key()), label));
        }
        while (nextRow()) {
            String job = parts.shared(table.requiredText(JOB));
            for (Span span : spans) {
                if (!(table.text(span.start()) + table.text(span.end())).isEmpty()) {
                    parts.addPiece(new Submission.StatedPiece(
                            job,
                            span.stage(),
                            OptionalInt.empty(),
                            OptionalInt.empty(),
                            table.number(span.start()),
                            table.optionalNumber(span.end())));
                }
            }
            readFigures(job, table.optionalNumber(COMPLETION));
        }
        return parts.pieces(Rational.ONE, Optional.empty());
    }

    private Submission.Body pieces() {
        boolean flowShop =
                shop.filter(known -> known.machines().equals(Machines.of(1, 1))).isPresent();
        table.checkOtherColumns();
        if (!table.has(STAGE) && table.has(MACHINE) && !flowShop) {
            throw new BadInputException(
                    "the column \"stage\" is missing, and the machines tell the stage only where each"
                            + " stage has one; add it, or say which it is with --columns 'stage=HEADING'");
        }
        Column stageColumn = table.has(STAGE) || !table.has(MACHINE) ? STAGE : MACHINE;
        StageLabels stages = new StageLabels(byStart(stageColumn), Optional.empty(), hints, remarks::note);
        boolean indexed = table.has(STAGE) && !(flowShop && machinesAreStages());
        boolean completionIsEnd = !table.has(END) && !isSameWithinJobs(COMPLETION);
        while (nextRow()) {
            String job = parts.shared(table.requiredText(JOB));
            Stage stage = stages.of(table.requiredText(stageColumn))
                    .orElseThrow(() -> new BadInputException("this is a third stage"));
            Rational start = table.number(START);
            Optional<Rational> end = end(job, start, table.optionalNumber(completionIsEnd ? COMPLETION : END));
            parts.addPiece(new Submission.StatedPiece(
                    job, stage, integer(TASK), indexed ? integer(MACHINE) : OptionalInt.empty(), start, end));
            readFigures(
                    job,
                    table.optionalNumber(COMPLETION)
                            .filter(stated ->
                                    !(table.has(END) || completionIsEnd) || !end.equals(Optional.of(stated))));
        }
        return parts.pieces(Rational.ONE, Optional.empty());
    }

    private boolean nextRow() {
        boolean more = table.next();
        while (more && isSummary()) {
            more = table.next();
        }
        return more;
    }

    private boolean isSummary() {
        String name = table.text(JOB);
        if (name.equalsIgnoreCase("total")
                && shop.filter(known ->
                                known.jobs().stream().noneMatch(job -> job.id().equals(name)))
                        .isPresent()) {
            remarks.note("did not check the row " + Phrases.quote(name));
            return true;
        }
        List<String> cells = table.filledCells();
        return cells.size() <= 2 && remarks.takeLine(String.join(":", cells));
    }

    private Optional<Rational> end(String job, Rational start, Optional<Rational> stated) {
        Optional<Rational> duration = table.optionalNumber(DURATION);
        if (stated.isPresent()
                && duration.isPresent()
                && !stated.get().minus(start).equals(duration.get())) {
            remarks.add(new Submission.Length(job, duration.get(), stated.get().minus(start)));
        }
        return stated.or(() -> duration.map(start::plus));
    }

    private void readFigures(String job, Optional<Rational> completion) {
        completion.ifPresent(value -> remarks.add(new Submission.OfJob(job, Criterion.COMPLETION, value)));
        table.optionalNumber(FLOWTIME)
                .ifPresent(value -> remarks.add(new Submission.OfJob(job, Criterion.FLOWTIME, value)));
        table.optionalNumber(TARDINESS)
                .ifPresent(value -> remarks.add(new Submission.OfJob(job, Criterion.TARDINESS, value)));
        table.optionalNumber(MAKESPAN).ifPresent(value -> remarks.add(new Submission.Total(Criterion.MAKESPAN, value)));
    }

    /** Returns a column's cells by the start of their rows, so that the first stage comes first. */
    private List<String> byStart(Column column) {
        List<String> cells = table.sample(table.position(column));
        List<String> starts = table.sample(table.position(START));
        List<String> jobs = table.sample(table.position(JOB));
        return IntStream.range(0, cells.size())
                .filter(row -> Sheet.isFigure(starts.get(row))
                        && Remarks.measure(jobs.get(row)).isEmpty())
                .boxed()
                .sorted(Comparator.comparing(
                        row -> starts.get(row).replaceFirst("\\D.*", ""),
                        Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())))
                .map(cells::get)
                .toList();
    }

    /** Returns whether the two machines are called M1 and M2, or the like, where we would count each pool from 0. */
    private boolean machinesAreStages() {
        List<String> stages = byStart(STAGE);
        List<String> machines = byStart(MACHINE);
        long pairs = IntStream.range(0, stages.size())
                .mapToObj(row -> List.of(Column.words(stages.get(row)), machines.get(row)))
                .distinct()
                .count();
        List<String> names = machines.stream().distinct().toList();
        return pairs == 2
                && names.size() == 2
                && (names.equals(List.of("1", "2"))
                        || names.stream().noneMatch(name -> name.isEmpty() || Sheet.isFigure(name)));
    }

    /** A column of completions holds either the end of each piece, or on all rows of a job the end of that job. */
    private boolean isSameWithinJobs(Column column) {
        List<String> jobs = table.sample(table.position(JOB));
        List<String> cells = table.sample(table.position(column));
        Map<String, String> first = new HashMap<>();
        return IntStream.range(0, jobs.size())
                        .allMatch(row -> cells.get(row).isEmpty()
                                || first.computeIfAbsent(jobs.get(row), job -> cells.get(row))
                                        .equals(cells.get(row)))
                && (table.isAllInSample() || first.size() < jobs.size());
    }

    private OptionalInt integer(Column column) {
        return SolutionSheet.integer(table, column);
    }
}
