package tandem.format.instance;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tandem.format.flowshop.FlowShopLayout;
import tandem.format.options.Caveats;
import tandem.format.options.InputFormat;
import tandem.format.options.InputOptions;
import tandem.format.options.Option;
import tandem.format.options.Reading;
import tandem.format.options.ReducesFrom;
import tandem.format.source.DistinctNames;
import tandem.format.source.LocatedException;
import tandem.format.source.Phrases;
import tandem.format.source.Source;
import tandem.format.source.Syntax;
import tandem.format.trace.JobHistory;
import tandem.format.trace.LogFolder;
import tandem.format.trace.LoggedRun;
import tandem.format.trace.Rumen;
import tandem.format.trace.Sls;
import tandem.format.trace.SparkLog;
import tandem.format.trace.Trace;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Rational;

/**
 * Reads instances from every {@link InputFormat}. The outcome is an instance, or a {@link BadInputException} that gives
 * the file, the place in it and the cause. Notes say what was assumed, rounded, skipped or merged.
 */
public final class InstanceReader {
    private final Reading reading;
    private final String file;

    private InstanceReader(String file, InputOptions options) {
        this.file = file;
        reading = new Reading(options);
    }

    /** Reads one instance from a file, a pipe or a folder of logs. */
    public static Instance read(Path path, InputOptions options, Consumer<String> notes) {
        return load(path, options).telling(notes);
    }

    /** The same, keeping the caveats with the instance. */
    public static Input load(Path path, InputOptions options) {
        InstanceReader reader = new InstanceReader(path.toString(), options);
        return reader.complete(reader.drafts(path), /* all= */ false).get(0);
    }

    /** Reads one instance from a stream, which stays open. The name is that of a file, for messages and defaults. */
    public static Instance read(InputStream in, String name, InputOptions options, Consumer<String> notes) {
        return load(in, name, options).telling(notes);
    }

    /** The same, keeping the caveats with the instance. */
    public static Input load(InputStream in, String name, InputOptions options) {
        InstanceReader reader = new InstanceReader(name, options);
        List<Draft> drafts = Source.read(in, name, reader.reading.hints(), reader.reading::note, reader::drafts);
        return reader.complete(drafts, /* all= */ false).get(0);
    }

    /** Reads every instance of a file, with distinct names, or only the one that the options pick. */
    public static List<Instance> readAll(Path path, InputOptions options, Consumer<String> notes) {
        InstanceReader reader = new InstanceReader(path.toString(), options);
        List<Input> inputs = reader.complete(reader.drafts(path), /* all= */ true);
        // They all have the caveats of the file.
        inputs.get(0).telling(notes);
        return inputs.stream().map(Input::instance).toList();
    }

    /** Makes an instance of one cloud job from the options alone. */
    public static Input load(InputOptions options) {
        Reading reading = new Reading(options);
        if (!reading.has(Option.FIT) && !(reading.has(Option.INPUT) && reading.has(Option.VMS))) {
            throw new BadInputException("give an instance file, or --vms and --input for one cloud job");
        }
        JobDemand job = new JobDemand();
        job.id = "job";
        job.inputMb = reading.use(Option.INPUT).orElse(null);
        job.shuffleMb = reading.use(Option.SHUFFLE).orElse(Rational.ZERO);
        CloudDraft draft = new CloudDraft(reading);
        draft.add(job);
        return new Input(draft.complete("one-job"), reading.finish(), Optional.empty(), reading.fit());
    }

    private List<Draft> drafts(Path path) {
        return Files.isDirectory(path)
                ? draft(folder(path))
                : Source.read(path, reading.hints(), reading::note, this::drafts);
    }

