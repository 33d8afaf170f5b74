package tandem.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static tandem.report.study.StudyRows.bound;
import static tandem.report.study.StudyRows.ended;
import static tandem.report.study.StudyRows.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;
import org.w3c.dom.Document;
import tandem.cli.Cli;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.problem.Task;
import tandem.report.compare.Schedules;
import tandem.report.page.Page;
import tandem.report.page.Section;
import tandem.report.study.StudyReport;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRows;

/** The pages of {@code study} and {@code compare --html}, in Chromium. */
class PagesTest {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    private static final int DESK = 1280;
    private static final int PHONE = 360;
    private static final List<String> HOSTILE = List.of(
            "<script>",
            "</script>",
            "<!--",
            "=1+1",
            "a_b&c",
            "{a|b}",
            "{b}",
            "{{data}}",
            "$1\\",
            "__proto__",
            "<img src=x>");

    @TempDir
    Path folder;

    private void openStudy(String title, List<StudyRow> rows, int width) {
        StudyReport.write(title, rows, List.of(), folder);
        BROWSER.open(folder.resolve(StudyReport.PAGE), width);
    }

    private void openComparison(String instance, Object... options) {
        Path page = folder.resolve("page.html");
        Cli.Result result = Cli.withInput(
                instance,
                Stream.concat(Stream.of("compare", "-", "--threads", 1, "--html", page), Stream.of(options))
                        .toArray());
        assertThat(result.code()).as(result.err()).isZero();
        BROWSER.open(page, DESK);
    }

    private Path save(String figure) throws IOException {
        return BROWSER.download(BROWSER.all(figure + " .save").get(0), folder);
    }

    /** Saves a figure, and returns the text in the file, which must be well-formed SVG with no active content. */
    private String savedText(String figure) throws Exception {
        Path file = save(figure);
        Document svg = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file.toFile());
        assertThat(svg.getDocumentElement().getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
        assertThat(svg.getElementsByTagName("path").getLength()).isPositive();
        assertThat(svg.getElementsByTagName("script").getLength()
                        + svg.getElementsByTagName("img").getLength())
                .isZero();
        return svg.getDocumentElement().getTextContent();
    }

    private static void choose(String select, int index) {
        BROWSER.all(select + " option").get(index).click();
        BROWSER.awaitCharts();
    }

    /** Returns actions that begin by pointing at a pair of values in a chart. */
    private static Actions pointingAt(WebElement chart, double x, double y) {
        List<?> pixel = (List<?>) BROWSER.script("""
                const [chart, x, y] = arguments;
                chart.scrollIntoView({block: "center"});
                const [left, top] = echarts.getInstanceByDom(chart).convertToPixel("grid", [x, y]);
                const box = chart.getBoundingClientRect();
                return [Math.round(box.left + left), Math.round(box.top + top)];
                """, chart, x, y);
        return new Actions(BROWSER.driver())
                .moveToLocation(((Number) pixel.get(0)).intValue(), ((Number) pixel.get(1)).intValue());
    }

    /** Returns the length of time that each Gantt chart shows. */
    private static List<Double> spans() {
        return ((List<?>) BROWSER.script("""
                return [...document.querySelectorAll(".schedules .chart")].map((chart) => {
                  const [{startValue, endValue}] = echarts.getInstanceByDom(chart).getOption().dataZoom;
                  return endValue - startValue;
                });
                """))
                .stream().map(span -> ((Number) span).doubleValue()).toList();
    }

