package tandem.study;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.problem.BadInputException;
import tandem.report.study.StudyReport;
import tandem.report.study.StudyRow;
import tandem.solver.Settings;
import tandem.study.journal.Journal;
import tandem.study.journal.RunIndex;
import tandem.study.plan.Located;
import tandem.study.plan.Shard;
import tandem.study.plan.StudyFile;
import tandem.study.plan.Trial;
import tandem.study.worker.SparkExecutor;
import tandem.study.worker.TrialExecutor;
import tandem.study.worker.WorkerPool;
import tandem.text.Figures;

/** A study whose file has been read and checked in full. */
public final class Study {
    /** The folder, within a study's own, for the instances of flagged rows. */
    public static final String FLAGGED = "flagged";

    /** What the command line sets in place of the file, for every run. */
    public record Overrides(Optional<Double> timeLimit, Optional<Long> seed) {}

    /**
     * Where and how much to run. None of it changes a run's key.
     *
     * @param shard the part to run
     * @param threads how many threads all runs together may keep busy, in place of the file's {@code parallel}
     * @param sparkMaster the cluster to run on, in place of this machine
     * @param retry whether to make the runs again that failed or lack a file to keep
     */
    public record Invocation(Shard shard, Optional<Integer> threads, Optional<String> sparkMaster, boolean retry) {}

    /** Follows a study, and may stop it. It is called from several threads. */
    public interface Watcher {
        /** Returns whether to stop. Runs that are under way then leave no row. */
        boolean cancelled();

        /** Hears of something that the user should know. */
        void note(String text);

        /** Hears of each row once it is in the journal. */
        void finished(StudyRow row);

        /** Hears, several times a second, how many of the missing runs have been made in how many seconds. */
        void progress(int done, int total, double seconds);
    }

    private final StudyFile file;
    private final List<Trial> trials;

    private Study(StudyFile file, List<Trial> trials) {
        this.file = file;
        this.trials = trials;
    }

    /** Reads a study file and all its instances. A mistake is reported with its line. */
    public static Study read(Path path, Overrides overrides, Consumer<String> notes) {
        StudyFile file = StudyFile.read(path);
        return new Study(file, TrialList.of(file, overrides, notes));
    }

    /** Makes the runs that the folder lacks. A whole study then writes its reports; a shard leaves that to a merge. */
    public Summary run(Path folder, Invocation invocation, Watcher watcher) {
        boolean whole = invocation.shard().equals(Shard.WHOLE);
        if (invocation.retry() && !whole) {
            throw new BadInputException("--retry rewrites " + Journal.FILE + ", so it cannot go with --shard");
        }
        Supplier<TrialExecutor> executors = executors(invocation);
        List<Trial> mine = trials.stream().filter(invocation.shard()::holds).toList();
        try (Journal journal = Journal.open(folder, invocation.shard(), watcher::note)) {
            Archive archive = prepare(folder, mine);
            if (invocation.retry()) {
                journal.remove(rows(mine, journal).stream()
                        .filter(row -> row.result().failed() || archive.lacksFileOf(row))
                        .map(StudyRow::key)
                        .collect(Collectors.toSet()));
            }
            List<Trial> missing = missing(mine, journal);
            int added = 0;
            if (!missing.isEmpty()) {
                try (TrialExecutor executor = executors.get()) {
                    added = new TrialFeeder(missing, executor, journal, file, archive, watcher).run();
                }
            }
            Summary summary = summarise(mine, added, journal, archive, watcher::note);
            if (whole) {
                report(summary, journal, folder);
            }
            return summary;
        }
    }

