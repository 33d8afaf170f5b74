package tandem.report.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.format.JsonOut;
import tandem.report.page.Block;
import tandem.report.page.Choice;
import tandem.report.page.Note;
import tandem.report.page.Page;
import tandem.report.page.Section;
import tandem.report.page.Table;
import tandem.text.Figures;

/** The page of a study. It holds aggregates and samples only, so its size hardly depends on the number of rows. */
final class StudyPage {
    private static final int MOST_GROUPS_CHARTED = 50;
    private static final int MOST_HISTORIES = 20;
    private static final int MOST_ROWS_LISTED = 100;
    private static final int MOST_TABLE_ROWS = 2000;
    private static final int LONGEST_REASON = 400;

    private final List<Score> scores;
    private final Map<String, List<Score>> byInstance;

    private StudyPage(List<Score> scores) {
        this.scores = scores;
        byInstance = Score.by(scores, Score::instance);
    }

    static Page of(String title, List<Score> scores, List<Table> statistics, List<Table> summaries) {
        StudyPage study = new StudyPage(scores);
        List<Score> contradicted = scores.stream()
                .filter(score -> score.row().contradiction().isPresent())
                .toList();
        List<Score> failed = scores.stream().filter(Score::failed).toList();
        List<Score> refuted = scores.stream().filter(Score::refuted).toList();
        return new Page(Section.of(
                title,
                Note.of(study.overview() + StudyReport.caveat(scores)),
                warning(
                        contradicted,
                        "flagged as contradictory. Their instances are left out of every ratio, gap and count of proofs"),
                warning(failed, "invalid or ended in an error"),
                warning(refuted, "refuted: other rows show the claims to be false"),
                Section.of("Contradictions", listing("Rows that cannot all be right", contradicted)),
                Section.of("Refutations", listing("Claims that are false", refuted)),
                study.charts(),
                Section.of("Progress", study.histories()),
                new Section(
                        "Statistics",
                        statistics.stream().map(StudyPage::shortened).toList()),
                new Section("Tables", summaries),
                Section.of("Failures", listing("Invalid answers and errors", failed)),
                Section.of("Assumed in reading the instances", assumptions(scores)),
                Section.of("Skipped", study.skips()),
                Section.of("Setup", study.setup())));
    }

    /** A table may have a row for each run, which no browser could lay out. */
    private static Table shortened(Table table) {
        List<Table.Part> parts = new ArrayList<>();
        int room = MOST_TABLE_ROWS;
        for (Table.Part part : table.parts()) {
            int kept = Math.max(0, Math.min(room, part.rows().size()));
            parts.add(new Table.Part(
                    part.heading(), part.rows().subList(0, kept), part.bold().subList(0, kept)));
            room -= part.rows().size();
        }
        String remark = room < 0
                ? " These are the first " + Figures.count(MOST_TABLE_ROWS, "row") + "; " + StudyReport.STATISTICS
                        + " has them all."
                : "";
        return new Table(table.title(), table.caption() + remark, table.over(), table.columns(), parts);
    }

    private String overview() {
        if (scores.isEmpty()) {
            return "The study has no rows yet.";
        }
        long proven = byInstance.values().stream()
                .filter(own -> own.get(0).interval().optimum().isPresent())
                .count();
        long infeasible = Score.instances(
                scores, score -> score.proves() && !score.result().valid());
        return Figures.count(scores.size(), "row") + " on " + Figures.count(byInstance.size(), "instance")
                + ". The optimum is proven for " + SummaryTables.whole(proven) + " of them"
                + (infeasible > 0 ? ", and infeasibility for " + SummaryTables.whole(infeasible) + "." : ".")
                + TableCaption.certified(scores);
    }

    private static Note warning(List<Score> rows, String what) {
        return new Note(
                rows.isEmpty()
                        ? ""
                        : Figures.count(rows.size(), "row") + " of the study" + (rows.size() == 1 ? " is " : " are ")
                                + what + ".",
                true);
    }

    private Section charts() {
        Map<String, List<Score>> series = series();
        List<Section> options = new ArrayList<>();
        series.entrySet().stream()
                .limit(MOST_GROUPS_CHARTED)
                .forEach(each -> options.add(
                        new Section(each.getKey(), concat(bySize(each.getValue()), pooled(each.getValue())))));
        if (series.size() > 1) {
            options.add(new Section("all groups", pooled(scores)));
        }
        return Section.of(
                "Charts",
                Note.of(
                        series.size() > MOST_GROUPS_CHARTED
                                ? "Only the first " + MOST_GROUPS_CHARTED + " groups have charts of their own."
                                : ""),
                new Choice("Group", options));
    }

