package tandem.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import tandem.api.Tandem;
import tandem.compare.Contender;
import tandem.external.Program;
import tandem.format.JsonObject;
import tandem.format.instance.InstanceReader;
import tandem.format.options.InputOptions;
import tandem.generate.Family;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.report.Wording;
import tandem.report.study.StudyRow.Role;
import tandem.solver.Settings;
import tandem.study.hunt.Finding;
import tandem.study.hunt.Finding.Fault;
import tandem.study.hunt.Finding.Yardstick;
import tandem.study.hunt.Hunt;
import tandem.study.hunt.Hunt.Outcome;
import tandem.study.hunt.SearchSpace;
import tandem.text.Figures;
import tandem.text.Versions;

@Command(
        description = "Search small instances for a method's worst ratio to the optimum, or for a bug in it.",
        footer = {
            "  tandem hunt --solver spt --family flowshop --jobs 8 -o worst.json",
            "  tandem hunt --solver 'exec:python3 my.py {instance}' --family mapreduce --jobs 4 --load 0.8"
        })
final class HuntCommand extends BaseCommand {
    private static final double LOG_PERIOD_SECONDS = 2;

    @Option(names = "--solver", order = 1, paramLabel = "ID", description = "The solver, whose ratio is raised.")
    @Nullable
    String solver;

    @Option(names = "--bound", order = 2, paramLabel = "ID", description = "Or a bound, whose ratio is lowered.")
    @Nullable
    String bound;

    @Option(
            names = "--against",
            order = 2,
            paramLabel = "BOUND",
            description = "Measure the solver against this bound, in place of the optimum.")
    @Nullable
    String against;

    @Option(
            names = "--start",
            order = 3,
            paramLabel = "FILE",
            description = "An instance of your own to start from. Repeatable.")
    List<Path> starts = new ArrayList<>();

    @Option(
            names = "--family",
            order = 3,
            paramLabel = "FAMILY",
            description = "See tandem list. Default: flowshop, or none with --start.")
    @Nullable
    String family;

    @Option(names = "--jobs", order = 4, paramLabel = "A..B", description = "The jobs: a count or a range. Default: 5.")
    @Nullable
    String jobs;

    @Option(
            names = "--machines",
            order = 4,
            paramLabel = "M+R",
            description = "Map and reduce machines, or one shared pool; each a count or a range, as in 2..4+1.")
    @Nullable
    String machines;

    @Option(
            names = {"-o", "--output"},
            order = 5,
            paramLabel = "FILE",
            description = "Where to save the instance. Default: a new temporary file.")
    @Nullable
    Path output;

    @Option(
            names = "--steps",
            order = 6,
            paramLabel = "N",
            description = "Try at most N instances. With --threads 1, a seed then repeats its result.")
    long steps = Long.MAX_VALUE;

    @Option(
            names = "--run-limit",
            order = 7,
            paramLabel = "SECONDS",
            description = "For one run on one instance. Default: 5.")
    double runLimit = 5;

    @Mixin
    RunOptions limits = new RunOptions();

    private double lastShown;

    @Override
    Optional<FlagGroup> flags() {
        return Optional.of(FlagGroup.recipe());
    }

    @Override
    int execute(Terminal terminal, ParseResult arguments) {
        String spec = spec();
        SearchSpace space = new SearchSpace(
                Optional.ofNullable(family).map(Family::named),
                FlagGroup.recipe().given(arguments),
                starts.stream()
                        .map(file -> InstanceReader.read(file, InputOptions.NONE, notes(terminal)))
                        .toList());
        Hunt.Target target = target(spec, space.example());
        String label = target.method().label();
        Settings settings = limits.settings(terminal);
        if (output != null) {
            checkOutput(output);
        }
        terminal.beginWork();
        Outcome outcome =
                new Hunt(target, space, runLimit, steps, settings, finding -> showProgress(finding, terminal)).run();
        if (outcome.worst().isEmpty()) {
            terminal.error(
                    "no instance gave a ratio, which needs a valid result and a value to measure it by; try fewer"
                            + " --jobs, or raise --run-limit and --time-limit"
                            + aboveZero(outcome)
                                    .map(sentence -> ". " + sentence)
                                    .orElse(""));
            return Exit.NOTHING_FOUND;
        }
        Finding worst = outcome.worst().get();
        Instance instance = worst.instance().withName("worst-" + label);
        Path file = save(instance);
        if (json) {
            terminal.printJson(json(label, outcome, worst, file));
        } else {
            terminal.print(lines(label, outcome, worst));
            terminal.print("Saved in " + file + " as " + Wording.headline(instance));
        }
        if (worst.fault().filter(Fault::ours).isPresent()) {
            terminal.error(
                    "internal error: this is a bug in Tandem " + Versions.tandem() + ". Please report it with " + file);
            return Exit.INTERNAL_ERROR;
        }
        return worst.fault().isPresent() ? Exit.NO : Exit.DONE;
    }

