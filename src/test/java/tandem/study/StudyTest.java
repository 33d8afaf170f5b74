package tandem.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.cli.Cli;
import tandem.report.study.StudyReport;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Outcome;
import tandem.study.journal.Journal;
import tandem.study.worker.PeakMemory;
import tandem.testing.Eventually;
import tandem.testing.Jvm;

/** Whole studies, as a user runs them. */
class StudyTest {
    private static final String SMALL = """
            instances:
              - generate: {family: flowshop, jobs: 4, seeds: 1..4}
            solvers: [exact, width, width-shared]
            bounds: [srpt]
            """;

    /** Answers at once on the first instance, and on the others once there is a file called go. */
    private static final String GATE = """
            grep -q 's1"' || until [ -e go ]; do touch waiting; sleep 0.05; done
            echo '{"order": ["j1", "j2", "j3", "j4"]}'
            """;

    @TempDir
    Path folder;

    private Path study(String text) throws IOException {
        return Files.writeString(folder.resolve("study.yaml"), text);
    }

    private Path gatedStudy() throws IOException {
        Files.writeString(folder.resolve("gate.sh"), GATE);
        return study(SMALL.replace("width-shared", "'exec:sh gate.sh'") + "parallel: 1\ntimeLimit: 600");
    }

    private Cli.Result run(Path study, String out, Object... more) {
        return Cli.run(Stream.concat(Stream.of("study", study, "--out", folder.resolve(out), "--json"), Stream.of(more))
                .toArray());
    }

    private List<StudyRow> rows(String out) {
        return Journal.read(folder.resolve(out), note -> {
            throw new AssertionError(note);
        });
    }

    private List<String> findings(String out) {
        return rows(out).stream()
                .map(row -> row.key()
                        + row.result().status()
                        + row.result().objective()
                        + row.result().lowerBound())
                .sorted()
                .toList();
    }

