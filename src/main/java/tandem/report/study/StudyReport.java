package tandem.report.study;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tandem.format.AtomicFile;
import tandem.report.page.Table;
import tandem.report.study.StudyRow.Role;
import tandem.text.Figures;

/** The files that present a study. */
public final class StudyReport {
    /** The name of the page. */
    public static final String PAGE = "report.html";

    /** The name of the sheet. */
    public static final String SHEET = "results.csv";

    /** The name of the LaTeX tables. */
    public static final String TABLES = "table.tex";

    /** The name of the sheet of statistics. */
    public static final String STATISTICS = "statistics.csv";

    /** Every file that {@link #write} replaces. */
    public static final List<String> FILES = List.of(PAGE, SHEET, TABLES, STATISTICS);

    private StudyReport() {}

    /** Returns a file that {@link #write} would replace in a folder, unless Tandem wrote the reports there. */
    public static Optional<Path> foreignFile(Path folder) throws IOException {
        Path tables = folder.resolve(TABLES);
        boolean ours = Files.isRegularFile(tables)
                && Files.readString(tables, StandardCharsets.ISO_8859_1).contains(LatexTables.SIGNATURE)
                && FILES.stream().map(folder::resolve).allMatch(Files::exists);
        return FILES.stream()
                .map(folder::resolve)
                .filter(file -> !ours && Files.exists(file))
                .findFirst();
    }

    /** Writes the files into a folder that exists, replacing each one atomically. Tables that are asked for are alone in LaTeX. */
    public static void write(String title, List<StudyRow> currentRows, List<TableSpec> asked, Path folder) {
        List<Score> scores = Score.of(currentRows);
        List<StatisticsTable> statistics = (asked.isEmpty()
                        ? Arrays.stream(Role.values()).map(TableSpec::usual)
                        : asked.stream())
                .map(spec -> StatisticsTable.of(spec, scores))
                .toList();
        List<Table> pivots = statistics.stream().map(Pivot::of).toList();
        List<Table> summaries = SummaryTables.of(scores);
        List<Table> printed = asked.isEmpty()
                ? Stream.concat(pivots.stream(), summaries.stream()).toList()
                : pivots;
        String caveat = caveat(scores);
        AtomicFile.write(folder.resolve(SHEET), out -> ResultSheet.write(scores, out));
        AtomicFile.write(folder.resolve(STATISTICS), out -> StatisticsSheet.write(statistics, out));
        AtomicFile.write(
                folder.resolve(TABLES),
                out -> LatexTables.write(
                        title,
                        printed.stream()
                                .map(table -> new Table(
                                        table.title(),
                                        table.caption() + caveat,
                                        table.over(),
                                        table.columns(),
                                        table.parts()))
                                .toList(),
                        out));
        StudyPage.of(title, scores, pivots, summaries).write(folder.resolve(PAGE));
    }

    /** Returns a sentence to add to what is said of all the rows, or nothing if every instance is as its file has it. */
    static String caveat(List<Score> scores) {
        long count = scores.stream()
                .map(score -> score.row().instance())
                .filter(instance -> !instance.caveats().isEmpty())
                .distinct()
                .count();
        return count == 0
                ? ""
                : " Reading " + Figures.count(count, "instance") + " took assumptions, which the column caveats of "
                        + SHEET + " lists.";
    }
}
