package tandem.study.worker;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tandem.catalogue.Entry.Kind;
import tandem.compare.Contender;
import tandem.format.instance.InstanceReader;
import tandem.format.options.InputOptions;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRow.Result;
import tandem.run.Stopwatch;
import tandem.run.UnavailableException;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.study.journal.RowEncoder;
import tandem.study.plan.Kept;

/**
 * A worker process. It takes {@link RunRequest}s from standard input, one at a time, and answers in marked lines, since a
 * native library may print to standard output too. It ends with its input, and so never outlives its study.
 */
final class WorkerMain {
    static final String MARK = "#tandem ";
    static final String READY = "ready";
    /** The time limit begins, for the run and again for its certificate. */
    static final String STARTED = "started";

    static final String RESULT = "result ";
    /** A result after which the worker is not fit for another run. */
    static final String LAST_RESULT = "last ";
    /** The machine failed and not the method, so there is no result. The reason follows. */
    static final String UNABLE = "unable ";

    /** Java keeps memory that it has once used, which would count towards the peak of every later run. */
    private static final long FRESH_MEGABYTES = 400;

    /** A run that ends this late was given up on, and its thread may still be busy. */
    private static final double OVERDUE_SECONDS = 0.9;

    private static final long WIND_UP_SECONDS = 2;

    private final PrintStream replies =
            new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private final ExecutorService runs = Executors.newSingleThreadExecutor();
    private volatile boolean ending;
    private byte[] lastJson = new byte[0];
    private @Nullable Instance lastInstance;

    private WorkerMain() {}

    public static void main(String[] args) {
        System.setOut(System.err);
        WorkerMain worker = new WorkerMain();
        Runtime.getRuntime().addShutdownHook(new Thread(worker::windUp));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        worker.takeRequests();
        System.exit(0);
    }

    private void takeRequests() {
        reply(READY);
        try (ObjectInputStream requests = new ObjectInputStream(System.in)) {
            while (true) {
                RunRequest request = (RunRequest) requests.readObject();
                runs.execute(() -> answer(request));
            }
        } catch (IOException | ClassNotFoundException closed) {
            // The study is over, or dead.
        }
    }

    /** Cancels the run, which ends an outside solver and removes its file. */
    private void windUp() {
        ending = true;
        runs.shutdown();
        try {
            runs.awaitTermination(WIND_UP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void answer(RunRequest request) {
        Instance instance = instance(request.instance());
        reply(STARTED);
        Stopwatch clock = new Stopwatch();
        Map<Kept, String> files = new EnumMap<>(Kept.class);
        Result result;
        try {
            result = run(request, instance, files);
        } catch (BadInputException | UnavailableException e) {
            if (e instanceof UnavailableException && request.isOutside()) {
                reply(UNABLE + e.getMessage());
                return;
            }
            result = Results.empty(Outcome.ERROR, clock.seconds(), String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            String cause = e instanceof InternalErrorException ? e.getMessage() : e.toString();
            result = Results.empty(Outcome.ERROR, clock.seconds(), Results.INTERNAL_ERROR + cause);
        }
        boolean spent = request.worksInProcess()
                && (result.status() == Outcome.ERROR
                        || result.seconds() > request.timeLimit() + OVERDUE_SECONDS
                        || PeakMemory.megabytes().orElse(0) > FRESH_MEGABYTES);
        reply((spent ? LAST_RESULT : RESULT) + new RunReply(RowEncoder.line(result), files).encode());
    }

    private Instance instance(byte[] json) {
        if (lastInstance == null || !Arrays.equals(json, lastJson)) {
            lastInstance = null;
            lastJson = json;
            lastInstance =
                    InstanceReader.read(new ByteArrayInputStream(json), "instance.json", InputOptions.NONE, note -> {});
        }
        return lastInstance;
    }

    /** Returns the result, and adds the files that are asked for. */
    private Result run(RunRequest request, Instance instance, Map<Kept, String> files) {
        Settings settings = Settings.defaults()
                .withTimeLimit(request.timeLimit())
                .withThreads(request.threads())
                .withSeed(request.seed())
                .withCancellation(() -> ending);
        Contender method = Contender.named(
                request.spec(), request.role() == StudyRow.Role.BOUND, Kind.of(instance), Path.of(request.folder()));
        Optional<String> objection = method.objection().apply(instance);
        if (objection.isPresent()) {
            return Results.empty(Outcome.SKIPPED, 0, objection.get());
        }
        boolean measured = !method.outside() && PeakMemory.reset();
        Solution solution = method.run().apply(instance, settings);
        OptionalLong megabytes = measured ? PeakMemory.megabytes() : OptionalLong.empty();
        Result result = Results.of(request.role(), instance, solution, megabytes);
        if (request.keep().contains(Kept.CERTIFICATES) && RunFiles.isCertifiable(result)) {
            reply(STARTED);
            solution = RunFiles.certify(instance, solution, settings, files);
            result = Results.of(request.role(), instance, solution, megabytes);
        }
        if (request.keep().contains(Kept.SOLUTIONS)) {
            RunFiles.solutionFile(instance, solution).ifPresent(text -> files.put(Kept.SOLUTIONS, text));
        }
        return result;
    }

    /** A run that was cut short must not pass for a whole one, so an ending worker says nothing. */
    private void reply(String message) {
        if (!ending) {
            replies.print("\n" + MARK + message + "\n");
        }
    }
}