    @Test
    void aSecondRunDoesOnlyWhatIsMissingOrChangedAndReportsCurrentRows() throws IOException {
        assertThat(run(study(SMALL), "out").json().get("added").asInt()).isEqualTo(16);
        assertThat(rows("out").stream()
                        .map(row -> row.method() + " " + row.result().status().key())
                        .distinct())
                .containsExactlyInAnyOrder("exact optimal", "width feasible", "width-shared skipped", "srpt bound");
        assertThat(rows("out"))
                .filteredOn(row -> row.result().valid())
                .allMatch(row -> !row.result().history().isEmpty())
                .allMatch(row -> (row.result().peakMemoryMb().orElse(0) > 10) == PeakMemory.reset());
        assertThat(run(study(SMALL), "out").json().get("added").asInt()).isZero();
        Cli.Result changed = Cli.run("study", study(SMALL.replace("width,", "spt,")), "--out", folder.resolve("out"));
        assertThat(changed.out()).contains("4 new, 12 kept", "Skipped on every instance: width-shared");
        assertThat(rows("out")).hasSize(20);
        assertThat(Files.readString(folder.resolve("out").resolve(StudyReport.SHEET)))
                .contains(",spt,")
                .doesNotContain(",width,");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStudyThatIsKilledOrInterruptedGoesOnWhereItWas(boolean killed) throws Exception {
        Path study = gatedStudy();
        Process first = Jvm.of("tandem.cli.Main", "study", study, "--out", folder.resolve("out"), "-q")
                .start();
        try {
            Eventually.holds(() -> Files.exists(folder.resolve("waiting")));
            assertThat(run(study, "out").err()).contains("another study is running");
            List<ProcessHandle> children = first.descendants().toList();
            assertThat(
                            killed
                                    ? first.toHandle().destroyForcibly()
                                    : first.toHandle().destroy())
                    .isTrue();
            first.waitFor();
            Eventually.holds(() ->
                    children.stream().allMatch(child -> child.info().command().isEmpty()));
        } finally {
            Files.createFile(folder.resolve("go"));
        }
        List<StudyRow> before = rows("out");
        assertThat(before).hasSize(6);
        assertThat(Files.exists(folder.resolve("out").resolve(StudyReport.SHEET)))
                .isNotEqualTo(killed);
        assertThat(run(study, "out").json().get("added").asInt()).isEqualTo(10);
        assertThat(rows("out"))
                .hasSize(16)
                .containsAll(before)
                .noneMatch(row -> row.result().failed());
        assertThat(rows("out").stream().map(StudyRow::key)).doesNotHaveDuplicates();
    }

    @Test
    void aFullDiskEndsTheStudyAndLosesNoRow() throws Exception {
        Path study = study(SMALL);
        ProcessBuilder limited =
                Jvm.of("-XX:-UsePerfData", "tandem.cli.Main", "study", study, "--out", folder.resolve("out"));
        limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 6 && exec \"$@\"", "sh"));
        Process process = limited.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("cannot write", "The rows so far are safe");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(run(study, "out").json().get("kept").asInt()).isPositive();
        assertThat(rows("out")).hasSize(16);
    }

    @Test
    void aCrashOrAnInvalidScheduleIsOneRowAndRetryMakesItAgain() throws IOException {
        Files.writeString(folder.resolve("crash.sh"), "[ -e fixed ] || kill -9 $PPID; echo '{\"order\": [\"j1\"]}'");
        Path study = study("""
                instances: [{generate: {family: flowshop, jobs: 1}}]
                solvers: ['exec:sh crash.sh', "exec:echo '{\\"schedule\\": []}'", spt]
                parallel: 1
                """);
        assertThat(run(study, "out").code()).isZero();
        assertThat(rows("out").stream().map(row -> row.result().status()))
                .containsExactly(Outcome.ERROR, Outcome.INVALID, Outcome.FEASIBLE);
        assertThat(rows("out").get(0).result().notes().get(0)).contains("crashed", "SIGKILL");
        Files.createFile(folder.resolve("fixed"));
        assertThat(run(study, "out", "--retry").json().get("added").asInt()).isEqualTo(2);
        assertThat(rows("out").stream().map(row -> row.result().status()))
                .containsExactly(Outcome.FEASIBLE, Outcome.FEASIBLE, Outcome.INVALID);
    }

    @Test
    void aWorkerThatIsKilledLeavesNoOutsideSolverRunning() throws Exception {
        Files.writeString(folder.resolve("orphan.sh"), "echo $$ > pid; sleep 2; kill -9 $PPID; exec sleep 600");
        run(study("""
                instances: [{generate: {family: flowshop, jobs: 1}}]
                solvers: ['exec:sh orphan.sh']
                timeLimit: 600
                """), "out");
        assertThat(rows("out").get(0).result().notes().get(0)).contains("crashed");
        Eventually.hasEnded(folder.resolve("pid"));
    }

    @Test
    @Tag("slow")
    void aWorkerThatHangsIsOneRow() throws IOException {
        Files.writeString(folder.resolve("freeze.sh"), "kill -STOP $PPID");
        run(study("""
                instances: [{generate: {family: flowshop, jobs: 1}}]
                solvers: ['exec:sh freeze.sh', spt]
                parallel: 1
                timeLimit: 1
                """), "out");
        assertThat(rows("out")).hasSize(2);
        assertThat(rows("out").get(0).result().notes().get(0)).contains("hung");
    }

    @Test
    void aContradictionIsAnInternalErrorThatSavesTheInstance() throws IOException {
        Path study = study(SMALL.replace("1..4", "1"));
        run(study, "out");
        Path journal = folder.resolve("out").resolve(Journal.FILE);
        Files.writeString(
                journal,
                Files.readString(journal)
                        .replace("null, \"lowerBound\": ", "null, \"lowerBound\": 9999")
                        .replace("9999null", "null"));
        Cli.Result result = run(study, "out");
        assertThat(result.code()).isEqualTo(4);
        assertThat(result.json().get("contradictions")).hasSize(2);
        assertThat(folder.resolve("out").resolve(Study.FLAGGED)).isNotEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void shardedSparkAndPlainRunsAgree() throws Exception {
        Path study = study(SMALL + "keep: solutions");
        run(study, "plain");
        run(study, "one", "--shard", "1/2", "--threads", 1);
        run(study, "two", "--shard", "2/2", "--threads", 1);
        Path merged = folder.resolve("merged");
        assertThat(Cli.run("merge", study, folder.resolve("one"), "--out", merged)
                        .code())
                .isEqualTo(3);
        assertThat(Cli.run("merge", study, folder.resolve("one"), folder.resolve("two"), "--out", merged)
                        .code())
                .isZero();
        assertThat(findings("merged")).hasSize(16).isEqualTo(findings("plain"));

        ProcessBuilder spark = Jvm.of(
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dspark.driver.host=127.0.0.1",
                "tandem.cli.Main",
                "study",
                study,
                "--out",
                folder.resolve("one"),
                "--spark",
                "local[2]");
        spark.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        Process process = spark.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("8 new, 8 kept");
        assertThat(findings("one")).isEqualTo(findings("plain"));
        assertThat(folder.resolve("one/solutions").toFile().list()).hasSize(8);
    }
}
