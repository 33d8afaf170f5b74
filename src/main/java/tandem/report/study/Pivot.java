package tandem.report.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.report.page.Table;
import tandem.report.study.StatisticsTable.Cell;

/** Lays a {@link StatisticsTable} out as papers print it, with a part for each group unless groups are among its dimensions. */
final class Pivot {
    private final StatisticsTable table;
    private final List<String> down;
    private final List<String> across;
    private final List<String> methods;
    private final Set<String> claimed;
    private final List<StatisticColumn> columns = new ArrayList<>();

    /** A statistic under one combination of the values that go across. */
    private record StatisticColumn(List<String> under, Statistic statistic) {}

    private Pivot(StatisticsTable table) {
        this.table = table;
        down = table.down();
        across = table.spec().across();
        methods = table.runs().stream().map(Score::method).distinct().toList();
        claimed = table.runs().stream()
                .filter(run -> run.result().claimed())
                .map(Score::method)
                .collect(Collectors.toSet());
        by(across, table.cells())
                .forEach((under, cells) -> table.statistics().stream()
                        .filter(statistic -> cells.stream()
                                .anyMatch(cell -> cell.figure(statistic).isPresent()))
                        .forEach(statistic -> columns.add(new StatisticColumn(under, statistic))));
    }

    static Table of(StatisticsTable table) {
        return new Pivot(table).layOut();
    }

    private Table layOut() {
        boolean parted = !down.contains(TableSpec.GROUP) && !across.contains(TableSpec.GROUP);
        List<Table.Part> parts = new ArrayList<>();
        by(parted ? List.of(TableSpec.GROUP) : List.of(), table.cells())
                .forEach((group, cells) -> parts.add(part(
                        parted
                                ? SummaryTables.heading(
                                        group.get(0),
                                        cells.stream()
                                                .flatMap(cell -> cell.runs().stream())
                                                .toList())
                                : "",
                        cells)));
        return new Table(
                TableCaption.title(table),
                TableCaption.of(table),
                Stream.concat(down.stream().map(name -> ""), columns.stream().map(column -> heading(column.under())))
                        .toList(),
                Stream.concat(
                                down.stream().map(this::name),
                                columns.stream()
                                        .map(column -> column.statistic().heading()))
                        .toList(),
                parts);
    }

    private Table.Part part(String heading, List<Cell> cells) {
        List<List<String>> rows = new ArrayList<>();
        List<List<Boolean>> bold = new ArrayList<>();
        by(down, cells).forEach((values, ofRow) -> {
            Map<List<String>, Cell> under =
                    ofRow.stream().collect(Collectors.toMap(cell -> cell.values(across), cell -> cell));
            List<String> texts = new ArrayList<>(IntStream.range(0, down.size())
                    .mapToObj(place -> label(down.get(place), values.get(place)))
                    .toList());
            List<Boolean> leading = new ArrayList<>(Collections.nCopies(down.size(), false));
            for (StatisticColumn column : columns) {
                Optional<Cell> cell = Optional.ofNullable(under.get(column.under()));
                Statistic statistic = column.statistic();
                texts.add(cell.flatMap(found -> found.figure(statistic))
                        .map(statistic.kind()::shown)
                        .orElse(Table.NONE));
                leading.add(statistic.equals(Statistic.DEVIATION)
                        && cell.filter(Cell::leads).isPresent());
            }
            rows.add(texts);
            bold.add(leading);
        });
        return new Table.Part(heading, rows, bold);
    }

    private Map<List<String>, List<Cell>> by(List<String> dimensions, List<Cell> cells) {
        List<Score> samples = cells.stream()
                .map(cell -> cell.runs().get(0))
                .sorted(Comparator.comparingInt(run -> methods.indexOf(run.method())))
                .toList();
        return cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> cell.values(dimensions),
                        () -> new TreeMap<>(Dimensions.order(dimensions, samples)),
                        Collectors.toList()));
    }

    private String heading(List<String> values) {
        return IntStream.range(0, across.size())
                .mapToObj(place -> (Set.of(TableSpec.METHOD, TableSpec.GROUP).contains(across.get(place))
                                ? ""
                                : across.get(place) + " ")
                        + label(across.get(place), values.get(place)))
                .collect(Collectors.joining(", "));
    }

    private String name(String dimension) {
        return dimension.equals(TableSpec.METHOD) ? table.spec().role().key() : dimension;
    }

    private String label(String dimension, String value) {
        return new Marks(dimension.equals(TableSpec.METHOD) && claimed.contains(value), 0, 0).label(value);
    }
}
