package tandem.report.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.report.statistics.Holm;

/**
 * The figures of a table that a {@link TableSpec} asks for. Groups are never pooled. Augmented schedules and instances
 * with contradictory rows are left out.
 *
 * @param spec what was asked for
 * @param down the dimensions of the rows
 * @param baseline the method that the others are tested against
 * @param runs the rows that it is about, by method in the table's order
 * @param leftOut the rows that it would be about, but for being augmented or disputed
 * @param statistics its columns, with the caveats that apply
 * @param cells one for each method in each setting
 */
record StatisticsTable(
        TableSpec spec,
        List<String> down,
        String baseline,
        List<Score> runs,
        List<Score> leftOut,
        List<Statistic> statistics,
        List<Cell> cells) {
    /**
     * One method in one setting.
     *
     * @param runs its rows, which agree in every dimension of the table
     * @param instances how many the setting has
     * @param leads whether no other method has a smaller mean deviation
     * @param figures by the names of the statistics that it has
     */
    record Cell(List<Score> runs, long instances, boolean leads, Map<String, Double> figures) {
        Optional<Double> figure(Statistic statistic) {
            return Optional.ofNullable(figures.get(statistic.name()));
        }

        List<String> values(List<String> dimensions) {
            return Dimensions.values(dimensions, runs.get(0));
        }
    }

    static StatisticsTable of(TableSpec spec, List<Score> scores) {
        Map<Boolean, List<Score>> usable = chosen(spec, scores).stream()
                .collect(Collectors.partitioningBy(
                        score -> !score.augmented() && !score.interval().disputed()));
        List<Score> runs = Objects.requireNonNull(usable.get(true));
        List<String> down = spec.down(Dimensions.varying(runs));
        String baseline =
                spec.baseline().orElse(runs.isEmpty() ? "" : runs.get(0).method());
        List<String> setting = Stream.of(List.of(TableSpec.GROUP), down, spec.across())
                .flatMap(List::stream)
                .filter(name -> !name.equals(TableSpec.METHOD))
                .toList();
        List<Statistic> statistics = new ArrayList<>(spec.statistics());
        // The mean deviation leaves out the worst runs where the best value is 0, and the index does not.
        if (statistics.contains(Statistic.DEVIATION)
                && !statistics.contains(Statistic.INDEX)
                && runs.stream().anyMatch(Score::isAboveZero)) {
            statistics.add(statistics.indexOf(Statistic.DEVIATION), Statistic.INDEX);
        }
        List<Cell> cells = Score.by(runs, score -> Dimensions.values(setting, score)).values().stream()
                .flatMap(same -> cells(new Contest(same, baseline, spec.shift()), statistics))
                .toList();
        statistics.stream()
                .filter(statistic -> statistic.kind() == Statistic.Kind.P_VALUE)
                .forEach(test -> correct(test, cells));
        statistics.addAll(Statistic.CAVEATS);
        statistics.removeIf(statistic ->
                cells.stream().allMatch(cell -> cell.figure(statistic).isEmpty()));
        return new StatisticsTable(
                spec, down, baseline, runs, Objects.requireNonNull(usable.get(false)), statistics, cells);
    }

    /** Leaves out a method where it applies to no instance of a group. */
    private static List<Score> chosen(TableSpec spec, List<Score> scores) {
        List<Score> asked = scores.stream()
                .filter(score -> score.row().role() == spec.role())
                .filter(score -> spec.methods().isEmpty() || spec.methods().contains(score.method()))
                .filter(score -> spec.groups().isEmpty() || spec.groups().contains(score.group()))
                .toList();
        Set<List<String>> applied = asked.stream()
                .filter(Score::ran)
                .map(score -> List.of(score.group(), score.method()))
                .collect(Collectors.toSet());
        List<String> order = spec.methods().isEmpty()
                ? List.copyOf(Score.by(asked, Score::method).keySet())
                : spec.methods();
        return asked.stream()
                .filter(score -> applied.contains(List.of(score.group(), score.method())))
                .sorted(Comparator.comparingInt(score -> order.indexOf(score.method())))
                .toList();
    }

    private static Stream<Cell> cells(Contest contest, List<Statistic> statistics) {
        List<Contest.Entrant> leaders = contest.leaders();
        return contest.entries().stream().map(entry -> {
            Map<String, Double> figures = new HashMap<>();
            for (Statistic statistic : statistics) {
                statistic.figure().apply(entry).ifPresent(figure -> figures.put(statistic.name(), figure));
            }
            for (Statistic caveat : Statistic.CAVEATS) {
                caveat.figure()
                        .apply(entry)
                        .filter(count -> count > 0)
                        .ifPresent(count -> figures.put(caveat.name(), count));
            }
            return new Cell(entry.runs(), contest.instances(), leaders.contains(entry), figures);
        });
    }

    /** The family of a test is all of its kind in the table. */
    private static void correct(Statistic test, List<Cell> cells) {
        Map<Integer, Double> pValues = new HashMap<>();
        IntStream.range(0, cells.size())
                .forEach(place -> cells.get(place).figure(test).ifPresent(p -> pValues.put(place, p)));
        Holm.adjust(pValues).forEach((place, p) -> cells.get(place).figures().put(test.name(), p));
    }
}
