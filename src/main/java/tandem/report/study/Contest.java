package tandem.report.study;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.problem.Rational;
import tandem.report.statistics.Differences;
import tandem.report.statistics.Sample;

/**
 * The methods of a table on the instances of one setting of its parameters. An instance is one observation: the seeds
 * of a solver are not independent draws of the problem, so they are averaged first.
 */
final class Contest {
    private final Map<String, Entrant> entries = new LinkedHashMap<>();
    private final Map<String, Double> worst = new HashMap<>();
    private final long instances;
    private final long solved;
    private final double shift;
    private final String baseline;

    Contest(List<Score> scores, String baseline, double shift) {
        instances = Score.instances(scores);
        solved = Score.instances(scores, run -> run.interval().upper().isPresent());
        this.shift = shift;
        this.baseline = baseline;
        scores.stream()
                .filter(run -> !run.cutShort())
                .forEach(run -> run.standing().ifPresent(standing -> worst.merge(run.instance(), standing, Math::max)));
        Score.by(scores, Score::method).forEach((method, runs) -> entries.put(method, new Entrant(runs)));
    }

    List<Entrant> entries() {
        return List.copyOf(entries.values());
    }

    /** Returns the entries with the least mean deviation, unless that leaves out instances that have a value. */
    List<Entrant> leaders() {
        List<Entrant> all = entries();
        List<Boolean> least =
                Least.among(all.stream().map(entry -> entry.deviations().mean()).toList());
        return IntStream.range(0, all.size())
                .filter(least::get)
                .mapToObj(all::get)
                .filter(entry -> entry.instances() == solved)
                .toList();
    }

    long instances() {
        return instances;
    }

    /** One method's part in it. */
    final class Entrant {
        private final List<Score> runs;
        private final Map<String, Double> deviations;
        private final Map<String, Double> standings;

        private Entrant(List<Score> runs) {
            this.runs = runs;
            deviations = Score.perInstance(runs, Score::deviation);
            standings = Score.perInstance(runs, Score::standing);
        }

        List<Score> runs() {
            return runs;
        }

        /** Returns how many instances have a deviation. */
        int instances() {
            return deviations.size();
        }

        Sample deviations() {
            return new Sample(deviations.values());
        }

        Sample sample(Function<Score, Optional<Double>> figure) {
            return new Sample(Score.perInstance(runs, figure).values());
        }

        /** Returns the deviations of the runs that count, by instance. */
        List<DoubleSummaryStatistics> seeds() {
            return Score.by(runs, Score::instance).values().stream()
                    .map(seeds -> seeds.stream()
                            .filter(run -> !run.cutShort())
                            .flatMap(run -> run.deviation().stream())
                            .mapToDouble(Double::doubleValue)
                            .summaryStatistics())
                    .filter(seeds -> seeds.getCount() > 0)
                    .toList();
        }

        Optional<Double> meanValue() {
            return sample(run -> (run.isPlainSolver()
                                    ? run.result().upperBound()
                                    : run.result().statedBound())
                            .map(Rational::doubleValue))
                    .mean();
        }

        Optional<Double> meanSeconds() {
            return new Sample(seconds().values()).shiftedGeometricMean(shift);
        }

        /** A run that failed counts with its whole time limit, so that a crash is not taken for speed. */
        private Map<String, Double> seconds() {
            return runs.stream()
                    .filter(Score::ran)
                    .collect(Collectors.groupingBy(
                            Score::instance,
                            LinkedHashMap::new,
                            Collectors.averagingDouble(run -> run.failed()
                                    ? Math.max(
                                            run.result().seconds(),
                                            run.row().setup().timeLimit())
                                    : run.result().seconds())));
        }

        /** Returns on how many instances it is better than every rival, if it has one. */
        Optional<Long> wins() {
            List<Entrant> rivals = entries.values().stream()
                    .filter(entry -> !entry.equals(this))
                    .toList();
            Map<String, Double> bestRival = new HashMap<>();
            standings.keySet().forEach(instance -> bestRival.put(instance, Double.POSITIVE_INFINITY));
            rivals.forEach(rival ->
                    rival.standings.forEach((instance, standing) -> bestRival.merge(instance, standing, Math::min)));
            return rivals.isEmpty() ? Optional.empty() : Optional.of(new Differences(standings, bestRival).negative());
        }

        Optional<Differences> deviationsToBaseline() {
            return baseline().map(other -> new Differences(deviations, other.deviations));
        }

        Optional<Differences> standingsToBaseline() {
            return baseline().map(other -> new Differences(standings, other.standings));
        }

        /** Returns the relative deviation index of each instance: 0 at the best known value, 100 at the worst run here. */
        Map<String, Double> indices() {
            return Score.perInstance(
                    runs,
                    run -> run.standing()
                            .map(own -> own == 0 ? 0 : 100 * own / Objects.requireNonNull(worst.get(run.instance()))));
        }

        Optional<Differences> indicesToBaseline() {
            return baseline().map(other -> new Differences(indices(), other.indices()));
        }

        Optional<Differences> secondsToBaseline() {
            return baseline().map(other -> new Differences(seconds(), other.seconds()));
        }

        private Optional<Entrant> baseline() {
            return Optional.ofNullable(entries.get(baseline)).filter(other -> !other.equals(this));
        }
    }
}
