package tandem.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import tandem.cloud.fit.FittedInstance;
import tandem.cloud.fit.PlanAdvice;
import tandem.compare.CostCurve;
import tandem.format.JsonObject;
import tandem.format.instance.Input;
import tandem.format.instance.InstanceReader;
import tandem.format.options.Caveats;
import tandem.format.options.InputOptions;
import tandem.format.options.ModelCheck;
import tandem.format.solution.SubmissionReader;
import tandem.format.source.Hints;
import tandem.problem.BadInputException;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.verify.Submission;

/** A command that works on one instance, read in any format with the input options. */
abstract class InstanceCommand extends BaseCommand {
    private static final Pattern OTHER_PICTURE = Pattern.compile("(?i)\\.(png|jpe?g|gif|pdf|eps)$");

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "INSTANCE",
            description = "A file in any supported format, or - for standard input.")
    @Nullable
    String source;

    @Mixin
    RunOptions limits = new RunOptions();

    private InputOptions parsedOptions = InputOptions.NONE;
    private @Nullable Input input;
    private boolean warningsPrinted;

    @Override
    final Optional<FlagGroup> flags() {
        return Optional.of(FlagGroup.INPUT);
    }

    @Override
    final int execute(Terminal terminal, ParseResult arguments) {
        limits.settings(terminal);
        Map<String, String> options = FlagGroup.INPUT.given(arguments);
        prepare(options);
        if (Stream.concat(Stream.of(source), solutionFiles().stream())
                        .filter(Terminal::isStandard)
                        .count()
                > 1) {
            throw new BadInputException("only one file can come from standard input");
        }
        for (Path file : outputs()) {
            checkOutput(file);
        }
        input = read(terminal, options);
        Instance instance = input.instance();
        caveats().assumptions().forEach(notes(terminal));
        try {
            int exit = run(instance, terminal);
            if (!warningsPrinted && !quiet) {
                caveats().warningLines().forEach(terminal::tell);
            }
            return exit;
        } catch (InternalErrorException e) {
            BugReport.tell(terminal, e, Optional.of(instance));
            return Exit.INTERNAL_ERROR;
        }
    }

    /** Checks the arguments before any input is read. */
    void prepare(Map<String, String> inputOptions) {}

    /** Returns the files that the command will write, so that a bad path is refused before any work. */
    List<Path> outputs() {
        return List.of();
    }

    /** Returns the solution files that the command will read. */
    List<Path> solutionFiles() {
        return List.of();
    }

    abstract int run(Instance instance, Terminal terminal);

    /** Returns the instance that {@link #run} was given, with what else was learnt in reading it. */
    final Input input() {
        return Objects.requireNonNull(input);
    }

    final Caveats caveats() {
        return input().caveats();
    }

    /** Adds warnings about the result to the caveats. They must come before any output. */
    final void warn(List<String> warnings) {
        input = input().withWarnings(warnings);
    }

    /** Adds what the fit, if there is one, says of a solution's fleet. */
    final void checkAgainstFit(Solution solution, Terminal terminal) {
        if (input().instance() instanceof CloudInstance cloud && solution.valid()) {
            input().fit().ifPresent(fit -> {
                PlanAdvice advice = new PlanAdvice(
                        fit, cloud, solution.allocation().orElseThrow().plans().get(0));
                notes(terminal).accept(advice.expectation());
                input = input().withAssumption(advice.expectation())
                        .withWarnings(advice.warning().stream().toList());
            });
        }
    }

    /** Traces the frontiers of some jobs. Those of a fit end at the deadline, past which they have no margin. */
    final List<CostCurve> curves(CloudInstance jobs, Terminal terminal) {
        return timed(terminal, settings -> CostCurve.of(jobs, settings)).stream()
                .map(curve -> input().fit()
                        .flatMap(fit -> FittedInstance.deadline(jobs.cloud(), curve.job()))
                        .map(curve::endingAt)
                        .orElse(curve))
                .toList();
    }

    /** Prints a result as text, which ends with the warnings. */
    final void print(Terminal terminal, List<String> lines) {
        terminal.print(lines);
        caveats()
                .modelCheck()
                .ifPresent(check -> terminal.print(check.lines(verbose ? Integer.MAX_VALUE : ModelCheck.JOBS_SHOWN)));
        if (!caveats().warnings().isEmpty()) {
            terminal.print("");
            terminal.print(caveats().warningLines());
        }
        warningsPrinted = true;
    }

    /** Prints a result as JSON, with its caveats. */
    final void printJson(Terminal terminal, JsonObject document) {
        caveats().putIn(document);
        terminal.printJson(document);
    }

    /** Runs a computation under the command's limits, showing its progress and letting Ctrl-C cut it short. */
    final <T> T timed(Terminal terminal, Function<Settings, T> work) {
        return timed(terminal, 0, work);
    }

    /** The same, ending in time for output that takes so many seconds. */
    final <T> T timed(Terminal terminal, double outputSeconds, Function<Settings, T> work) {
        terminal.beginWork();
        if (quiet) {
            return work.apply(limits.settings(terminal, outputSeconds));
        }
        try (ProgressLine progress = new ProgressLine(terminal, limits.timeLimit, verbose)) {
            return work.apply(limits.settings(terminal, outputSeconds).withListener(progress));
        }
    }

    /** Returns the input options. */
    final InputOptions options() {
        return parsedOptions;
    }

    /** Reads the command's one solution, from a file or from standard input. */
    final Submission submission(Instance instance, Path file, Terminal terminal) {
        Hints hints = parsedOptions.hints();
        Submission submission = Terminal.isStandard(file)
                ? SubmissionReader.read(terminal.in(), "stdin", instance, hints)
                : SubmissionReader.read(file, instance, hints);
        hints.requireTaken();
        return submission;
    }

    /** Refuses to put an SVG picture under a name that promises another format. */
    static @Nullable Path svg(@Nullable Path file) {
        if (file != null && OTHER_PICTURE.matcher(file.toString()).find()) {
            throw new BadInputException("pictures are written as SVG, so name the file .svg, unlike " + file);
        }
        return file;
    }

    /** Returns the paths that were given, and refuses two that are the same. */
    static List<Path> given(@Nullable Path... files) {
        List<Path> paths = Arrays.stream(files).filter(Objects::nonNull).toList();
        if (paths.stream()
                        .map(path -> path.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < paths.size()) {
            throw new BadInputException("two outputs would go to the same file");
        }
        return paths;
    }

    private Input read(Terminal terminal, Map<String, String> options) {
        parsedOptions = solutionFiles().isEmpty()
                ? InputOptions.parse(options)
                : InputOptions.parse(options).sharingHints();
        if (source == null) {
            if (!options.containsKey("vms") && !options.containsKey("input") && !options.containsKey("fit")) {
                throw new BadInputException(
                        "give an instance: a file, - for standard input, or --vms and --input for one cloud job");
            }
            return InstanceReader.load(parsedOptions);
        }
        return Terminal.isStandard(source)
                ? InstanceReader.load(terminal.in(), "stdin", parsedOptions)
                : InstanceReader.load(Path.of(source), parsedOptions);
    }
}
