package tandem.report.study;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.format.JsonOut;
import tandem.report.study.StatisticsTable.Cell;
import tandem.report.study.StudyRow.Role;
import tandem.text.Figures;

/** Says all that a reader of a {@link StatisticsTable} must know, since it goes into a paper without the study. */
final class TableCaption {
    private TableCaption() {}

    static String title(StatisticsTable table) {
        List<String> parameters = Stream.concat(table.down().stream(), table.spec().across().stream())
                .filter(name -> !name.equals(TableSpec.METHOD))
                .toList();
        return table.spec()
                .title()
                .orElse((table.spec().role() == Role.SOLVER ? "Solvers" : "Bounds")
                        + (parameters.isEmpty()
                                ? " against the best known value"
                                : " by " + String.join(" × ", parameters)));
    }

    static String of(StatisticsTable table) {
        return Stream.of(
                        deviation(table),
                        sizes(table),
                        columns(table),
                        baseline(table),
                        claims(table),
                        leftOut(table.leftOut()))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String deviation(StatisticsTable table) {
        long proven =
                Score.instances(table.runs(), run -> run.interval().optimum().isPresent());
        return "A deviation is 100 " + (table.spec().role() == Role.SOLVER ? "(value − best)" : "(best − bound)")
                + " / best, where the best known value is a proven optimum on " + SummaryTables.whole(proven) + " of "
                + Figures.count(Score.instances(table.runs()), "instance") + "."
                + certified(table.runs())
                + (table.statistics().contains(Statistic.DEVIATION)
                                && table.cells().stream().anyMatch(Cell::leads)
                        ? " The least mean is bold, if it is over all instances."
                        : "");
    }

    /** Returns a sentence on the certified optima, with a space before it, if there are any. */
    static String certified(List<Score> runs) {
        long count = Score.instances(runs, run -> run.interval().certified());
        return count == 0 ? "" : " A certificate confirms the optimum of " + Figures.count(count, "instance") + ".";
    }

    private static String sizes(StatisticsTable table) {
        LongSummaryStatistics instances =
                table.cells().stream().mapToLong(Cell::instances).summaryStatistics();
        int seeds = Score.by(table.runs(), run -> List.of(run.method(), run.instance())).values().stream()
                .mapToInt(List::size)
                .max()
                .orElse(1);
        String limits = table.runs().stream()
                .map(run -> run.row().setup().timeLimit())
                .distinct()
                .sorted()
                .map(JsonOut::line)
                .collect(Collectors.joining(" or "));
        return "A setting has " + (instances.getMin() < instances.getMax() ? instances.getMin() + " to " : "")
                + Figures.count(instances.getMax(), "instance") + ", and a run at most " + limits + " s."
                + (seeds > 1
                        ? " A solver that draws random numbers is averaged over up to " + seeds + " seeds on each."
                        : "");
    }

    private static String columns(StatisticsTable table) {
        return table.statistics().stream()
                .map(statistic -> statistic.heading() + ": " + statistic.meaning()
                        + (statistic.kind() == Statistic.Kind.SECONDS
                                ? ", with a shift of "
                                        + JsonOut.line(table.spec().shift()) + " s"
                                : ""))
                .collect(Collectors.joining("; ", "Columns are ", "."));
    }

    private static String baseline(StatisticsTable table) {
        boolean tested = table.statistics().stream().anyMatch(statistic -> statistic.kind() == Statistic.Kind.P_VALUE);
        return (table.statistics().stream().anyMatch(Statistic::needsBaseline)
                        ? "The baseline is " + table.baseline() + "."
                        : "")
                + (tested
                        ? " Tests against it are two-sided, with Holm's correction over all of their kind in the table."
                        : "");
    }

    private static String claims(StatisticsTable table) {
        return new Marks(Marks.of(table.runs()).claimed(), 0, 0).legend().strip();
    }

    private static String leftOut(List<Score> rows) {
        long disputed = Score.instances(rows, row -> row.interval().disputed());
        String what = Stream.concat(
                        rows.stream()
                                .filter(Score::augmented)
                                .map(row -> "augmented schedules of " + row.method())
                                .distinct(),
                        Stream.of(Figures.count(disputed, "instance") + " with contradictory rows")
                                .filter(text -> disputed > 0))
                .collect(Collectors.joining(", "));
        return what.isEmpty() ? "" : "Left out: " + what + ".";
    }
}
