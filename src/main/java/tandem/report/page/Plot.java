package tandem.report.page;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import tandem.format.JsonObject;
import tandem.text.Excerpts;

/**
 * A chart of lines. The lines of one name share a colour and an entry in the legend.
 *
 * @param title its heading
 * @param caption how to read it
 * @param x the horizontal axis
 * @param y the vertical axis
 * @param lines the lines; those without points are dropped
 */
public record Plot(String title, String caption, LabelledAxis x, LabelledAxis y, List<Line> lines) implements Block {
    /** More points than this cannot be told apart in a chart. */
    public static final int MOST_POINTS = 400;

    /** How an axis is divided. */
    public enum Scale {
        /** Evenly, over the range of the data. */
        LINEAR,
        /** The same, with marks at whole numbers only. */
        WHOLE,
        /** Evenly from 0, with marks at whole numbers only. */
        COUNT,
        LOG;

        private static final int WIDEST_EVEN_RANGE = 30;

        /** Returns this scale for the horizontal axis of some lines, unless they span orders of magnitude. */
        public Scale orLogFor(List<Line> lines) {
            DoubleSummaryStatistics range = lines.stream()
                    .flatMap(line -> line.points().stream())
                    .mapToDouble(Point::x)
                    .summaryStatistics();
            return range.getMin() > 0 && range.getMax() > WIDEST_EVEN_RANGE * range.getMin() ? LOG : this;
        }
    }

    /** How the points of a line are joined. */
    public enum Shape {
        STRAIGHT,
        /** Each value holds until the next point. */
        STEPS,
        DOTS
    }

    /** An axis and its label. */
    public record LabelledAxis(String label, Scale scale) {}

    /** A point, with any words for its tooltip. */
    public record Point(double x, double y, String remark) {
        public Point(double x, double y) {
            this(x, y, "");
        }
    }

    /**
     * One line.
     *
     * @param name its entry in the legend
     * @param dashedAs what it stands for, if it is dashed; else empty. Where no solid line has its name, this is written on it.
     * @param shape how its points are joined
     * @param points by rising x. Of too many, an even sample is kept, with the first and the last.
     */
    public record Line(String name, String dashedAs, Shape shape, List<Point> points) {
        public Line {
            points = Excerpts.evenly(points, MOST_POINTS);
        }

        public Line(String name, Shape shape, List<Point> points) {
            this(name, "", shape, points);
        }
    }

    public Plot {
        lines = lines.stream().filter(line -> !line.points().isEmpty()).toList();
    }

    @Override
    public boolean isEmpty() {
        return lines.isEmpty();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "plot")
                .with("title", title)
                .with("caption", caption)
                .with("x", json(x))
                .with("y", json(y))
                .withEach(
                        "lines",
                        lines,
                        line -> JsonObject.of("name", line.name())
                                .with("dashedAs", line.dashedAs())
                                .with("shape", line.shape().name())
                                .withEach(
                                        "points",
                                        line.points(),
                                        point -> List.of(point.x(), point.y(), point.remark())));
    }

    private static Object json(LabelledAxis axis) {
        return JsonObject.of("label", axis.label()).with("scale", axis.scale().name());
    }
}
