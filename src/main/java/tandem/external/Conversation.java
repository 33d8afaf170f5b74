package tandem.external;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tandem.run.Stopwatch;
import tandem.solver.Settings;

/** A {@code pipe:} program that is running. Its answer to a line is the next line that starts with a brace. */
final class Conversation {
    /** Stands for the end of the output among the answers. */
    private static final byte[] END = new byte[0];

    /** An answer more than this from a program that was not asked shows that it is out of step. */
    private static final int MOST_WAITING = 2;

    private final BlockingQueue<byte[]> answers = new LinkedBlockingQueue<>();
    private final OutputTail logs = new OutputTail();
    /** A program that does not read would block the writer, so that is not the thread that watches the clock. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Processes::daemon);

    private final ChildProcess child;
    private volatile int cap;
    private volatile boolean overflowed;

    Conversation(ProcessBuilder command, int cap) throws IOException {
        this.cap = cap;
        // Python would keep its answers in a buffer, since it sees that its output is no terminal.
        command.environment().putIfAbsent("PYTHONUNBUFFERED", "1");
        child = new ChildProcess(command, this::readLines);
    }

    /** Returns whether it is running, and has printed no answer that nobody asked for. */
    boolean isReady() {
        return answers.isEmpty() && child.exitCode().isEmpty();
    }

    /** Sends a line and waits for the answer. After a failure the program is gone. */
    Reply ask(byte[] line, Settings settings, int outputCap) {
        Stopwatch clock = new Stopwatch();
        cap = outputCap;
        writer.execute(() -> send(line));
        try {
            return await(settings, clock);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return fail(Reply.INTERRUPTED, clock);
        }
    }

    private Reply await(Settings settings, Stopwatch clock) throws InterruptedException {
        while (!settings.cancelled()) {
            boolean exited = child.exitCode().isPresent();
            byte[] answer = answers.poll(ChildProcess.POLL_MILLIS, TimeUnit.MILLISECONDS);
            child.watch();
            if (answer != null && answer.length > 0) {
                return answered(answer, false, clock);
            }
            if (answer != null || exited) {
                return fail(overflowed ? Reply.tooLong(cap) : fate(), clock);
            }
            if (clock.seconds() >= settings.timeLimit()) {
                return askToEnd(clock);
            }
        }
        return fail(Reply.INTERRUPTED, clock);
    }

    private String fate() throws InterruptedException {
        child.awaitExit(ChildProcess.GRACE_MILLIS);
        return child.exitCode()
                        .map(code -> "ended with " + Processes.describeExit(code))
                        .orElse("closed its output") + " before it answered";
    }

    /** A program that catches SIGTERM may still print its best solution. */
    private Reply askToEnd(Stopwatch clock) throws InterruptedException {
        child.terminate();
        byte[] answer = answers.poll();
        if (answer == null || answer.length == 0) {
            return fail(
                    "did not answer within the time limit, and was killed; an answer is one line of JSON, and must be flushed",
                    clock);
        }
        Reply reply = answered(answer, true, clock);
        kill();
        return reply;
    }

    private Reply answered(byte[] answer, boolean late, Stopwatch clock) {
        return new Reply(answer, Optional.empty(), false, late, otherText(), clock.seconds());
    }

    private Reply fail(String cause, Stopwatch clock) {
        double seconds = clock.seconds();
        kill();
        return Reply.failed(cause, otherText(), seconds);
    }

    private String otherText() {
        return (logs.take() + "\n" + child.takeErrorText()).strip();
    }

    private void send(byte[] line) {
        try {
            child.input().write(line);
            child.input().flush();
        } catch (IOException ended) {
            // The program has ended, which its output shows too.
        }
    }

    private void readLines(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = in.read(); next >= 0 && !overflowed; next = in.read()) {
                if (next == '\n') {
                    take(line);
                } else {
                    line.write(next);
                    overflowed = line.size() > cap;
                }
            }
            if (!overflowed) {
                take(line);
            }
        } finally {
            answers.add(END);
        }
    }

    private void take(ByteArrayOutputStream line) {
        String text =
                line.toString(StandardCharsets.UTF_8).replace("\uFEFF", "").strip();
        if (text.startsWith("{") && answers.size() < MOST_WAITING) {
            answers.add(line.toByteArray());
        } else if (!text.isEmpty()) {
            logs.add(text + "\n");
        }
        line.reset();
    }

    /** Ends its input, and gives it a moment to end by itself. */
    void close() {
        if (!writer.isShutdown()) {
            writer.execute(this::closeInput);
        }
        try {
            child.awaitExit(ChildProcess.GRACE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        kill();
    }

    private void closeInput() {
        try {
            child.input().close();
        } catch (IOException ended) {
            // It has ended already.
        }
    }

    private void kill() {
        writer.shutdown();
        child.kill();
    }
}
