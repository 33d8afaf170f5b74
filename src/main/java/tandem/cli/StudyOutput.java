package tandem.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.report.study.MethodSummary;
import tandem.report.study.Spread;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Role;
import tandem.study.Study;
import tandem.study.Summary;
import tandem.text.Figures;
import tandem.text.TextTable;
import tandem.text.Versions;

/** A study's summary as {@code study}, {@code merge} and {@code report} print it. */
final class StudyOutput {
    private static final int FAULTS_SHOWN = 5;
    private static final int DIGITS_OF_A_MEAN = 12;

    private static final List<String> NO_FIGURES = List.of("", "", "");

    private StudyOutput() {}

    /** Prints a summary. A failed run is a result like any other, but a contradiction is an internal error. */
    static int show(Summary summary, Path folder, BaseCommand command, Terminal terminal) {
        if (command.json) {
            terminal.printJson(json(summary, folder));
        } else {
            terminal.print(lines(summary, folder, command.verbose));
        }
        if (summary.contradicted().isEmpty()) {
            return summary.refuted().isEmpty() ? Exit.DONE : Exit.NO;
        }
        terminal.error("internal error: some rows cannot all be right. This is a bug in Tandem " + Versions.tandem()
                + ". Please report it with the instances saved in " + folder.resolve(Study.FLAGGED));
        return Exit.INTERNAL_ERROR;
    }

    private static JsonObject json(Summary summary, Path folder) {
        List<MethodSummary> lines = MethodSummary.of(summary.rows());
        return JsonObject.of("study", summary.name())
                .with("folder", folder.toString())
                .with("runs", summary.planned())
                .with("added", summary.added())
                .with("kept", summary.rows().size() - summary.added())
                .with("missing", summary.missing())
                .with("failed", summary.failed().size())
                .with("solvers", of(Role.SOLVER, lines).map(StudyOutput::json).toList())
                .with("bounds", of(Role.BOUND, lines).map(StudyOutput::json).toList())
                .with("contradictions", json(summary.contradicted(), StudyRow::contradiction))
                .with("refuted", json(summary.refuted(), row -> row.result().refutation()));
    }

    private static Iterable<Object> json(List<StudyRow> rows, Function<StudyRow, Optional<String>> reason) {
        return JsonOut.each(
                rows,
                row -> JsonObject.of("instance", row.instance().name())
                        .with(row.role().key(), row.method())
                        .with("reason", reason.apply(row)));
    }

    private static JsonObject json(MethodSummary line) {
        return JsonObject.of("group", line.group())
                .with(line.role().key(), line.method())
                .with("augmented", line.augmented())
                .with("runs", line.runs())
                .with("skipped", line.skipped())
                .with("proven", line.proven())
                .with("failed", line.failed())
                .with("claimed", line.marks().claimed())
                .with("cutShort", line.marks().cutShort())
                .with("refuted", line.marks().refuted())
                .with("aboveZero", line.marks().aboveZero())
                .with("seconds", line.seconds().map(StudyOutput::json))
                .with(
                        line.role() == Role.SOLVER ? "ratioToOptimum" : "gapToOptimum",
                        line.toOptimum().map(StudyOutput::json))
                .with(
                        line.role() == Role.SOLVER ? "ratioToBound" : "gapToBest",
                        line.toBest().map(StudyOutput::json))
                .with("guarantee", line.guarantee());
    }

    private static JsonObject json(Spread spread) {
        return JsonObject.of("count", spread.count())
                .with("mean", spread.mean())
                .with("median", spread.median())
                .with("max", spread.max());
    }

    private static Stream<MethodSummary> of(Role role, List<MethodSummary> lines) {
        return lines.stream().filter(line -> line.role() == role);
    }

