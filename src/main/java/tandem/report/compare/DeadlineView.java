package tandem.report.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.cloud.cost.Tolerance;
import tandem.compare.CostCurve;
import tandem.problem.Rational;
import tandem.report.Wording;
import tandem.report.page.Plot;
import tandem.report.page.Plot.LabelledAxis;
import tandem.report.page.Plot.Line;
import tandem.report.page.Plot.Point;
import tandem.report.page.Plot.Scale;
import tandem.report.page.Plot.Shape;
import tandem.report.page.Section;
import tandem.report.page.Table;

/** One job's cost against its deadline, as a chart and a short table, over the deadlines that are worth a thought. */
final class DeadlineView {
    /** Deadlines this many times shorter or longer than the job's own are left out, and so are costs this many times higher. */
    private static final double REACH = 3;

    /** Without a deadline, the curve ends where it is this close to its lowest cost. */
    private static final double FLAT = 1.01;

    private static final double ROOM_AT_THE_END = 1.1;
    private static final int ROWS = 8;

    private final CostCurve curve;
    private final Optional<Rational> deadline;

    /** The cheapest fleet that meets the deadline, or the fastest if none does; without one, a nearly cheapest. */
    private final CostCurve.Point anchor;

    private final List<CostCurve.Point> shown;
    private final double end;

    private DeadlineView(CostCurve curve) {
        this.curve = curve;
        List<CostCurve.Point> all = curve.exact();
        deadline = curve.job().deadline();
        double lowest = all.get(all.size() - 1).cost().doubleValue();
        anchor = deadline.isPresent()
                ? within(deadline.get().doubleValue()).orElse(all.get(0))
                : all.stream()
                        .filter(point -> point.cost().doubleValue() <= FLAT * lowest)
                        .findFirst()
                        .orElseThrow();
        double from = deadline.map(Rational::doubleValue)
                .map(time -> Math.min(time, seconds(anchor)) / REACH)
                .orElse(0.0);
        double to = deadline.map(time -> REACH * Math.max(time.doubleValue(), seconds(anchor)))
                .orElse(seconds(anchor));
        shown = all.stream()
                .filter(point -> seconds(point) >= from
                        && seconds(point) <= to
                        && !isTooDear(point.cost().doubleValue()))
                .toList();
        end = ROOM_AT_THE_END
                * Math.max(
                        seconds(shown.get(shown.size() - 1)),
                        deadline.map(Rational::doubleValue).orElse(0.0));
    }

    /** Returns the chart, with some plans as dots, and the table. */
    static Section of(CostCurve curve, List<Line> plans) {
        if (curve.exact().isEmpty()) {
            return Section.of(curve.job().id());
        }
        DeadlineView view = new DeadlineView(curve);
        return Section.of(curve.job().id(), view.plot(plans), view.table());
    }

    private static double seconds(CostCurve.Point point) {
        return point.makespan().doubleValue();
    }

    private Optional<CostCurve.Point> within(double time) {
        return curve.exact().stream().filter(point -> seconds(point) <= time).reduce((faster, cheaper) -> cheaper);
    }

    private boolean isTooDear(double cost) {
        return anchor.cost().signum() > 0 && cost > REACH * anchor.cost().doubleValue();
    }

    private boolean isInView(Point point) {
        return point.x() >= seconds(shown.get(0)) && point.x() <= end && !isTooDear(point.y());
    }

    private Plot plot(List<Line> plans) {
        // MASA's curve often lies on the exact one, which shows between its dashes.
        List<Line> lines = new ArrayList<>(List.of(
                new Line("frontier", Shape.STEPS, steps(curve.exact())),
                new Line("one VM type (MASA)", "cost", Shape.STEPS, steps(curve.masa()))));
        // The best plan comes first, and is drawn last, on top of its equals.
        int curves = lines.size();
        plans.forEach(plan -> lines.add(
                curves,
                new Line(
                        plan.name(),
                        plan.shape(),
                        plan.points().stream().filter(this::isInView).toList())));
        deadline.ifPresent(time -> lines.add(deadlineMark(time, lines)));
        return new Plot(
                "Cost against deadline: " + curve.job().id(),
                caption(plans),
                new LabelledAxis("makespan (s)", Scale.LINEAR.orLogFor(lines)),
                new LabelledAxis("cost", Scale.LINEAR),
                lines);
    }

    private List<Point> steps(List<CostCurve.Point> points) {
        List<Point> steps = new ArrayList<>(points.stream()
                .map(point -> new Point(
                        seconds(point), point.cost().doubleValue(), point.plan().fleet()))
                .filter(this::isInView)
                .toList());
        if (!steps.isEmpty()) {
            Point last = steps.get(steps.size() - 1);
            steps.add(new Point(end, last.y(), last.remark()));
        }
        return steps;
    }

    private static Line deadlineMark(Rational time, List<Line> lines) {
        DoubleSummaryStatistics costs = lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Point::y)
                .summaryStatistics();
        double room = costs.getMax() > costs.getMin() ? 0 : (ROOM_AT_THE_END - 1) * costs.getMax();
        return new Line(
                "deadline of " + Wording.value(time) + " s",
                "cost",
                Shape.STRAIGHT,
                List.of(
                        new Point(time.doubleValue(), costs.getMin() - room),
                        new Point(time.doubleValue(), costs.getMax() + room)));
    }

    private String caption(List<Line> plans) {
        List<String> outside = plans.stream()
                .filter(plan -> !plan.points().stream().allMatch(this::isInView))
                .map(Line::name)
                .toList();
        return "The least cost at which the job ends within a time, whatever its budget."
                + (curve.complete() ? "" : " A time or memory limit cut the search short, so cheaper fleets may exist.")
                + (shown.size() < curve.exact().size() || shown.size() > Plot.MOST_POINTS
                        ? " This is part of the curve; tandem frontier --csv gives every point."
                        : "")
                + (outside.isEmpty() ? "" : " Off the chart: " + String.join(", ", outside) + ".");
    }

    private Table table() {
        double first = seconds(shown.get(0));
        double span = seconds(shown.get(shown.size() - 1)) - first;
        Stream<CostCurve.Point> spread = shown.size() <= ROWS
                ? shown.stream()
                : IntStream.range(0, ROWS)
                        .mapToObj(row -> within(Tolerance.above(first + span * row / (ROWS - 1)))
                                .orElseThrow());
        return Table.of(
                        "What other deadlines cost",
                        "",
                        List.of("deadline s", "cost", "cheapest fleet", "note"),
                        Stream.concat(spread, Stream.of(anchor))
                                .distinct()
                                .sorted(Comparator.comparing(CostCurve.Point::makespan))
                                .map(point -> List.of(
                                        Wording.cap(point.makespan()),
                                        Wording.value(point.cost()),
                                        point.plan().fleet(),
                                        point.equals(anchor)
                                                        && deadline.filter(time -> !point.makespan()
                                                                        .isAbove(time))
                                                                .isPresent()
                                                ? "for its own deadline"
                                                : ""))
                                .toList())
                .compact();
    }
}
