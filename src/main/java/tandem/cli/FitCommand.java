package tandem.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import tandem.cloud.fit.Configuration;
import tandem.cloud.fit.Fit;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.fit.FitFile;
import tandem.format.fit.PricedTypes;
import tandem.format.fit.RunReader;
import tandem.format.fit.RunSheet;
import tandem.format.options.Caveats;
import tandem.format.options.InputOptions;
import tandem.format.options.Values;
import tandem.format.price.PriceList;
import tandem.format.source.Hints;
import tandem.format.source.Source;
import tandem.format.trace.MeasuredRun;
import tandem.problem.BadInputException;
import tandem.report.FitReport;

@Command(
        description =
                "Fit the cloud cost model to measured runs of one job, for solve, compare and frontier to use with --fit.",
        footer = {
            "  tandem fit runs.csv --vms ec2.csv -o fit.json",
            "  tandem fit small.log medium.log large.log --type m5.xlarge --vms ec2.csv --predict others.csv"
        })
final class FitCommand extends BaseCommand {
    private static final FlagGroup SHEET_FLAGS = FlagGroup.INPUT.only(
            "columns",
            "ignore-columns",
            "transpose",
            "decimal-comma",
            "sheet",
            "encoding",
            "price-column",
            "price-per");

    @Parameters(
            arity = "1..*",
            paramLabel = "RUNS",
            description =
                    "A sheet of type, count, seconds and optionally inputMb, or - for standard input; or Spark logs, each of one run.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--vms",
            order = 1,
            required = true,
            paramLabel = "FILE",
            description = "A price list that has the measured types.")
    Path vms = Path.of("");

    @Option(
            names = {"-o", "--output"},
            order = 2,
            paramLabel = "FILE",
            description = "Save the fit as JSON.")
    @Nullable
    Path output;

    @Option(
            names = "--predict",
            order = 3,
            paramLabel = "SHEET",
            description = "Predict these runs: a sheet like RUNS, without seconds.")
    @Nullable
    Path predict;

    @Option(
            names = "--confidence",
            order = 4,
            paramLabel = "P",
            description = "The probability that a run stays under its upper time (default: 0.9).")
    String confidence = Double.toString(Fit.DEFAULT_CONFIDENCE);

    @Option(
            names = "--where",
            order = 5,
            paramLabel = "COLUMN=VALUE",
            description = "Keep only the rows with this value. Repeatable.")
    Map<String, String> where = new LinkedHashMap<>();

    @Option(
            names = "--type",
            order = 6,
            split = ",",
            paramLabel = "TYPE",
            description = "The VM type of all the Spark logs, or of each in turn.")
    List<String> logTypes = new ArrayList<>();

    @Option(names = "--skip-failed", order = 7, description = "Leave out failed runs, with a warning.")
    boolean skipFailed;

    @Mixin
    RunOptions limits = new RunOptions();

    private final Set<String> assumptions = new LinkedHashSet<>();
    private Hints hints = Hints.none();

    @Override
    Optional<FlagGroup> flags() {
        return Optional.of(SHEET_FLAGS);
    }

    @Override
    int execute(Terminal terminal, ParseResult arguments) {
        limits.settings(terminal);
        Stream.ofNullable(unlessStandard(output)).forEach(this::checkOutput);
        Map<String, String> options = SHEET_FLAGS.given(arguments);
        hints = InputOptions.parse(options).hints();
        PricedTypes types = readTypes(options);
        FitFile runs = readRuns(types, terminal);
        Fit fit = Fit.of(runs.runs(), runs.confidence());
        FitReport report = new FitReport(fit, predict == null ? List.of() : asked(predict, fit, types, terminal));
        hints.requireTaken();
        Caveats ofFit = Caveats.NONE
                .withAssumptions(List.copyOf(assumptions))
                .withWarnings(runs.warnings())
                .withWarnings(report.fitWarnings());
        ofFit.assumptions().forEach(notes(terminal));
        JsonObject document = runs.json(report.summary());
        ofFit.putIn(document);
        if (output != null) {
            terminal.writeTo(output, out -> JsonOut.write(document, out));
        }
        if (!Terminal.isStandard(output)) {
            print(report, document, ofFit.withWarnings(report.predictionWarnings()), terminal);
        }
        return Exit.DONE;
    }

    private void print(FitReport report, JsonObject document, Caveats caveats, Terminal terminal) {
        if (json) {
            if (predict != null) {
                document.put("predictions", report.predictions());
            }
            caveats.putIn(document);
            terminal.printJson(document);
        } else {
            terminal.print(report.lines());
            if (!caveats.warnings().isEmpty()) {
                terminal.print("");
                terminal.print(caveats.warningLines());
            }
        }
    }

    private PricedTypes readTypes(Map<String, String> options) {
        // A fit has no use for bandwidths, so it does not ask for their unit.
        PriceList.ReadingOptions choices = new PriceList.ReadingOptions(
                Optional.ofNullable(options.get("price-column")),
                Optional.ofNullable(options.get("price-per")),
                Optional.empty(),
                /* bandwidthGiven= */ true);
        return PricedTypes.of(Source.read(vms, hints, assumptions::add, source -> PriceList.read(source, choices)));
    }

    private FitFile readRuns(PricedTypes types, Terminal terminal) {
        double level = Values.confidence(confidence);
        // A pipe can be read only once, so it is taken for a sheet.
        List<Path> logs = files.stream()
                .filter(file -> (Files.isRegularFile(file) || Files.isDirectory(file)) && MeasuredRun.fits(file))
                .toList();
        if (logTypes.size() > logs.size() || (logTypes.size() > 1 && logTypes.size() < logs.size())) {
            throw new BadInputException("--type needs one type for all Spark logs or one for each, but has "
                    + logTypes.size() + " for " + logs.size());
        }
        RunReader reader = new RunReader(types, assumptions::add);
        for (Path file : files) {
            if (logs.contains(file)) {
                reader.addLog(
                        file,
                        logTypes.stream()
                                .skip(logTypes.size() > 1 ? logs.indexOf(file) : 0)
                                .findFirst());
            } else {
                read(file, terminal, source -> reader.addSheet(source, where));
            }
        }
        return reader.finish(level, skipFailed);
    }

    private List<Configuration> asked(Path sheet, Fit fit, PricedTypes types, Terminal terminal) {
        return read(
                sheet,
                terminal,
                source -> RunSheet.configurations(source, types).stream()
                        .map(each ->
                                each.withInput(fit.inputFor(each.inputMb(), "an inputMb column", assumptions::add)))
                        .toList());
    }

    private <T> T read(Path file, Terminal terminal, Source.Parser<T> parser) {
        return Terminal.isStandard(file)
                ? Source.read(terminal.in(), "stdin", hints, assumptions::add, parser)
                : Source.read(file, hints, assumptions::add, parser);
    }
}