    private static List<String> lines(Summary summary, Path folder, boolean inFull) {
        List<String> text = new ArrayList<>();
        text.add(String.format(
                Locale.ROOT,
                "%s: %s in %s (%,d new, %,d kept)",
                summary.name(),
                Figures.count(summary.rows().size(), "row"),
                folder,
                summary.added(),
                summary.rows().size() - summary.added()));
        if (summary.missing() > 0) {
            text.add(Figures.count(summary.missing(), "run") + " still to do; tandem study goes on from here.");
        }
        List<MethodSummary> lines = MethodSummary.of(summary.rows());
        boolean grouped = lines.stream().map(MethodSummary::group).distinct().count() > 1;
        for (Role role : Role.values()) {
            addTable(text, role, of(role, lines).toList(), grouped);
        }
        if (lines.stream().anyMatch(line -> line.toOptimum().isPresent())) {
            text.addAll(List.of(
                    "", "Ratios and gaps are to the optimum, over the \"rated\" instances for which it is proven."));
        }
        if (lines.stream().anyMatch(line -> line.toBest().isPresent())) {
            text.addAll(
                    List.of(
                            "",
                            "On the \"open\" instances, ratios are to the best bound and gaps to the best value. The true figures are at most these."));
        }
        if (lines.stream().anyMatch(line -> line.marks().cutShort() > 0)) {
            text.add(
                    "A bound that was cut short is left out of the gaps; results.csv says why, and a longer timeLimit may help.");
        }
        long aboveZero =
                lines.stream().mapToLong(line -> line.marks().aboveZero()).sum();
        if (aboveZero > 0) {
            text.add("The ratios leave out " + Figures.count(aboveZero, "run")
                    + " above an optimum or a bound of 0. The report counts them by solver.");
        }
        int shown = inFull ? Integer.MAX_VALUE : FAULTS_SHOWN;
        addFaults(
                text,
                "failed run",
                summary.failed(),
                shown,
                row -> String.join("\n", row.result().notes()));
        addFaults(
                text,
                "flagged row",
                summary.contradicted(),
                shown,
                row -> row.contradiction().orElseThrow());
        addFaults(
                text,
                "refuted claim",
                summary.refuted(),
                shown,
                row -> row.result().refutation().orElseThrow());
        if (!summary.refuted().isEmpty()) {
            text.add("Their instances are saved in " + folder.resolve(Study.FLAGGED) + ".");
        }
        return text;
    }

    /** A method that applies to no instance of a group gets no line, only a mention. */
    private static void addTable(List<String> text, Role role, List<MethodSummary> lines, boolean grouped) {
        String measure = role == Role.SOLVER ? "mean ratio" : "mean gap";
        TextTable table = new TextTable(
                "group",
                role.key(),
                "runs",
                "proven",
                "failed",
                "refuted",
                "cut short",
                "skipped",
                "rated",
                measure,
                "worst",
                "open",
                measure,
                "worst",
                "seconds");
        boolean open = lines.stream().anyMatch(line -> line.toBest().isPresent());
        boolean rated =
                !open || lines.stream().anyMatch(line -> line.toOptimum().isPresent());
        Set<String> unused =
                lines.stream().map(MethodSummary::method).collect(Collectors.toCollection(LinkedHashSet::new));
        List<MethodSummary> ran = lines.stream().filter(line -> line.runs() > 0).toList();
        for (MethodSummary line : ran) {
            unused.remove(line.method());
            List<String> cells = new ArrayList<>(List.of(
                    grouped ? line.group() : "",
                    line.method()
                            + (line.augmented() ? " (augmented)" : "")
                            + (line.marks().claimed() ? " (claimed)" : ""),
                    Integer.toString(line.runs()),
                    unlessZero(line.proven()),
                    unlessZero(line.failed()),
                    unlessZero(line.marks().refuted()),
                    unlessZero(line.marks().cutShort()),
                    unlessZero(line.skipped())));
            cells.addAll(rated ? figures(line.toOptimum(), role, "") : NO_FIGURES);
            cells.addAll(open ? figures(line.toBest(), role, "≤ ") : NO_FIGURES);
            cells.add(
                    line.seconds().map(spread -> Figures.seconds(spread.mean())).orElse("-"));
            table.row(cells);
        }
        if (!ran.isEmpty()) {
            text.add("");
            text.addAll(table.lines());
        }
        if (!unused.isEmpty()) {
            text.add("Skipped on every instance: " + String.join(", ", unused));
        }
    }

    private static List<String> figures(Optional<Spread> spread, Role role, String prefix) {
        return spread.map(each -> List.of(
                        String.valueOf(each.count()),
                        prefix + figure(each.mean(), role),
                        prefix + figure(each.max(), role)))
                .orElse(List.of("0", "-", "-"));
    }

    /** Figures are rounded up, so the noise of a floating-point mean has to go first. */
    private static String figure(double value, Role role) {
        BigDecimal clean = BigDecimal.valueOf(value).round(new MathContext(DIGITS_OF_A_MEAN));
        return role == Role.SOLVER ? Figures.ratio(clean) : Figures.percent(clean);
    }

    private static String unlessZero(long count) {
        return count == 0 ? "" : Long.toString(count);
    }

    private static void addFaults(
            List<String> text, String noun, List<StudyRow> rows, int shown, Function<StudyRow, String> cause) {
        if (!rows.isEmpty()) {
            text.add("");
            text.add(Figures.count(rows.size(), noun) + (rows.size() > shown ? ", among them:" : ":"));
        }
        rows.stream().limit(shown).forEach(row -> {
            text.add("  " + row.method() + " on " + row.instance().name() + " ("
                    + row.result().status().key() + ")");
            cause.apply(row).lines().forEach(line -> text.add("    " + line));
        });
    }
}
