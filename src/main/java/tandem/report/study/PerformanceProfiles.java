package tandem.report.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import tandem.report.page.Plot;
import tandem.report.page.Plot.LabelledAxis;
import tandem.report.page.Plot.Line;
import tandem.report.page.Plot.Point;
import tandem.report.page.Plot.Scale;
import tandem.report.page.Plot.Shape;
import tandem.text.Figures;

/**
 * Cumulative charts of the solvers that are not augmented. The performance profiles are Dolan and Moré's.
 */
final class PerformanceProfiles {
    private final List<Score> runs;
    private final long instances;
    private final boolean replicated;

    PerformanceProfiles(List<Score> scores) {
        runs = scores.stream()
                .filter(score -> score.isPlainSolver() && !score.interval().disputed())
                .toList();
        instances = Score.instances(runs);
        replicated =
                Score.by(runs, run -> List.of(run.method(), run.instance())).size() < runs.size();
    }

    Plot quality() {
        return profile(
                "Performance profile: value",
                "The share of the " + Figures.count(instances, "instance")
                        + " on which a solver is within a factor of the best value that any solver found."
                        + (runs.stream().anyMatch(Score::isAboveZero)
                                ? " Where that is 0, only 0 is within any factor."
                                : ""),
                new LabelledAxis("value / best value found", Scale.LINEAR),
                run -> run.result()
                        .upperBound()
                        .flatMap(value -> run.interval().upper().flatMap(best -> Score.ratio(value, best))));
    }

    Plot speed() {
        Map<String, Double> fastest = runs.stream()
                .filter(Score::proves)
                .collect(Collectors.toMap(Score::instance, PerformanceProfiles::seconds, Math::min));
        return profile(
                "Performance profile: time to a proof",
                "The share of the " + Figures.count(instances, "instance")
                        + " that a solver proves within a factor of the fastest proof.",
                new LabelledAxis("time / fastest time", Scale.LOG),
                run -> proofSeconds(run).map(time -> time / Objects.requireNonNull(fastest.get(run.instance()))));
    }

    Plot proven() {
        return new Plot(
                "Instances proven against time",
                "How many of the " + Figures.count(instances, "instance")
                        + " a solver proves optimal or infeasible within a time per run." + seedRemark(),
                new LabelledAxis("seconds", Scale.LOG),
                new LabelledAxis("instances proven", Scale.COUNT),
                cumulative(PerformanceProfiles::proofSeconds, count -> count));
    }

    /** A profile of one solver would compare it with itself. */
    private Plot profile(String title, String caption, LabelledAxis x, Function<Score, Optional<Double>> factor) {
        List<Line> lines = cumulative(factor, count -> 100.0 * count / instances);
        return new Plot(
                title,
                caption + " A skipped or failed run never counts." + seedRemark(),
                x,
                new LabelledAxis("instances (%)", Scale.COUNT),
                lines.size() > 1 ? lines : List.of());
    }

    /** Returns a line per solver that rises by a step at each of its figures, and runs on to the largest of all. */
    private List<Line> cumulative(Function<Score, Optional<Double>> figure, IntToDoubleFunction height) {
        Map<String, double[]> figures = new LinkedHashMap<>();
        Score.by(runs, Score::method)
                .forEach((method, own) -> figures.put(
                        method,
                        Score.by(own, Score::instance).values().stream()
                                .mapToDouble(seeds -> median(seeds, figure))
                                .filter(Double::isFinite)
                                .sorted()
                                .toArray()));
        figures.values().removeIf(sorted -> sorted.length == 0);
        double end = figures.values().stream()
                .mapToDouble(sorted -> sorted[sorted.length - 1])
                .max()
                .orElse(0);
        List<Line> lines = new ArrayList<>();
        figures.forEach((method, sorted) -> lines.add(new Line(method, Shape.STEPS, staircase(sorted, height, end))));
        return lines;
    }

    /** Returns the figure of the middle run, the worse of two. A run without one is worse than any. */
    private static double median(List<Score> seeds, Function<Score, Optional<Double>> figure) {
        return seeds.stream()
                .mapToDouble(run -> figure.apply(run).orElse(Double.POSITIVE_INFINITY))
                .sorted()
                .toArray()[seeds.size() / 2];
    }

    private String seedRemark() {
        return replicated ? " Of several seeds, the median run counts." : "";
    }

    /** Keeps a point at every so many figures, so that the staircase is never above the true one and at most 0.5% below. */
    private static List<Point> staircase(double[] sorted, IntToDoubleFunction height, double end) {
        int stride = 2 * sorted.length / Plot.MOST_POINTS + 1;
        List<Point> points = new ArrayList<>(List.of(new Point(sorted[0], 0)));
        int counted = 0;
        for (int count = 1; count <= sorted.length; count++) {
            boolean last = count == sorted.length;
            if (last || (sorted[count] > sorted[count - 1] && count - counted >= stride)) {
                points.add(new Point(sorted[count - 1], height.applyAsDouble(count)));
                counted = count;
            }
        }
        points.add(new Point(end, height.applyAsDouble(sorted.length)));
        return points;
    }

    private static Optional<Double> proofSeconds(Score run) {
        return run.proves() ? Optional.of(seconds(run)) : Optional.empty();
    }

    private static double seconds(Score run) {
        return Math.max(Convergence.LEAST_SECONDS, run.result().seconds());
    }
}
