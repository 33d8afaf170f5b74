package tandem.cli;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import tandem.report.study.StudyRow;
import tandem.study.Study;
import tandem.text.Figures;

/** Shows on standard error how far a study is, and how long the rest will take at the pace so far. */
final class StudyProgress implements Study.Watcher {
    private static final double TERMINAL_PERIOD_SECONDS = 0.5;
    private static final double LOG_PERIOD_SECONDS = 5;

    private final Terminal terminal;
    private final boolean quiet;
    private final boolean verbose;
    private final AtomicInteger failed = new AtomicInteger();
    private double lastShown;

    StudyProgress(Terminal terminal, boolean quiet, boolean verbose) {
        this.terminal = terminal;
        this.quiet = quiet;
        this.verbose = verbose;
    }

    @Override
    public boolean cancelled() {
        return terminal.cancelled();
    }

    @Override
    public void note(String text) {
        if (!quiet) {
            terminal.tell("note: " + text);
        }
    }

    @Override
    public void finished(StudyRow row) {
        if (row.result().failed()) {
            failed.incrementAndGet();
        }
        if (verbose && !quiet) {
            terminal.tell(row.instance().name() + ", " + row.method() + ": "
                    + row.result().status().key() + " in "
                    + Figures.seconds(row.result().seconds()) + " s");
        }
    }

    @Override
    public void progress(int done, int total, double seconds) {
        // A log gets its lines ever more rarely, so a study of days does not fill it.
        double period = terminal.interactive() ? TERMINAL_PERIOD_SECONDS : Math.max(LOG_PERIOD_SECONDS, seconds / 20);
        if (quiet || seconds - lastShown < period) {
            return;
        }
        lastShown = seconds;
        terminal.status(String.format(
                Locale.ROOT,
                "[%s] %,d of %,d runs%s%s",
                clock(seconds),
                done,
                total,
                failed.get() == 0 ? "" : ", " + failed.get() + " failed",
                done == 0 ? "" : ", about " + clock(seconds * (total - done) / done) + " left"));
    }

    private static String clock(double seconds) {
        long whole = Math.round(seconds);
        return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }
}
