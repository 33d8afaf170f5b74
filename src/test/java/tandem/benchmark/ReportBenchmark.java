package tandem.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tandem.format.AtomicFile;
import tandem.report.Browser;
import tandem.report.study.StudyReport;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRows;
import tandem.text.Figures;

/** How long a study's report takes to write and to open, beside the time to copy and sync files of the same size. */
public final class ReportBenchmark {
    private static final int ROWS_PER_INSTANCE = 10;

    private ReportBenchmark() {}

    /** Prints the table. The largest study comes first, so that it meets a cold JVM as a user's would. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("tandem-report");
        System.out.println(
                "| Rows | Seconds to write | Copying alone | Page MB | Sheet MB | Seconds to open |\n|--:|--:|--:|--:|--:|--:|");
        for (int count : new int[] {100_000, 10_000, 1_000}) {
            List<StudyRow> rows = StudyRows.random(count / ROWS_PER_INSTANCE);
            double writing = seconds(() -> StudyReport.write("Benchmark", rows, List.of(), folder));
            double copying = seconds(() -> StudyReport.FILES.stream()
                    .map(folder::resolve)
                    .forEach(file -> AtomicFile.write(file, out -> out.write(Files.readString(file)))));
            Path page = folder.resolve(StudyReport.PAGE);
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %.2f | %.2f | %.1f | %.1f | %s |%n",
                    rows.size(),
                    writing,
                    copying,
                    Files.size(page) / 1e6,
                    Files.size(folder.resolve(StudyReport.SHEET)) / 1e6,
                    opening(page));
        }
        for (String file : StudyReport.FILES) {
            Files.delete(folder.resolve(file));
        }
        Files.delete(folder);
    }

    private static String opening(Path page) {
        if (!Browser.isInstalled()) {
            return "no Chromium";
        }
        try (Browser browser = new Browser()) {
            browser.start();
            return Figures.seconds(seconds(() -> browser.open(page, 1280)));
        }
    }

    private static double seconds(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return (System.nanoTime() - began) / 1e9;
    }
}
