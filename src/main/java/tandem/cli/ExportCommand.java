package tandem.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tandem.backend.ModelFormat;
import tandem.catalogue.Models;
import tandem.extension.ModelFile;
import tandem.format.instance.InstanceReader;
import tandem.format.options.InputOptions;
import tandem.format.options.ValueType;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.report.Wording;
import tandem.solver.Model;

@Command(
        description = "Write a model of each instance as an .lp, .mps or CP-SAT .pb.txt file.",
        footer = {
            "  tandem export instances/flowshop/ignall-schrage.json --model mip -o model.lp",
            "  tandem export instances/flowshop/*.json --model mip:model=disjunctive --plain --as mps -o models"
        })
final class ExportCommand extends InstanceCommand {
    private static final String PICK = "pick";

    @Parameters(
            index = "1..*",
            paramLabel = "MORE",
            description = "More instances, for which -o names a folder. --pick all takes every instance of each file.")
    List<Path> more = new ArrayList<>();

    @Option(
            names = "--model",
            order = 1,
            required = true,
            paramLabel = "ID",
            description = "A solver or bound that is a model, such as cpsat or mip. See tandem list.")
    String model = "";

    @Option(
            names = {"-o", "--output"},
            order = 2,
            paramLabel = "FILE",
            description = "A file, whose ending sets the format, or a folder. Default: standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--as",
            order = 3,
            paramLabel = "FORMAT",
            description = "lp, mps or cp-sat, for a folder or standard output. Default: lp, or cp-sat for cpsat.")
    @Nullable
    String as;

    @Option(
            names = "--plain",
            order = 4,
            description = "Write the formulation alone, with nothing that rests on a known schedule, on symmetry or on"
                    + " dominance, so that side constraints can be added.")
    boolean plain;

    @Option(
            names = "--horizon",
            order = 5,
            paramLabel = "TIME",
            description =
                    "When the schedules of a plain model must have ended. Default: twice the last release and all work.")
    @Nullable
    String horizon;

    private Map<String, String> inputOptions = Map.of();
    private boolean pickAll;

    @Override
    void prepare(Map<String, String> options) {
        pickAll = options.remove(PICK, "all");
        inputOptions = Map.copyOf(options);
        if (pickAll) {
            // One instance is read before any command runs.
            options.put(PICK, "1");
        }
        if (horizon != null && !plain) {
            throw new BadInputException("--horizon needs --plain");
        }
        if (several()
                && (unlessStandard(output) == null
                        || hasModelSuffix(output)
                        || sources().isEmpty())) {
            throw new BadInputException("several instances must be files, and need -o with a folder");
        }
        Set<String> stems = new HashSet<>();
        for (Path file : sources()) {
            if (!stems.add(stem(file))) {
                throw new BadInputException(
                        "two instances are both named " + stem(file) + ", so their models would go to one file");
            }
        }
    }

    private boolean several() {
        return pickAll || !more.isEmpty();
    }

    private static boolean hasModelSuffix(@Nullable Path file) {
        return Stream.of(ModelFormat.values())
                .anyMatch(format -> String.valueOf(file).endsWith(format.suffix()));
    }

    private Optional<Path> folder() {
        return Optional.ofNullable(unlessStandard(output))
                .filter(path -> !sources().isEmpty() && (several() || Files.isDirectory(path)));
    }

    /** Returns the instances' files, or none if the instance comes from elsewhere. */
    private List<Path> sources() {
        return source == null || Terminal.isStandard(source)
                ? List.of()
                : Stream.concat(Stream.of(Path.of(source)), more.stream()).toList();
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    @Override
    List<Path> outputs() {
        return folder().isPresent() ? List.of() : given(unlessStandard(output));
    }

    @Override
    int run(Instance instance, Terminal terminal) {
        Optional<Path> folder = folder();
        if (folder.isEmpty()) {
            ModelFile file = file(instance, caveats().all());
            boolean byEnding = unlessStandard(output) != null && (as == null || hasModelSuffix(output));
            ModelFormat format = byEnding ? file.formatOf(String.valueOf(output)) : file.formatOr(format());
            if (format().filter(asked -> asked != format).isPresent()) {
                throw new BadInputException("--as " + as + " does not fit the name " + output);
            }
            write(file, format, output, terminal);
            return Exit.DONE;
        }
        boolean failed = false;
        for (Path origin : sources()) {
            try {
                writeInto(folder.get(), origin, terminal);
            } catch (BadInputException mistake) {
                terminal.tell("no model of " + origin + ": " + mistake.getMessage());
                failed = true;
            }
        }
        return failed ? Exit.BAD_INPUT : Exit.DONE;
    }

    private void writeInto(Path folder, Path origin, Terminal terminal) {
        List<String> caveats = new ArrayList<>();
        InputOptions options = InputOptions.parse(inputOptions);
        List<Instance> instances = pickAll
                ? InstanceReader.readAll(origin, options, caveats::add)
                : List.of(InstanceReader.read(origin, options, caveats::add));
        for (int index = 0; index < instances.size(); index++) {
            ModelFile file = file(instances.get(index), caveats);
            ModelFormat format = file.formatOr(format());
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new BadInputException("cannot make the folder " + folder, e);
            }
            Path target = folder.resolve(stem(origin) + (pickAll ? "-" + (index + 1) : "") + format.suffix());
            checkOutput(target);
            write(file, format, target, terminal);
        }
    }

    private Optional<ModelFormat> format() {
        return Optional.ofNullable(as)
                .map(text -> ValueType.choice(ModelFormat.class).parse("--as", text));
    }

    private ModelFile file(Instance instance, List<String> caveats) {
        Model wanted = plain ? Model.of(model).asPlain() : Model.of(model);
        if (horizon != null) {
            wanted = wanted.withHorizon(ValueType.number("a positive time", time -> time.signum() > 0)
                    .parse("--horizon", horizon));
        }
        return new ModelFile(Models.build(wanted, instance), caveats);
    }

    private void write(ModelFile file, ModelFormat format, @Nullable Path target, Terminal terminal) {
        String text = file.text(format);
        terminal.writeTo(target, out -> out.write(text));
        if (unlessStandard(target) != null) {
            notes(terminal)
                    .accept("wrote the " + model + " model of "
                            + Wording.headline(file.model().instance()));
        }
    }
}
