package tandem.report.study;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tandem.problem.Rational;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRow.Role;

/**
 * A row, measured against what the whole study knows of its instance.
 *
 * @param row the row
 * @param interval the best bound and value of its instance
 * @param augmented whether it is listed with the augmented rows. A run without an answer is, if all of its method's answers are.
 */
record Score(StudyRow row, OptimumInterval interval, boolean augmented) {
    static List<Score> of(List<StudyRow> rows) {
        Map<String, OptimumInterval> intervals = new HashMap<>();
        Map<String, Boolean> alwaysAugmented = new HashMap<>();
        for (StudyRow row : rows) {
            intervals.merge(row.instance().name(), OptimumInterval.of(row), OptimumInterval::and);
            if (row.result().valid()) {
                alwaysAugmented.merge(row.method(), row.result().augmented(), Boolean::logicalAnd);
            }
        }
        return rows.stream()
                .map(row -> new Score(
                        row,
                        Objects.requireNonNull(intervals.get(row.instance().name())),
                        row.result().augmented()
                                || (row.role() == Role.SOLVER && alwaysAugmented.getOrDefault(row.method(), false))))
                .toList();
    }

    /** Sorts scores into lists by a key, keeping the study's order. */
    static <K> Map<K, List<Score>> by(List<Score> scores, Function<Score, K> key) {
        return scores.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** Returns a value as a multiple of another. 0/0 is 1, and any other ratio to 0 is not defined. */
    static Optional<Double> ratio(Rational value, Rational reference) {
        if (reference.signum() == 0) {
            return value.signum() == 0 ? Optional.of(1.0) : Optional.empty();
        }
        return Optional.of(value.doubleValue() / reference.doubleValue());
    }

    /** Returns a figure of each instance, in the study's order: the mean over the seeds that gave one and were not cut short. */
    static Map<String, Double> perInstance(List<Score> scores, Function<Score, Optional<Double>> figure) {
        return scores.stream()
                .filter(score -> !score.cutShort())
                .flatMap(score -> figure.apply(score).map(value -> Map.entry(score.instance(), value)).stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, LinkedHashMap::new, Collectors.averagingDouble(Map.Entry::getValue)));
    }

    static long instances(List<Score> scores) {
        return instances(scores, score -> true);
    }

    /** Counts the instances that have a score of some kind. */
    static long instances(List<Score> scores, Predicate<Score> kind) {
        return scores.stream().filter(kind).map(Score::instance).distinct().count();
    }

    String instance() {
        return row.instance().name();
    }

    String group() {
        return row.instance().group();
    }

    String method() {
        return row.method();
    }

    StudyRow.Result result() {
        return row.result();
    }

    boolean isPlainSolver() {
        return row.role() == Role.SOLVER && !augmented;
    }

    boolean ran() {
        return result().status() != Outcome.SKIPPED;
    }

    boolean failed() {
        return result().failed();
    }

    /** Returns whether this is a bound that a limit stopped. Its gap says little of the bound, so it enters no mean. */
    boolean cutShort() {
        return row.role() == Role.BOUND && result().cutShort();
    }

    boolean refuted() {
        return result().refutation().isPresent();
    }

    /** Returns whether this run alone settled the instance, and no row disputes it. */
    boolean proves() {
        return !interval.disputed()
                && (result().status() == Outcome.OPTIMAL || result().status() == Outcome.INFEASIBLE);
    }

    /** Returns a solver's ratio or a bound's gap, where the optimum is proven. */
    Optional<Double> toOptimum() {
        return interval.optimum().flatMap(this::against);
    }

    /** Returns a solver's ratio to the best bound or a bound's gap to the best value, where the optimum is open. */
    Optional<Double> toBest() {
        return interval.optimum().isPresent()
                ? Optional.empty()
                : (row.role() == Role.SOLVER ? interval.lower() : interval.upper()).flatMap(this::against);
    }

    /** Returns, in per cent of the best known value, how far a solver is above it or a bound below it. */
    Optional<Double> deviation() {
        return interval.upper()
                .flatMap(best -> row.role() == Role.BOUND ? against(best) : excess(best))
                .map(fraction -> 100 * fraction);
    }

    private Optional<Double> excess(Rational best) {
        return result().upperBound()
                .flatMap(value -> value.equals(best) ? Optional.of(0.0) : ratio(value.minus(best), best));
    }

    /** Returns whether a solver's value has no ratio, since the optimum or the best bound is 0 and the value is not. */
    boolean lacksRatio() {
        return isAboveZero(interval.optimum().or(interval::lower));
    }

    private boolean isAboveZero(Optional<Rational> reference) {
        return row.role() == Role.SOLVER
                && result().valid()
                && reference.filter(base -> against(base).isEmpty()).isPresent();
    }

    /** Returns whether a solver's value has no deviation, since the best value is 0 and its own is not. */
    boolean isAboveZero() {
        return isAboveZero(interval.upper());
    }

    /** Returns a figure that orders the runs on one instance as their deviations do, even where the best value is 0. */
    Optional<Double> standing() {
        return isAboveZero() ? result().upperBound().map(Rational::doubleValue) : deviation();
    }

    /** Returns the gap between the run's own value and its own bound. */
    Optional<Double> ownGap() {
        return result().upperBound()
                .filter(value -> !interval.disputed())
                .flatMap(value -> result().lowerBound().map(bound -> gap(bound, value)));
    }

    /** Returns the guarantee, unless it speaks of another optimum than the instance's. */
    Optional<Rational> guarantee() {
        return row.guaranteedRatio();
    }

    /** Returns the largest guarantee among some scores, if each of them has one. */
    static Optional<Rational> guarantee(List<Score> scores) {
        return scores.stream().allMatch(score -> score.guarantee().isPresent())
                ? scores.stream().flatMap(score -> score.guarantee().stream()).max(Comparator.naturalOrder())
                : Optional.empty();
    }

    private Optional<Double> against(Rational reference) {
        return row.role() == Role.BOUND
                ? result().statedBound().map(bound -> gap(bound, reference))
                : result().objective().filter(value -> result().valid()).flatMap(value -> ratio(value, reference));
    }

    static double gap(Rational bound, Rational value) {
        return bound.isBelow(value) && value.signum() > 0 ? value.minus(bound).doubleValue() / value.doubleValue() : 0;
    }
}
