package tandem.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import tandem.catalogue.Catalogue;
import tandem.catalogue.Entry;
import tandem.catalogue.Entry.Kind;
import tandem.catalogue.Models;
import tandem.catalogue.Plugins;
import tandem.format.JsonObject;
import tandem.format.options.InputFormat;
import tandem.generate.Family;
import tandem.generate.Parameter;

@Command(description = "List the solvers, bounds, instance families and input formats.", footer = "  tandem list")
final class ListCommand extends BaseCommand {
    private static final int DEFAULTS_PER_LINE = 6;

    @Override
    int execute(Terminal terminal, ParseResult arguments) {
        if (json) {
            terminal.printJson(JsonObject.of("solvers", entries(Catalogue.SOLVERS))
                    .with("bounds", entries(Catalogue.BOUNDS))
                    .withEach(
                            "plugins",
                            plugins().toList(),
                            each -> JsonObject.of("id", each.id())
                                    .with("role", each.role())
                                    .with("plugin", each.plugin()))
                    .withEach("families", List.of(Family.values()), ListCommand::family)
                    .withEach(
                            "formats",
                            List.of(InputFormat.values()),
                            format -> JsonObject.of("id", format.key()).with("summary", format.description())));
            return Exit.DONE;
        }
        List<String> lines =
                new ArrayList<>(List.of("F2 is the flow shop with one machine and one task per stage.", ""));
        for (Kind kind : Kind.values()) {
            addEntries(
                    lines,
                    "Solvers for " + kind.key() + " instances (--solver ID:key=value,...)",
                    Catalogue.SOLVERS,
                    kind,
                    "guarantee");
            addEntries(lines, "Bounds for " + kind.key() + " instances", Catalogue.BOUNDS, kind, "holds for");
            lines.addAll(List.of(
                    "Models for " + kind.key() + " instances (export --model): " + String.join(", ", Models.ids(kind)),
                    ""));
        }
        if (plugins().findAny().isPresent()) {
            lines.add("From plug-ins (run when named)");
            plugins().forEach(each -> lines.add(item(each.id(), "A " + each.role() + " of " + each.plugin())));
            lines.add("");
        }
        addFamilies(lines);
        lines.add("Input formats (found from the content; --from overrides)");
        Arrays.stream(InputFormat.values()).forEach(format -> lines.add(item(format.key(), format.description())));
        terminal.print(lines);
        return Exit.DONE;
    }

    private record PluginLine(String id, String role, String plugin) {}

    private static Stream<PluginLine> plugins() {
        return Stream.of(
                        added("solver", Plugins.installed().solvers()),
                        added("bound", Plugins.installed().bounds()),
                        added("model", Plugins.installed().models()))
                .flatMap(lines -> lines);
    }

    private static <T> Stream<PluginLine> added(String role, Map<String, Plugins.Added<T>> methods) {
        return methods.entrySet().stream()
                .map(each -> new PluginLine(
                        each.getKey(), role, each.getValue().plugin().getName()));
    }

    private static List<?> entries(Catalogue<?> catalogue) {
        return catalogue.entries().stream()
                .map(entry -> JsonObject.of("id", entry.id())
                        .with("kind", entry.kind().key())
                        .with("summary", entry.summary())
                        .with("guarantee", entry.guarantee())
                        .with("exportable", Models.ids(entry.kind()).contains(entry.id()))
                        .withEach(
                                "parameters",
                                entry.parameters(),
                                parameter -> JsonObject.of("name", parameter.name())
                                        .with("default", parameter.defaultValue())
                                        .with("description", parameter.description())))
                .toList();
    }

    private static void addEntries(
            List<String> lines, String heading, Catalogue<?> catalogue, Kind kind, String claim) {
        lines.add(heading);
        for (Entry<?> entry : catalogue.entries()) {
            if (entry.kind() == kind) {
                lines.add(item(entry.id(), entry.summary()));
                lines.add(item("", claim + ": " + entry.guarantee()));
                entry.parameters()
                        .forEach(parameter -> lines.add(item(
                                "",
                                parameter.name() + "=" + parameter.defaultValue() + ": " + parameter.description())));
            }
        }
        lines.add("");
    }

    private static Object family(Family family) {
        Map<String, String> defaults = family.defaults();
        return JsonObject.of("id", family.key())
                .with("summary", family.summary())
                .with(
                        "parameters",
                        Parameter.ALL.stream()
                                .filter(parameter -> defaults.containsKey(parameter.name()))
                                .map(parameter -> JsonObject.of("name", parameter.name())
                                        .with("default", defaults.get(parameter.name()))
                                        .with("description", parameter.description()))
                                .toList());
    }

    private static void addFamilies(List<String> lines) {
        lines.add("Families (generate FAMILY --key value ...; generate --help describes the keys)");
        for (Family family : Family.values()) {
            lines.add(item(family.key(), family.summary()));
            List<String> defaults =
                    family.defaults().entrySet().stream().map(Object::toString).toList();
            for (int from = 0; from < defaults.size(); from += DEFAULTS_PER_LINE) {
                lines.add(item(
                        "",
                        String.join(" ", defaults.subList(from, Math.min(from + DEFAULTS_PER_LINE, defaults.size())))));
            }
        }
        lines.add("");
    }

    private static String item(String id, String text) {
        return String.format(Locale.ROOT, "  %-21s %s", id, text);
    }
}