    private Role role() {
        return solver != null ? Role.SOLVER : Role.BOUND;
    }

    private String spec() {
        String spec = solver != null ? solver : bound;
        if (spec == null || (solver != null && bound != null)) {
            throw new BadInputException("give either --solver or --bound");
        }
        if (against != null && bound != null) {
            throw new BadInputException("--against measures a --solver, not a --bound");
        }
        if (steps < 1) {
            throw new BadInputException("--steps must be at least 1, but is " + steps);
        }
        return spec;
    }

    private Hunt.Target target(String spec, Instance example) {
        Hunt.Target target = new Hunt.Target(
                bound != null ? Contender.namedBound(spec, example) : Contender.named(spec, example),
                bound != null,
                Optional.ofNullable(against).map(name -> Contender.namedBound(name, example)));
        Program.requirePresent(
                Stream.concat(Stream.of(spec), Stream.ofNullable(against)).toList());
        return target;
    }

    private void showProgress(Finding finding, Terminal terminal) {
        boolean due = verbose || terminal.interactive() || terminal.seconds() - lastShown >= LOG_PERIOD_SECONDS;
        if (!quiet && (due || finding.fault().isPresent())) {
            lastShown = terminal.seconds();
            terminal.status(String.format(
                    Locale.ROOT,
                    "[%.1f s of %.0f] %s",
                    lastShown,
                    limits.timeLimit,
                    finding.fault().isPresent() ? "found a fault; shrinking it" : "worst ratio " + ratio(finding)));
        }
    }

    private Path save(Instance instance) {
        try {
            Path file = output != null ? output : Files.createTempFile("tandem-hunt-", ".json");
            Tandem.write(instance, file);
            return file;
        } catch (IOException e) {
            throw new BadInputException("cannot make a temporary file (" + e.getMessage() + "); give one with -o", e);
        }
    }

    private JsonObject json(String label, Outcome outcome, Finding worst, Path file) {
        return JsonObject.of(role().key(), label)
                .with("ratio", worst.ratio())
                .with("objective", worst.value())
                .with("optimum", worst.reference(Yardstick.OPTIMUM))
                .with("upperBound", worst.reference(Yardstick.UPPER_BOUND))
                .with("against", Optional.ofNullable(against))
                .with("againstValue", worst.reference(Yardstick.LOWER_BOUND))
                .with("fault", worst.fault().map(Fault::kind))
                .with("notes", worst.fault().map(Fault::account).orElse(List.of()))
                .with(
                        "meanRatio",
                        outcome.sample().getCount() > 0 ? outcome.sample().getAverage() : null)
                .with("samples", outcome.sample().getCount())
                .with("aboveZero", outcome.aboveZero())
                .with("tried", outcome.tried())
                .with("file", file.toString());
    }

    private List<String> lines(String label, Outcome outcome, Finding worst) {
        List<String> lines = new ArrayList<>();
        String tried = Figures.count(outcome.tried(), "instance");
        if (worst.fault().isPresent()) {
            lines.add("Found a fault with " + label + " after " + tried + ":");
            worst.fault().get().account().stream().flatMap(String::lines).forEach(line -> lines.add("  " + line));
            return lines;
        }
        String reference = Wording.value(worst.reference().orElseThrow());
        lines.add("The worst " + (outcome.aboveZero() > 0 ? "finite " : "") + "ratio of " + label + " in " + tried
                + " is " + ratio(worst) + ": "
                + Wording.value(worst.value().orElseThrow()) + " against "
                + switch (worst.yardstick()) {
                    case OPTIMUM -> "the optimum " + reference + ".";
                    case UPPER_BOUND ->
                        "a verified " + reference + ". The optimum is not proven, so the true ratio may be larger.";
                    case LOWER_BOUND ->
                        "the bound " + reference + " of " + against + ". The ratio to the optimum may be smaller.";
                });
        if (outcome.sample().getCount() > 0) {
            lines.add("The mean over " + Figures.count(outcome.sample().getCount(), "random instance") + " is "
                    + ratio(BigDecimal.valueOf(outcome.sample().getAverage())) + ".");
        }
        aboveZero(outcome).ifPresent(lines::add);
        return lines;
    }

    private Optional<String> aboveZero(Outcome outcome) {
        return Optional.of(outcome.aboveZero())
                .filter(count -> count > 0)
                .map(count ->
                        "On " + Figures.count(count, "instance") + " the " + (against == null ? "optimum" : "bound")
                                + " is 0 and the value is not, so the ratio has no limit. They are in no figure here.");
    }

    private String ratio(Finding finding) {
        return ratio(finding.ratio().orElseThrow().toDecimal());
    }

    /** Rounds away from the optimum, so that only a method that meets it shows 1.000. */
    private String ratio(BigDecimal ratio) {
        return Figures.ratio(role() == Role.SOLVER ? ratio : ratio.setScale(3, RoundingMode.FLOOR));
    }
}