    @Test
    void aStudyHasEveryChartAndFitsAPhone() throws Exception {
        openStudy("Gaps", StudyRows.random(48), PHONE);

        assertThat(BROWSER.texts("figure h3"))
                .contains(
                        "Ratio to the optimum, worst",
                        "Ratio to the best bound, mean",
                        "Augmented: ratio to the optimum, mean",
                        "Bound gap to the optimum, mean",
                        "Bound gap to the best value, worst",
                        "Performance profile: value",
                        "Performance profile: time to a proof",
                        "Instances proven against time",
                        "Bound and incumbent over time");
        assertThat((Long) BROWSER.script("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(PHONE);
        assertThat(savedText("figure:nth-child(2)"))
                .contains("worst ratio to the optimum", "width-eager (guarantee 3)")
                .doesNotContain("online-width");
        assertThat(Files.readString(folder.resolve(StudyReport.PAGE)))
                .contains("Licensed to the Apache Software Foundation");

        choose("#charts", 1);
        assertThat(BROWSER.texts("#charts .caption")).anyMatch(caption -> caption.contains("of the 16 instances"));
    }

    @Test
    void labelsStayTextAllOverAStudy() throws Exception {
        List<StudyRow> rows = new ArrayList<>();
        for (String label : HOSTILE) {
            rows.add(solver("<i>", label, 10 + rows.size())
                    .proving(10)
                    .in("</script>", "F2", 5)
                    .row());
        }
        rows.add(ended("<i>", "nul\0", Outcome.ERROR, "<b>crashed</b>")
                .in("</script>", "F2", 5)
                .row());
        openStudy("</title><b>", rows, DESK);

        assertThat(BROWSER.driver().getTitle()).startsWith("</title><b>");
        assertThat(BROWSER.texts("td")).containsAll(HOSTILE).contains("<b>crashed</b>");
        assertThat(savedText("figure:nth-child(1)")).contains(HOSTILE);
        assertThat(savedText("figure:nth-child(2)")).contains(HOSTILE);
        pointingAt(BROWSER.all(".chart").get(0), 0.5, HOSTILE.size() - 1).perform();
        BROWSER.await(() -> BROWSER.texts(".tip").contains("<img src=x>\nmean: 2\nworst: 2"));
        assertThat(BROWSER.all("main :is(script, img, b, i)")).isEmpty();
    }

    @Test
    void troubleIsFlaggedAndCloudRowsGetTheirOwnCharts() {
        openStudy(
                "Cloud",
                List.of(
                        solver("a", "exact", 4).proving(4).cloud(60).row(),
                        solver("a", "non-sla", 2).cloud(90).invalid().row(),
                        bound("b", "slot-price", 9).row().withContradiction("above a verified value")),
                DESK);

        assertThat(BROWSER.texts(".warning"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("1 row of the study is flagged as contradictory"),
                        second -> assertThat(second).startsWith("1 row of the study is invalid"));
        assertThat(BROWSER.texts("#contradictions td")).contains("above a verified value");
        assertThat(BROWSER.texts("svg text"))
                .contains("mean cost of an instance", "mean makespan of a job (s)", "non-sla (1 missed)");
    }

    @Test
    void aStudyWithoutRowsSaysSo() {
        openStudy("Empty", List.of(), DESK);

        assertThat(BROWSER.texts("main p")).containsExactly("The study has no rows yet.");
    }

    @Test
    void ganttChartsZoomTogetherAndKeepIdsAsText() throws Exception {
        // In the order of the file, the first job is the worst to begin with.
        List<Object> jobs = IntStream.range(0, HOSTILE.size())
                .<Object>mapToObj(job -> JsonObject.of("id", HOSTILE.get(HOSTILE.size() - 1 - job))
                        .with("map", job == 0 ? 90 : 10)
                        .with("reduce", 10))
                .toList();
        openComparison(
                JsonOut.line(
                        JsonObject.of("machines", Map.of("map", 1, "reduce", 1)).with("jobs", jobs)),
                "--solver",
                "fifo");

        assertThat(BROWSER.texts("#solvers td"))
                .containsSubsequence("exact", "optimal", "850", "1.000", "fifo", "1650", "1.942");
        assertThat(savedText(".schedules figure")).contains(HOSTILE).contains("Schedule of exact: flowtime 850");
        WebElement fifo = BROWSER.all(".schedules .chart").get(1);
        pointingAt(fifo, 45, 0).perform();
        assertThat(BROWSER.texts(".hover:not([hidden])")).containsExactly("<img src=x>\nmap task 0 on map 0\n0 to 90");
        assertThat(BROWSER.all("main :is(script, img)")).isEmpty();

        assertThat(spans()).containsExactly(200.0, 200.0);
        BROWSER.all(".controls button").get(0).click();
        assertThat(spans()).containsExactly(100.0, 100.0);
        new Actions(BROWSER.driver())
                .keyDown(Keys.CONTROL)
                .scrollFromOrigin(
                        ScrollOrigin.fromElement(fifo, 0, -fifo.getSize().getHeight() / 2 + 30), 0, -200)
                .keyUp(Keys.CONTROL)
                .perform();
        BROWSER.await(() -> spans().get(0) < 100);
        List<Double> zoomed = spans();
        assertThat(zoomed.get(1)).isEqualTo(zoomed.get(0));

        choose(".schedules figure:first-child", 1);
        assertThat(spans()).isEqualTo(zoomed);
        assertThat(savedText(".schedules figure")).contains("Schedule of fifo");
    }

    @Test
    void aCloudPageHasThePlansAndTheFrontier() throws Exception {
        openComparison(Files.readString(Path.of("instances/cloud/mixing-pays.json")));

        assertThat(BROWSER.texts("#plans h3")).first().isEqualTo("Fleets of exact (optimal)");
        assertThat(BROWSER.texts("#plans td")).contains("10");
        assertThat(savedText("#plans figure"))
                .contains(
                        "makespan (s)",
                        "frontier",
                        "one VM type (MASA)",
                        "exact plan",
                        "deadline of 2 s",
                        "within the cost model");
        assertThat(BROWSER.texts("#plans td")).contains("1 × small + 1 × large", "for its own deadline");
        assertThat(BROWSER.texts("#inputs th")).contains("input MB");
        assertThat(BROWSER.texts("#inputs td")).contains("Start-up delay, s", "Billing step, s");
    }

    @Test
    void aHugeScheduleIsCutWithANote() throws Exception {
        List<Piece> pieces = IntStream.range(0, 50_000)
                .mapToObj(task -> new Piece(
                        "j", Stage.MAP, task, task % 250, Rational.of(task / 250), Rational.of(task / 250 + 1)))
                .toList();
        Path page = folder.resolve("huge.html");
        new Page(Section.of(
                        "Huge",
                        new Schedules(
                                new SchedulingInstance(
                                        "huge",
                                        Machines.shared(250),
                                        Objective.FLOWTIME,
                                        false,
                                        List.of(Job.of("j", Collections.nCopies(50_000, Task.of(1)), List.of()))),
                                List.of(new Schedules.Labelled("fifo", Schedule.of(pieces))))))
                .write(page);
        BROWSER.open(page, DESK);

        String warning =
                "Too large to draw in full: this is the first 20,000 pieces of 50,000, on the first 200 machines of a pool.";
        assertThat(BROWSER.texts(".caption")).anyMatch(caption -> caption.contains(warning));
        assertThat(spans()).containsExactly(100.0);
        assertThat(savedText(".schedules figure")).contains(warning);

        search("j");
        assertThat(BROWSER.texts(".tasks .caption"))
                .singleElement(STRING)
                .contains("end 200.", "Only the pieces that are drawn");
    }

    private static void search(CharSequence... keys) {
        WebElement box = BROWSER.all("input[type=search]").get(0);
        box.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
        box.sendKeys(keys);
    }

    @Test
    @Tag("slow")
    void aSearchPicksOutAThinJobAndKeepsEveryDigitOfItsTimes() throws Exception {
        openComparison("""
                {"name": "night", "machines": {"map": 48, "reduce": 16}, "jobs": [
                  {"id": "job_2009_0001", "release": 1700000000, "map": [9000]},
                  {"id": "job_2009_0012", "release": 1700004000.000001, "map": [1.5], "reduce": [0.25]},
                  {"id": "job_2009_0013", "release": 1700005000, "map": [2]}]}
                """, "--solver", "fifo");
        assertThat(BROWSER.texts(".schedules svg text"))
                .contains("time since 1700000000")
                .filteredOn("job_2009_0012"::equals)
                .as("in the two legends alone")
                .hasSize(2);

        search("nothing");
        assertThat(BROWSER.texts(".matches > *")).containsExactly("No job found.");
        search("_001");
        assertThat(BROWSER.texts(".matches > *")).containsExactly("2 jobs found.", "job_2009_0012", "job_2009_0013");
        search("JOB_2009_0012");

        assertThat(spans()).hasSize(2).allMatch(span -> span > 1.75 && span < 2.5);
        assertThat(BROWSER.texts(".schedules svg text"))
                .filteredOn("job_2009_0012"::equals)
                .as("on its map task too")
                .hasSize(4);
        assertThat(BROWSER.texts(".tasks .caption"))
                .containsOnly("Release 1700004000.000001, end 1700004001.750001. 1 map and 1 reduce.");
        List<String> cells = BROWSER.texts(".tasks > :first-child td");
        assertThat(cells)
                .containsSubsequence(
                        "map task 0", "1700004000.000001", "1700004001.500001", "reduce task 0", "1700004001.750001");
        pointingAt(
                        BROWSER.all(".schedules .chart").get(0),
                        4001,
                        Integer.parseInt(cells.get(1).replace("map ", "")))
                .perform();
        assertThat(BROWSER.texts(".hover:not([hidden])"))
                .singleElement(STRING)
                .endsWith("1700004000.000001 to 1700004001.500001");
        assertThat(savedText(".schedules figure"))
                .contains("night", "Schedule of exact: flowtime 9003.75", "job_2009_0012 is released at");
        assertThat(save(".schedules figure")).hasFileName("night-schedule-of-exact-flowtime-9003-75-job-2009-0012.svg");

        search("_001", Keys.ENTER);
        assertThat(BROWSER.texts(".tasks h3"))
                .allMatch(title -> title.startsWith("job_2009_0012"))
                .hasSize(2);
        search(" ");
        assertThat(spans()).containsExactly(9000.0, 9000.0);
        assertThat(BROWSER.all(".tasks table")).isEmpty();
    }

    /** Two families in one group. Only on flow shops has spt a guarantee, and every mark lies on or near another. */
    private static List<StudyRow> twoFamilies() {
        List<StudyRow> rows = new ArrayList<>();
        for (String family : List.of("flowshop", "mapreduce")) {
            for (int jobs : new int[] {5, 10}) {
                String name = family + jobs;
                StudyRows spt = solver(name, "spt", jobs == 5 ? 1010 : 1011);
                StudyRows lp = bound(name, "lp", jobs == 5 ? 990 : 700);
                Stream.of(
                                family.equals("flowshop") ? spt.guaranteeing(2) : spt,
                                solver(name, "width", jobs == 5 ? 1011 : 1010).guaranteeing(12),
                                bound(name, "tight", 1000),
                                solver(name, "worse", 1800),
                                solver(name, "lucky", 1000).proving(1000),
                                jobs == 5 ? lp : lp.cutShort(),
                                bound(name, "mine", jobs == 5 ? 900 : 1100).claimed(jobs != 5))
                        .forEach(row -> rows.add(row.in("both", "F2", jobs)
                                .generatedWith("family", family)
                                .row()));
            }
        }
        return rows;
    }

    private static double highestOnAxis(WebElement chart) {
        return ((Number) BROWSER.script(
                        "return echarts.getInstanceByDom(arguments[0]).getModel().getComponent('yAxis').axis.scale.getExtent()[1]",
                        chart))
                .doubleValue();
    }

    @Test
    @Tag("slow")
    void studyChartsKeepFamiliesApartAndShowWhoWinsAtEachSize() {
        openStudy("Gaps", twoFamilies(), DESK);

        assertThat(BROWSER.texts("#charts option")).containsExactly("both: flowshop", "both: mapreduce", "all groups");
        assertThat(BROWSER.texts("#charts td"))
                .containsSubsequence("5", "1", "1.010 (1.010)", "1.011 (1.011)", "10", "1", "1.011 (1.011)");
        assertThat(BROWSER.texts("#charts td.best")).startsWith("1.000 (1.000)", "1.000 (1.000)");
        pointingAt(BROWSER.all(".chart").get(0), 9.5, 1.3).perform();
        BROWSER.await(() -> BROWSER.texts(".tip").stream()
                .anyMatch(tip ->
                        tip.startsWith("jobs: 10\nlucky: 1 (1 instance)\nwidth: 1.01 (1 instance)\nspt: 1.011")));
        assertThat(BROWSER.texts("#charts svg text")).contains("spt (guarantee 2)", "width (guarantee 12)");
        assertThat(highestOnAxis(BROWSER.all(".chart").get(1))).isEqualTo(2);

        choose("#charts", 1);
        assertThat(BROWSER.texts("#charts svg text")).contains("spt").doesNotContain("spt (guarantee 2)");
        choose("#charts", 2);
        assertThat(BROWSER.texts("#charts h3"))
                .containsExactly("Performance profile: value", "Instances proven against time");
    }

    @Test
    @Tag("slow")
    void aSavedPictureStandsAloneAndConvertsToPdf() throws Exception {
        openStudy("Gaps", twoFamilies(), DESK);
        String worst = "#charts figure:nth-of-type(2)";
        String gaps = "#charts figure:nth-of-type(3)";
        WebElement entry = BROWSER.all(worst + " svg text").stream()
                .filter(text -> text.getText().equals("worse"))
                .findAny()
                .orElseThrow();
        new Actions(BROWSER.driver()).click(entry).perform();

        BROWSER.await(() -> highestOnAxis(BROWSER.all(worst + " .chart").get(0)) < 1.1);
        assertThat(savedText(worst))
                .contains("Gaps, both: flowshop", "Ratio to the optimum, worst", "spt (guarantee 2)")
                .doesNotContain("worse");
        Path flowshop = save(gaps);
        choose("#charts", 1);
        assertThat(flowshop).hasFileName("gaps-both-flowshop-bound-gap-to-the-optimum-mean.svg");
        assertThat(save(gaps)).hasFileName("gaps-both-mapreduce-bound-gap-to-the-optimum-mean.svg");
        assertThat(Tools.textAsPdf(flowshop))
                .contains(
                        "Gaps, both: flowshop",
                        "lp (1 cut short)",
                        "mine (claimed, 1 refuted)",
                        "2 rows of the study are refuted");
    }

    @Test
    @Tag("slow")
    void picturesWhoseNamesReadAlikeGetFilesOfTheirOwn() throws Exception {
        openStudy(
                "研究",
                StudyRows.list(
                        solver("a", "spt", 1).proving(1).in("甲", "F2", 1),
                        solver("b", "spt", 1).proving(1).in("乙", "F2", 1)),
                DESK);

        assertThat(save("figure")).hasFileName("ratio-to-the-optimum.svg");
        choose("#charts", 1);
        assertThat(save("figure")).hasFileName("ratio-to-the-optimum-2.svg");
    }
}
