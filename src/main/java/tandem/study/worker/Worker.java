package tandem.study.worker;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import tandem.external.OutputTail;
import tandem.external.ProcessTree;
import tandem.external.Processes;
import tandem.report.study.StudyRow.Outcome;
import tandem.run.Stopwatch;
import tandem.run.UnavailableException;

/** The study's end of one {@link WorkerMain} process. Whatever happens to the process, a run gives one result. */
final class Worker implements AutoCloseable {
    private static final long POLL_MILLIS = 50;
    private static final double START_SECONDS = 120;
    private static final double HANG_SECONDS = 10;
    /** Reading and verifying take time too, and on a slow machine no more than this. */
    private static final double SECONDS_PER_BYTE = 1e-6;

    private static final long EXIT_MILLIS = 3000;
    private static final String GONE = "gone";

    private final Process process;
    private final ObjectOutputStream requests;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private final OutputTail noise = new OutputTail();
    private boolean fit = true;

    private Worker(Process process) throws IOException {
        this.process = process;
        requests = new ObjectOutputStream(process.getOutputStream());
    }

    /** Starts a worker. If that fails then so would every run, so it is no row but the end of the study. */
    static Worker start(List<String> command) throws InterruptedException {
        Worker worker;
        try {
            worker = new Worker(new ProcessBuilder(command).start());
        } catch (IOException e) {
            throw new UnavailableException("cannot start a worker process: " + e.getMessage());
        }
        Processes.reader(worker::readReplies);
        Processes.reader(() -> worker.noise.drain(worker.process.getErrorStream()));
        if (!worker.next(START_SECONDS, () -> false, waited -> {}).equals(Optional.of(WorkerMain.READY))) {
            throw new UnavailableException("a worker process did not start: it " + worker.postMortem());
        }
        return worker;
    }

    private void readReplies() {
        try (BufferedReader in = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.startsWith(WorkerMain.MARK)) {
                    replies.add(line.substring(WorkerMain.MARK.length()));
                } else if (!line.isEmpty()) {
                    noise.add(line + "\n");
                }
            }
        } catch (IOException ended) {
            // The pipe breaks when the process is killed, which the next line reports.
        }
        replies.add(GONE);
    }

    /** Runs a request. After a cancellation the result is an error that the caller must not record. */
    RunReply run(RunRequest request, BooleanSupplier cancelled) throws InterruptedException {
        double allowance = SECONDS_PER_BYTE * request.instance().length;
        fit = false;
        send(request);
        Optional<String> reply = next(START_SECONDS + allowance, cancelled, waited -> {});
        Stopwatch clock = new Stopwatch();
        // A worker that is killed cannot end its outside solver, so the study keeps track of that too.
        ProcessTree children = new ProcessTree(process.toHandle());
        while (reply.equals(Optional.of(WorkerMain.STARTED))) {
            reply = next(
                    request.timeLimit() + HANG_SECONDS + allowance,
                    cancelled,
                    request.isOutside() ? children::watch : waited -> {});
        }
        double seconds = clock.seconds();
        if (reply.isEmpty()) {
            if (!cancelled.getAsBoolean()) {
                children.killAll();
            }
            return RunReply.of(
                    Results.empty(Outcome.ERROR, seconds, "hung past the time limit, and its process was killed"));
        }
        if (reply.get().equals(GONE)) {
            String fate = postMortem();
            children.killAll();
            return RunReply.of(Results.empty(Outcome.ERROR, seconds, "crashed: its process " + fate));
        }
        if (reply.get().startsWith(WorkerMain.UNABLE)) {
            throw new UnavailableException(reply.get().substring(WorkerMain.UNABLE.length()));
        }
        fit = reply.get().startsWith(WorkerMain.RESULT);
        return RunReply.decode(reply.get().substring(reply.get().indexOf(' ') + 1));
    }

    private void send(RunRequest request) {
        try {
            requests.writeObject(request);
            requests.reset();
            requests.flush();
        } catch (IOException dead) {
            replies.add(GONE);
        }
    }

    /** Counts polls and not the clock, so that a study that was suspended does not take its workers for hung. */
    private Optional<String> next(double seconds, BooleanSupplier cancelled, LongConsumer stillWaiting)
            throws InterruptedException {
        for (long waited = 0; waited < seconds * 1000 && !cancelled.getAsBoolean(); waited += POLL_MILLIS) {
            String reply = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (reply != null) {
                return Optional.of(reply);
            }
            stillWaiting.accept(waited);
        }
        return Optional.empty();
    }

    private String postMortem() throws InterruptedException {
        close();
        String text = noise.text();
        return "ended with " + Processes.describeExit(process.waitFor()) + (text.isEmpty() ? "" : "\n" + text);
    }

    /** Returns whether the worker can take another run. */
    boolean isFit() {
        return fit && process.isAlive();
    }

    /** Tells the worker to end, without waiting for that. */
    void dismiss() {
        try {
            process.getOutputStream().close();
        } catch (IOException dead) {
            // It has ended already.
        }
    }

    @Override
    public void close() {
        dismiss();
        try {
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Processes.killTree(process.toHandle());
    }
}
