package tandem.report.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.problem.Rational;
import tandem.report.page.Bars;
import tandem.report.page.Block;
import tandem.report.page.Plot;
import tandem.report.page.Plot.LabelledAxis;
import tandem.report.page.Plot.Line;
import tandem.report.page.Plot.Point;
import tandem.report.page.Plot.Scale;
import tandem.report.page.Plot.Shape;
import tandem.report.page.Table;
import tandem.text.Figures;

/** One measure by the number of jobs, in charts and a table, or by method where all instances have one size. */
final class SizeCharts {
    private static final int MOST_SIZES = 60;
    private static final String GUARANTEE = "guarantee";

    private final Measure measure;
    private final List<Score> runs;
    private final Map<String, List<Score>> byMethod;
    private final int[] sizes;

    private SizeCharts(Measure measure, List<Score> scores) {
        this.measure = measure;
        runs = measure.runsOf(scores);
        byMethod = Score.by(runs, Score::method);
        sizes = runs.stream()
                .mapToInt(score -> score.row().instance().jobs())
                .distinct()
                .sorted()
                .toArray();
    }

    static List<Block> of(Measure measure, List<Score> scores) {
        SizeCharts charts = new SizeCharts(measure, scores);
        return charts.sizes.length <= 1
                ? List.of(charts.bars())
                : List.of(
                        charts.plot("mean", Spread::mean, false),
                        charts.plot("worst", Spread::max, true),
                        charts.table());
    }

    private Bars bars() {
        List<Bars.Bar> bars = new ArrayList<>();
        byMethod.forEach((method, own) -> measure.spread(own)
                .ifPresent(spread -> bars.add(new Bars.Bar(
                        method,
                        measure.marks(own).after(measure.shown(spread.mean())),
                        List.of(
                                Optional.of(factor() * spread.mean()),
                                Optional.of(factor() * spread.max()),
                                measure.guarantee(own).map(Rational::doubleValue))))));
        return new Bars(
                measure.title(), caption(), unit(), measure.isGap() ? 0 : 1, List.of("mean", "worst", GUARANTEE), bars);
    }

    private Plot plot(String statistic, ToDoubleFunction<Spread> figure, boolean withGuarantees) {
        List<Line> lines = new ArrayList<>();
        byMethod.forEach((method, own) -> {
            String name = measure.marks(own).after(method);
            lines.add(new Line(name, Shape.STRAIGHT, points(own, figure)));
            // A line that skipped the sizes without a guarantee would pass over them all the same.
            if (withGuarantees && measure.guarantee(own).isPresent()) {
                lines.add(new Line(name, GUARANTEE, Shape.STRAIGHT, guarantees(own)));
            }
        });
        boolean guaranteed = lines.size() > byMethod.size();
        return new Plot(
                measure.title() + ", " + statistic,
                caption() + (guaranteed ? " A guarantee near the data is dashed." : ""),
                new LabelledAxis(sizeLabel(), Scale.WHOLE.orLogFor(lines)),
                new LabelledAxis(statistic + " " + unit(), Scale.LINEAR),
                lines);
    }

    private List<Point> points(List<Score> own, ToDoubleFunction<Spread> figure) {
        List<Point> points = new ArrayList<>();
        bySize(own)
                .forEach((size, same) -> measure.spread(same)
                        .ifPresent(spread -> points.add(new Point(
                                size,
                                factor() * figure.applyAsDouble(spread),
                                Figures.count(spread.count(), "instance")))));
        return points;
    }

    private List<Point> guarantees(List<Score> own) {
        return bySize(own).entrySet().stream()
                .map(same -> new Point(
                        same.getKey(),
                        measure.guarantee(same.getValue()).orElseThrow().doubleValue()))
                .toList();
    }

    private Table table() {
        List<String> columns = new ArrayList<>(List.of(sizeLabel(), "instances"));
        byMethod.forEach((method, own) -> columns.add(measure.marks(own).label(method)));
        List<List<String>> rows = new ArrayList<>();
        List<List<Boolean>> bold = new ArrayList<>();
        bySize(runs).forEach((size, same) -> {
            long instances = Score.instances(same);
            Map<String, List<Score>> present = Score.by(same, Score::method);
            List<List<Score>> cells = byMethod.keySet().stream()
                    .map(method -> present.getOrDefault(method, List.of()))
                    .toList();
            rows.add(Stream.concat(
                            Stream.of(String.valueOf(size), SummaryTables.whole(instances)),
                            cells.stream().map(own -> cell(own, instances)))
                    .toList());
            bold.add(Stream.concat(Stream.of(false, false), leaders(cells, instances))
                    .toList());
        });
        return new Table(
                measure.title() + ", by size",
                "Mean (worst). The least mean is bold, if it is over all the instances of its size."
                        + measure.marks(runs).legend(),
                columns,
                List.of(new Table.Part("", rows, bold)));
    }

    private Stream<Boolean> leaders(List<List<Score>> cells, long instances) {
        List<Optional<Spread>> spreads = cells.stream().map(measure::spread).toList();
        List<Boolean> least = Least.among(
                spreads.stream().map(spread -> spread.map(Spread::mean)).toList());
        return IntStream.range(0, cells.size())
                .mapToObj(place ->
                        least.get(place) && spreads.get(place).orElseThrow().count() == instances);
    }

    private String cell(List<Score> own, long instances) {
        Marks marks = measure.marks(own);
        String figures = measure.spread(own)
                .map(spread -> measure.shown(spread.mean()) + " (" + measure.shown(spread.max()) + ")"
                        + (spread.count() < instances ? " on " + SummaryTables.whole(spread.count()) : ""))
                .orElse(Table.NONE);
        return new Marks(false, marks.cutShort(), marks.refuted(), marks.aboveZero()).after(figures);
    }

    /** Names the methods that have nothing to draw, since no bar or line can carry their marks. */
    private String caption() {
        String undrawn = byMethod.entrySet().stream()
                .filter(method -> measure.spread(method.getValue()).isEmpty())
                .map(method -> measure.marks(method.getValue()).after(method.getKey()))
                .collect(Collectors.joining(", "));
        return measure.caption()
                + measure.marks(runs).legend()
                + (undrawn.isEmpty() ? "" : " Not drawn: " + undrawn + ".");
    }

    private Map<Integer, List<Score>> bySize(List<Score> scores) {
        return new TreeMap<>(Score.by(scores, this::size));
    }

    private String sizeLabel() {
        return sizes.length > MOST_SIZES ? "jobs, rounded up to a power of 2" : "jobs";
    }

    private int size(Score score) {
        int jobs = score.row().instance().jobs();
        return sizes.length > MOST_SIZES && jobs > 1 ? 2 * Integer.highestOneBit(jobs - 1) : jobs;
    }

    /** Gaps are drawn in per cent. */
    private double factor() {
        return measure.isGap() ? 100 : 1;
    }

    private String unit() {
        return measure.title().replace("Augmented:", "augmented").toLowerCase(Locale.ROOT)
                + (measure.isGap() ? " (%)" : "");
    }
}
