package tandem.benchmark;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tandem.format.JsonOut;
import tandem.report.study.MethodSummary;
import tandem.report.study.StudyRow;
import tandem.study.Study;
import tandem.study.Summary;
import tandem.study.plan.Shard;
import tandem.text.Figures;

/**
 * How far {@code exact} proves and how narrow its intervals are, beside hand-written models. Each part is a study in
 * instances/benchmarks, and resumes in target/benchmarks. Arguments name the parts; the default is all but the quick one.
 */
public final class ReachBenchmark {
    private static final List<String> WHOLE = List.of(
            "proofs",
            "timing",
            "timing-aims",
            "fine",
            "fine-aims",
            "mapreduce",
            "mapreduce-aims",
            "preemption",
            "preemption-aims",
            "flowshop",
            "flowshop-aims",
            "baselines",
            "intervals",
            "trace",
            "distributions",
            "limits",
            "baselines-far");
    private static final Path RESULTS = Path.of("target", "benchmarks");

    private ReachBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (String part : args.length == 0 ? WHOLE : List.of(args)) {
            Optional<Path> file = part.equals("trace")
                    ? traceStudy()
                    : Optional.of(Path.of("instances", "benchmarks", part + ".yaml"));
            if (file.isEmpty()) {
                System.out.println("The trace was skipped: TANDEM_SAMPLES is not set.\n");
                continue;
            }
            Study study = Study.read(
                    file.get(), new Study.Overrides(Optional.empty(), Optional.empty()), System.err::println);
            print(study.run(
                    RESULTS.resolve(part),
                    new Study.Invocation(Shard.WHOLE, Optional.empty(), Optional.empty(), false),
                    new Log()));
        }
    }

    private static Optional<Path> traceStudy() throws IOException {
        String samples = System.getenv("TANDEM_SAMPLES");
        if (samples == null) {
            return Optional.empty();
        }
        String trace = JsonOut.line(Path.of(samples, "hadoop", "rumen-59-jobs.json.gz")
                .toAbsolutePath()
                .toString());
        return Optional.of(
                Files.writeString(Files.createDirectories(RESULTS).resolve("trace.yaml"), """
                name: The Hadoop trace
                solvers: [exact]
                timeLimit: 30
                threads: 2
                parallel: 1
                instances:
                  - {label: "59 jobs, 48+16", files: %1$s, machines: 48+16}
                  - {label: "59 jobs, 48+16, batch", files: %1$s, machines: 48+16, batch: true}
                """.formatted(trace)));
    }

    private static void print(Summary summary) {
        System.out.println(summary.name() + "\n");
        System.out.println(
                "| Instances | Solver | Proven | Median s | Most s | Mean gap | Peak MB | `exact` is faster by |");
        System.out.println("|---|---|--:|--:|--:|--:|--:|--:|");
        for (MethodSummary line : MethodSummary.of(summary.rows())) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | `%s` | %d/%d | %s | %s | %s | %s | %s |%n",
                    line.group(),
                    line.method(),
                    line.proven(),
                    line.runs(),
                    line.seconds()
                            .map(spread -> Figures.seconds(spread.median()))
                            .orElse(""),
                    line.seconds().map(spread -> Figures.seconds(spread.max())).orElse(""),
                    line.ownGap()
                            .map(spread -> Figures.percent(BigDecimal.valueOf(spread.mean())))
                            .orElse(""),
                    line.peakMemoryMb().isPresent() ? line.peakMemoryMb().getAsLong() : "",
                    line.method().equals("exact") ? "" : speedUp(summary.rows(), line));
        }
        System.out.println("\n" + summary.failed().size() + " failed rows, "
                + summary.contradicted().size() + " contradictions.\n");
    }

    /** Returns the geometric mean over the instances that both prove and the baseline needs over a second for. */
    private static String speedUp(List<StudyRow> rows, MethodSummary baseline) {
        List<StudyRow> proofs = rows.stream()
                .filter(row -> row.instance().group().equals(baseline.group())
                        && row.result().status() == StudyRow.Outcome.OPTIMAL)
                .toList();
        Map<String, Double> ours = proofs.stream()
                .filter(row -> row.method().equals("exact"))
                .collect(Collectors.toMap(
                        row -> row.instance().name(), row -> row.result().seconds()));
        DoubleSummaryStatistics logs = proofs.stream()
                .filter(row -> row.method().equals(baseline.method())
                        && row.result().seconds() > 1
                        && ours.containsKey(row.instance().name()))
                .mapToDouble(row -> Math.log(
                        row.result().seconds() / ours.get(row.instance().name())))
                .summaryStatistics();
        return logs.getCount() == 0
                ? ""
                : String.format(Locale.ROOT, "%.0f× on %d", Math.exp(logs.getAverage()), logs.getCount());
    }

    private static final class Log implements Study.Watcher {
        @Override
        public boolean cancelled() {
            return false;
        }

        @Override
        public void note(String text) {
            System.err.println(text);
        }

        @Override
        public void finished(StudyRow row) {
            System.err.printf(
                    Locale.ROOT,
                    "%s, %s: %s in %.2f s%n",
                    row.instance().name(),
                    row.method(),
                    row.result().status().key(),
                    row.result().seconds());
        }

        @Override
        public void progress(int done, int total, double seconds) {}
    }
}
