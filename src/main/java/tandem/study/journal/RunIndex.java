package tandem.study.journal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.format.AtomicFile;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.problem.BadInputException;
import tandem.report.study.StudyRow;
import tandem.report.study.TableSpec;
import tandem.study.plan.StudyFile;
import tandem.study.plan.Trial;
import tools.jackson.core.JacksonException;

/**
 * What a study asked for when it last ran in a folder. It tells the current rows from those of earlier settings, so that
 * any release can write the same reports without the study file and its instances.
 *
 * @param name the study's title
 * @param tables the keys of each {@link TableSpec}
 * @param instances in the study's order
 */
public record RunIndex(String name, List<Map<String, List<String>>> tables, List<Listing> instances) {
    public static final String FILE = "study-index.json";

    /** An instance, the group that it is in now, and the keys of its runs. */
    public record Listing(String instance, String group, List<String> runs) {}

    public static RunIndex of(StudyFile file, List<Trial> trials) {
        return new RunIndex(
                file.name(),
                file.tables().stream().map(table -> table.value().given()).toList(),
                trials.stream()
                        .collect(Collectors.groupingBy(
                                Trial::instance,
                                LinkedHashMap::new,
                                Collectors.mapping(Trial::key, Collectors.toList())))
                        .entrySet()
                        .stream()
                        .map(runs -> new Listing(
                                runs.getKey().subject().name(),
                                runs.getKey().subject().group(),
                                runs.getValue()))
                        .toList());
    }

    /** Returns the index of a folder. Release 1.0 wrote none. */
    public static Optional<RunIndex> read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        String damage = file + " is damaged; with --all-rows the reports are written without it";
        try {
            return Optional.of(Optional.ofNullable(RowDecoder.MAPPER.readValue(file, RunIndex.class))
                    .orElseThrow(() -> new BadInputException(damage)));
        } catch (JacksonException e) {
            throw new BadInputException(damage, e);
        }
    }

    public void write(Path folder) {
        AtomicFile.write(
                folder.resolve(FILE),
                out -> JsonOut.write(
                        JsonObject.of("name", name)
                                .with("tables", tables)
                                .withEach(
                                        "instances",
                                        instances,
                                        entry -> JsonObject.of("instance", entry.instance())
                                                .with("group", entry.group())
                                                .with("runs", entry.runs())),
                        out));
    }

    public List<TableSpec> tableSpecs() {
        return tables.stream().map(TableSpec::of).toList();
    }

    public int runs() {
        return instances.stream().mapToInt(entry -> entry.runs().size()).sum();
    }

    /** Returns those of some rows that it lists, in its order and its groups. */
    public List<StudyRow> select(List<StudyRow> rows) {
        Map<String, StudyRow> byKey =
                rows.stream().collect(Collectors.toMap(StudyRow::key, row -> row, (first, second) -> first));
        return instances.stream()
                .flatMap(entry -> entry.runs().stream()
                        .flatMap(key -> Stream.ofNullable(byKey.get(key)))
                        .map(row -> row.inGroup(entry.group())))
                .toList();
    }
}