    /** Returns the groups, each parted by its families, since a line from one family to another shows no trend. */
    private Map<String, List<Score>> series() {
        Map<String, List<Score>> series = new LinkedHashMap<>();
        Score.by(scores, Score::group).forEach((group, own) -> {
            Map<String, List<Score>> families = Score.by(own, StudyPage::family);
            families.forEach((family, same) -> series.put(families.size() == 1 ? group : group + ": " + family, same));
        });
        return series;
    }

    private static String family(Score score) {
        StudyRow.Subject instance = score.row().instance();
        return instance.generator().getOrDefault("family", instance.problemClass());
    }

    private static List<Block> bySize(List<Score> scores) {
        return Arrays.stream(Measure.values())
                .flatMap(measure -> SizeCharts.of(measure, scores).stream())
                .toList();
    }

    private static List<Block> pooled(List<Score> scores) {
        PerformanceProfiles profiles = new PerformanceProfiles(scores);
        return concat(List.of(profiles.quality(), profiles.speed(), profiles.proven()), CloudMeans.charts(scores));
    }

    private static List<Block> concat(List<Block> first, List<Block> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private Choice histories() {
        List<Section> options = byInstance.values().stream()
                .map(own -> Map.entry(own.get(0).instance(), convergences(own)))
                .filter(instance -> !instance.getValue().isEmpty())
                .sorted(Comparator.comparingDouble(instance -> -instance.getValue().stream()
                        .mapToDouble(Convergence::seconds)
                        .sum()))
                .limit(MOST_HISTORIES)
                .map(instance -> Section.of(instance.getKey(), Convergence.plot("objective", instance.getValue())))
                .toList();
        return new Choice("Instance, slowest first", options);
    }

    private static List<Convergence> convergences(List<Score> scores) {
        return Score.by(scores.stream().filter(Score::isPlainSolver).toList(), Score::method).values().stream()
                .map(StudyPage::firstSeed)
                .filter(Convergence::improved)
                .toList();
    }

    private static Convergence firstSeed(List<Score> runs) {
        Score first = runs.get(0);
        String seed = runs.size() == 1 ? "" : ", seed " + first.row().setup().seed();
        return new Convergence(
                first.method() + seed, first.result().history(), first.result().seconds());
    }

    private static Table listing(String title, List<Score> rows) {
        return Table.of(
                title,
                rows.size() > MOST_ROWS_LISTED
                        ? "The first " + MOST_ROWS_LISTED + ". " + StudyReport.SHEET + " has them all."
                        : "",
                List.of("instance", "method", "status", "why"),
                rows.stream()
                        .limit(MOST_ROWS_LISTED)
                        .map(score -> List.of(
                                score.instance(),
                                score.method(),
                                score.result().status().key(),
                                reason(score)))
                        .toList());
    }

    private Table skips() {
        List<Score> skipped = scores.stream().filter(score -> !score.ran()).toList();
        return Table.of(
                "Methods that did not apply",
                "",
                List.of("method", "role", "rows", "first reason"),
                Score.by(skipped, score -> List.of(score.row().role(), score.method())).values().stream()
                        .map(own -> List.of(
                                own.get(0).method(),
                                own.get(0).row().role().key(),
                                SummaryTables.whole(own.size()),
                                reason(own.get(0))))
                        .toList());
    }

    private static String reason(Score score) {
        String reason = score.row()
                .contradiction()
                .or(score.result()::refutation)
                .orElseGet(() -> String.join("; ", score.result().notes()));
        return reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON) + "…" : reason;
    }

    private Table setup() {
        return Table.of(
                "Settings and versions",
                "",
                List.of("rows", "time limit s", "threads", "versions"),
                Score.by(
                                scores,
                                score -> List.of(
                                        score.row().setup().timeLimit(),
                                        score.row().setup().threads(),
                                        score.result().versions()))
                        .values()
                        .stream()
                        .map(own -> setupCells(own.size(), own.get(0).row()))
                        .toList());
    }

    private static List<String> setupCells(int rows, StudyRow sample) {
        return List.of(
                SummaryTables.whole(rows),
                JsonOut.line(sample.setup().timeLimit()),
                String.valueOf(sample.setup().threads()),
                sample.result().versions().entrySet().stream()
                        .map(version -> version.getKey() + " " + version.getValue())
                        .sorted()
                        .collect(Collectors.joining(", ")));
    }

    private static Table assumptions(List<Score> scores) {
        List<List<String>> rows = scores.stream()
                .map(score -> score.row().instance())
                .distinct()
                .flatMap(instance -> instance.caveats().stream().map(caveat -> List.of(instance.name(), caveat)))
                .toList();
        return shortened(Table.of("Caveats of the inputs", "", List.of("instance", "caveat"), rows));
    }
}
