package tandem.report.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tandem.problem.Rational;
import tandem.report.page.Plot;
import tandem.report.page.Plot.LabelledAxis;
import tandem.report.page.Plot.Line;
import tandem.report.page.Plot.Point;
import tandem.report.page.Plot.Scale;
import tandem.report.page.Plot.Shape;

/**
 * How the value and the bound of one run on one instance improved.
 *
 * @param method the label of the run
 * @param history its improvements, in order
 * @param seconds when it ended
 */
public record Convergence(String method, List<StudyRow.Point> history, double seconds) {
    /** A logarithmic axis has no 0, and shorter times are noise. */
    public static final double LEAST_SECONDS = 0.001;

    /** Plots the runs that improved at least once. None of them may be augmented. */
    public static Plot plot(String objective, List<Convergence> runs) {
        return new Plot(
                "Bound and incumbent over time",
                "Solid: the best value so far. Dashed: the run's own bound. Each run's clock starts at 0.",
                new LabelledAxis("seconds", Scale.LOG),
                new LabelledAxis(objective, Scale.LINEAR),
                runs.stream()
                        .filter(Convergence::improved)
                        .flatMap(run -> Stream.of(
                                run.line("", StudyRow.Point::objective), run.line("bound", StudyRow.Point::lowerBound)))
                        .toList());
    }

    public boolean improved() {
        return history.size() > 1;
    }

    private Line line(String dashedAs, Function<StudyRow.Point, Optional<Rational>> figure) {
        List<Point> points = new ArrayList<>();
        for (StudyRow.Point moment : history) {
            figure.apply(moment)
                    .ifPresent(value ->
                            points.add(new Point(Math.max(LEAST_SECONDS, moment.seconds()), value.doubleValue())));
        }
        if (!points.isEmpty()) {
            Point last = points.get(points.size() - 1);
            points.add(new Point(Math.max(last.x(), seconds), last.y()));
        }
        return new Line(method, dashedAs, Shape.STEPS, points);
    }
}
