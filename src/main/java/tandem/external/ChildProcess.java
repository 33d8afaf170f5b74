package tandem.external;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tandem.run.Stopwatch;

/** A running program of a user's, with the processes that it starts and the threads that read its output. */
final class ChildProcess {
    static final long POLL_MILLIS = 25;
    static final long GRACE_MILLIS = 500;

    /** Reads standard output to its end. */
    interface OutputReader {
        void read(InputStream in) throws IOException;
    }

    private final Process process;
    private final ProcessTree tree;
    private final OutputTail errors = new OutputTail();
    private final Thread outputReader;
    private final Thread errorReader;
    private final Stopwatch clock = new Stopwatch();

    ChildProcess(ProcessBuilder command, OutputReader reader) throws IOException {
        Watchdog.start();
        process = command.start();
        Watchdog.guard(process.toHandle());
        tree = new ProcessTree(process.toHandle(), Watchdog::guard);
        outputReader = Processes.reader(() -> read(process.getInputStream(), reader));
        errorReader = Processes.reader(() -> errors.drain(process.getErrorStream()));
    }

    private static void read(InputStream in, OutputReader reader) {
        // Java closes the pipe when the process ends, though a child may still write to it. That needs this lock.
        synchronized (in) {
            try (in) {
                reader.read(in);
            } catch (IOException ended) {
                // A pipe may break when its process is killed. What came before is kept.
            }
        }
    }

    OutputStream input() {
        return process.getOutputStream();
    }

    boolean awaitExit(long millis) throws InterruptedException {
        return process.waitFor(millis, TimeUnit.MILLISECONDS);
    }

    /** Returns the exit code, once there is one. */
    Optional<Integer> exitCode() {
        return process.isAlive() ? Optional.empty() : Optional.of(process.exitValue());
    }

    /** Notes the processes that it has started, if that is due. */
    void watch() {
        tree.watch(clock.millis());
    }

    /** Sends SIGTERM to it and its children, waits a moment, and returns whether their output has ended. */
    boolean terminate() throws InterruptedException {
        tree.terminateAll();
        Stopwatch signalled = new Stopwatch();
        outputReader.join(GRACE_MILLIS);
        awaitExit(GRACE_MILLIS - signalled.millis());
        return !outputReader.isAlive();
    }

    /** Leaves no known child running, and waits for the last of their output. */
    void kill() {
        tree.killAll();
        try {
            // A child that got away may hold a pipe open for ever.
            outputReader.join(2 * GRACE_MILLIS);
            errorReader.join(GRACE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the end of its error text since the last call. */
    String takeErrorText() {
        return errors.take();
    }
}
