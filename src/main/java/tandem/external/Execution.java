package tandem.external;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tandem.format.instance.InstanceWriter;
import tandem.problem.Instance;
import tandem.run.Stopwatch;
import tandem.run.UnavailableException;
import tandem.solver.Settings;

/** One run of a program on one instance, from its start until it and its children are gone. */
final class Execution {
    private static final String TIMED_OUT = "did not end within the time limit, and was killed";

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final Stopwatch clock = new Stopwatch();
    private final int cap;
    private final ChildProcess child;
    private boolean late;

    private Execution(ProcessBuilder command, int cap) throws IOException {
        this.cap = cap;
        child = new ChildProcess(command, this::readOutput);
        child.input().close();
    }

    static Reply ask(Program program, Instance instance, Settings settings, long outputBytes) {
        Path file = save(instance);
        try {
            ProcessBuilder command =
                    program.command(settings, file.toAbsolutePath().toString());
            if (!program.takesFile()) {
                command.redirectInput(file.toFile());
            }
            return new Execution(command, Reply.cap(outputBytes, file.toFile().length())).await(settings);
        } catch (IOException e) {
            return Reply.failed("could not be started: " + e.getMessage(), "", 0);
        } finally {
            delete(file);
        }
    }

    private static Path save(Instance instance) {
        Path file = null;
        try {
            file = Files.createTempFile("tandem-instance-", ".json");
            try (Writer out = Files.newBufferedWriter(file)) {
                InstanceWriter.write(instance, out);
            }
            return file;
        } catch (IOException e) {
            Optional.ofNullable(file).ifPresent(Execution::delete);
            throw new UnavailableException("cannot write the instance for your program to the temporary folder "
                    + System.getProperty("java.io.tmpdir") + " (" + e.getMessage()
                    + "); make room there, or name another with TANDEM_OPTS=-Djava.io.tmpdir=DIR");
        }
    }

    private static void delete(Path file) {
        if (!file.toFile().delete()) {
            file.toFile().deleteOnExit();
        }
    }

    private Reply await(Settings settings) {
        Optional<String> failure;
        try {
            failure = watch(settings);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure = Optional.of(Reply.INTERRUPTED);
        }
        double seconds = clock.seconds();
        child.kill();
        return (overflowed() ? Optional.of(Reply.tooLong(cap)) : failure)
                .map(cause -> Reply.failed(cause, child.takeErrorText(), seconds))
                .orElseGet(() ->
                        new Reply(output.toByteArray(), Optional.empty(), false, late, child.takeErrorText(), seconds));
    }

    /** Waits for the end, and returns what went wrong, if anything did. */
    private Optional<String> watch(Settings settings) throws InterruptedException {
        while (!child.awaitExit(ChildProcess.POLL_MILLIS) && !overflowed()) {
            if (settings.cancelled()) {
                return Optional.of(Reply.INTERRUPTED);
            }
            if (clock.seconds() >= settings.timeLimit()) {
                return askToEnd();
            }
            child.watch();
        }
        return child.exitCode().filter(code -> code != 0).map(code -> "ended with " + Processes.describeExit(code));
    }

    /**
     * A program that catches SIGTERM may still print its best solution. A shell script around it dies of the signal, so
     * there it is the output that counts, and not the exit code.
     */
    private Optional<String> askToEnd() throws InterruptedException {
        late = true;
        int printed = output.size();
        boolean closed = child.terminate();
        boolean answered = child.exitCode()
                .filter(code -> code == 0 || (code == Processes.TERMINATED && closed && output.size() > printed))
                .isPresent();
        return answered ? Optional.empty() : Optional.of(TIMED_OUT);
    }

    private void readOutput(InputStream in) throws IOException {
        byte[] buffer = new byte[8192];
        for (int count = in.read(buffer); count >= 0 && !overflowed(); count = in.read(buffer)) {
            output.write(buffer, 0, count);
        }
    }

    private boolean overflowed() {
        return output.size() > cap;
    }
}