    private List<Draft> drafts(Source source) throws IOException {
        InputFormat format = reading.use(Option.FROM).orElseGet(() -> Detection.of(source));
        if (format != InputFormat.JHIST && format != InputFormat.CSV) {
            source.requireText();
        }
        return switch (format) {
            case JSON -> InstanceDocument.read(source, Syntax.JSON, reading);
            case YAML -> InstanceDocument.read(source, Syntax.YAML, reading);
            case CSV -> List.of(JobSheet.read(source, reading));
            case FLOWSHOP -> FlowShopDraft.read(source, FlowShopLayout.ANY, reading);
            case TAILLARD -> FlowShopDraft.read(source, FlowShopLayout.ROW_PER_MACHINE, reading);
            case NADERI -> FlowShopDraft.read(source, FlowShopLayout.ROW_PER_JOB, reading);
            case MATRIX -> FlowShopDraft.read(source, FlowShopLayout.MATRIX, reading);
            case FJSPLIB -> List.of(FlexibleJobShop.read(source, reading));
            case RUMEN -> draft(Rumen.read(source, reducesFrom()));
            case JHIST -> draft(JobHistory.read(source, new Trace(reducesFrom())));
            case SLS -> draft(Sls.read(source));
            case SPARK -> draft(new SparkLog().read(source, /* last= */ true).finish());
            case SWIM -> List.of(SwimTrace.read(source, reading));
        };
    }

    private Trace folder(Path folder) {
        Optional<InputFormat> format = reading.use(Option.FROM);
        List<Path> parts =
                format.orElse(InputFormat.SPARK) == InputFormat.SPARK ? LogFolder.sparkParts(folder) : List.of();
        if (!parts.isEmpty()) {
            return LogFolder.readSparkParts(parts, reading::note).finish();
        }
        List<Path> histories =
                format.orElse(InputFormat.JHIST) == InputFormat.JHIST ? LogFolder.histories(folder) : List.of();
        if (histories.isEmpty()) {
            throw new LocatedException(
                    file, "it is a folder, and only one of .jhist files or of a rolling Spark log can be read");
        }
        return LogFolder.readHistories(histories, reducesFrom(), reading::note);
    }

    private ReducesFrom reducesFrom() {
        return reading.use(Option.REDUCES_FROM).orElse(ReducesFrom.SHUFFLE_END);
    }

    private List<Draft> draft(Trace trace) {
        return List.of(new TraceDraft(trace, reading));
    }

    private List<Input> complete(List<Draft> drafts, boolean all) {
        try {
            List<Instance> instances = new ArrayList<>();
            DistinctNames names = new DistinctNames();
            for (int number : picked(drafts.size(), all)) {
                Instance instance =
                        drafts.get(number - 1).complete(drafts.size() == 1 ? stem() : stem() + "-" + number);
                String name = names.claim(instance.name());
                instances.add(name.equals(instance.name()) ? instance : instance.withName(name));
            }
            Caveats caveats = reading.finish();
            // A log is one instance.
            Optional<LoggedRun> logged = drafts.get(0).logged();
            return instances.stream()
                    .map(instance -> new Input(instance, caveats, logged, reading.fit()))
                    .toList();
        } catch (BadInputException mistake) {
            throw LocatedException.at(file, mistake);
        }
    }

    private int[] picked(int count, boolean all) {
        Optional<Integer> pick = reading.use(Option.PICK);
        if (count == 0) {
            throw new BadInputException("it holds no instance");
        }
        if (pick.orElse(1) > count) {
            throw new BadInputException(
                    "--pick " + pick.orElse(1) + " is past the end: it holds " + Phrases.count(count, "instance"));
        }
        if (pick.isEmpty() && count > 1 && !all) {
            throw new BadInputException("it holds " + count + " instances; choose one with --pick, from 1 to " + count);
        }
        return pick.map(IntStream::of)
                .orElseGet(() -> IntStream.rangeClosed(1, count))
                .toArray();
    }

    /** Returns the file's name without its folder and extensions. */
    private String stem() {
        String stem = file.replaceFirst("(?s)^.*[/\\\\](?=.)", "")
                .replaceFirst("(?i)(?<=.)\\.(gz|zstd?|lz4|lzf|snappy|xz|bz2)$", "")
                .replaceFirst("(?<=.)\\.[A-Za-z]\\w{0,9}$", "");
        return stem.equals("-") || stem.isBlank() ? "stdin" : stem;
    }
}