    /** Adds the current rows of other folders to this one, and writes the reports. It runs nothing. */
    public Summary merge(Path folder, List<Path> sources, Consumer<String> notes) {
        Set<String> current = trials.stream().map(Trial::key).collect(Collectors.toSet());
        Map<Path, List<StudyRow>> found = new LinkedHashMap<>();
        for (Path source : sources) {
            List<StudyRow> rows = Journal.read(source, notes);
            long stale =
                    rows.stream().filter(row -> !current.contains(row.key())).count();
            if (stale > 0) {
                notes.accept(source + ": left out " + Figures.count(stale, "row") + " of other instances or settings");
            }
            found.put(
                    source,
                    rows.stream().filter(row -> current.contains(row.key())).toList());
        }
        try (Journal journal = Journal.open(folder, Shard.WHOLE, notes)) {
            int missing = missing(trials, journal).size();
            Archive archive = prepare(folder, trials);
            found.forEach((source, rows) -> {
                rows.forEach(row -> archive.copy(row, source));
                journal.appendAll(rows);
            });
            Summary summary =
                    summarise(trials, missing - missing(trials, journal).size(), journal, archive, notes);
            report(summary, journal, folder);
            return summary;
        }
    }

    /** Writes what the folder needs to stand alone. That comes before any run, since the study may be killed. */
    private Archive prepare(Path folder, List<Trial> mine) {
        RunIndex.of(file, trials).write(folder);
        Archive archive = new Archive(folder, file.keep());
        archive.saveInstances(mine);
        return archive;
    }

    private void report(Summary summary, Journal journal, Path folder) {
        journal.recordRefutations(summary.refuted());
        StudyReport.write(
                summary.name(),
                summary.rows(),
                file.tables().stream().map(Located::value).toList(),
                folder);
    }

    private static List<Trial> missing(List<Trial> wanted, Journal journal) {
        return wanted.stream().filter(trial -> journal.find(trial).isEmpty()).toList();
    }

    /** Checks the invocation now, and leaves starting Java or Spark until there is something to run. */
    private Supplier<TrialExecutor> executors(Invocation invocation) {
        invocation.threads().ifPresent(Settings.defaults()::withThreads);
        OptionalInt parallel = invocation
                .threads()
                .map(threads -> OptionalInt.of(Math.max(1, threads / file.threads())))
                .orElse(file.parallel());
        if (invocation.sparkMaster().isEmpty()) {
            int cores = Runtime.getRuntime().availableProcessors();
            return () -> new WorkerPool(
                    parallel.orElse(Math.max(1, cores / file.threads())),
                    ManagementFactory.getRuntimeMXBean().getInputArguments());
        }
        if (Study.class.getResource("/org/apache/spark/SparkContext.class") == null) {
            throw new BadInputException(
                    "--spark needs Spark: build the jar with mvn -Dlauncher -Pspark package, and start it"
                            + " with spark-submit; see docs/studies.md");
        }
        return () -> SparkExecutor.connect(invocation.sparkMaster().get(), file.name(), file.threads(), parallel);
    }

    /** Rows take their group from the study file as it is now, since a new label is no reason to run again. */
    private static List<StudyRow> rows(List<Trial> wanted, Journal journal) {
        return wanted.stream()
                .flatMap(trial -> journal.find(trial).map(trial::row).stream())
                .toList();
    }

    private Summary summarise(List<Trial> wanted, int added, Journal journal, Archive archive, Consumer<String> notes) {
        List<StudyRow> rows = Contradictions.flag(rows(wanted, journal));
        long lacking = rows.stream().filter(archive::lacksFileOf).count();
        if (lacking > 0) {
            notes.accept("a file that \"keep\" asks for is missing for " + Figures.count(lacking, "earlier run")
                    + "; tandem study --retry makes them again");
        }
        Summary summary = new Summary(file.name(), wanted.size(), added, rows);
        Set<String> flagged = Stream.concat(summary.contradicted().stream(), summary.refuted().stream())
                .map(StudyRow::key)
                .collect(Collectors.toSet());
        wanted.stream()
                .filter(trial -> flagged.contains(trial.key()))
                .map(Trial::instance)
                .distinct()
                .forEach(archive::saveFlagged);
        return summary;
    }
}
