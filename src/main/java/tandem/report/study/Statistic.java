package tandem.report.study;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import tandem.problem.Rational;
import tandem.report.statistics.Differences;
import tandem.report.statistics.Sample;
import tandem.report.study.Contest.Entrant;

/**
 * A column that a table may have, and the list of them all.
 *
 * @param name what a study file calls it
 * @param heading what a table calls it
 * @param meaning what a caption says of it
 * @param kind how it is printed
 * @param figure computes it; a p-value is not yet corrected
 */
record Statistic(String name, String heading, String meaning, Kind kind, Function<Entrant, Optional<Double>> figure) {
    private static final String DETAIL = "details.";

    /** Percentages and p-values are rounded up, so that only a true 0 shows as 0.00. */
    enum Kind {
        COUNT,
        PERCENT,
        MARGIN,
        VALUE,
        SECONDS,
        P_VALUE;

        private static final double LEAST_P = 0.001;
        private static final int SURE_DECIMALS = 11;

        String shown(double figure) {
            return switch (this) {
                case COUNT -> SummaryTables.whole(Math.round(figure));
                case PERCENT -> roundedUp(figure, 2);
                case MARGIN -> "±" + roundedUp(figure, 2);
                case VALUE -> String.format(Locale.ROOT, Math.abs(figure) < 100 ? "%.4f" : "%,.1f", figure);
                case SECONDS -> String.format(Locale.ROOT, "%.3f", figure);
                case P_VALUE -> figure < LEAST_P ? "<" + LEAST_P : roundedUp(figure, 3);
            };
        }

        /** The noise of double arithmetic goes first, or it would become a whole last digit. */
        private static String roundedUp(double figure, int decimals) {
            return BigDecimal.valueOf(figure)
                    .setScale(SURE_DECIMALS, RoundingMode.HALF_EVEN)
                    .setScale(decimals, RoundingMode.CEILING)
                    .toPlainString();
        }
    }

    static final Statistic DEVIATION = new Statistic(
            "deviation",
            "dev. %",
            "the mean deviation",
            Kind.PERCENT,
            entry -> entry.deviations().mean());

    static final Statistic INDEX = new Statistic(
            "rdi",
            "RDI",
            "the mean relative deviation index, which is 0 at the best known value and 100 at the worst run in this table",
            Kind.PERCENT,
            entry -> new Sample(entry.indices().values()).mean());

    /** Those that a study file may name, beside a method's details. */
    static final List<Statistic> ALL = List.of(
            count("instances", "n", "instances with a value", Entrant::instances),
            new Statistic("value", "value", "the mean value", Kind.VALUE, Entrant::meanValue),
            DEVIATION,
            INDEX,
            new Statistic(
                    "sd",
                    "sd",
                    "the standard deviation",
                    Kind.PERCENT,
                    entry -> entry.deviations().standardDeviation()),
            new Statistic(
                    "interval",
                    "95% CI",
                    "Student's confidence interval of the mean",
                    Kind.MARGIN,
                    entry -> entry.deviations().margin()),
            new Statistic(
                    "median",
                    "median",
                    "the median deviation",
                    Kind.PERCENT,
                    entry -> entry.deviations().median()),
            new Statistic(
                    "worst",
                    "worst",
                    "the largest deviation of any run",
                    Kind.PERCENT,
                    entry -> entry.seeds().stream()
                            .map(DoubleSummaryStatistics::getMax)
                            .max(Double::compare)),
            new Statistic(
                    "best-run",
                    "best run",
                    "the mean deviation with each instance's best seed",
                    Kind.PERCENT,
                    entry -> new Sample(entry.seeds().stream()
                                    .map(DoubleSummaryStatistics::getMin)
                                    .toList())
                            .mean()),
            count(
                    "best",
                    "best",
                    "instances on which the best known value was reached, by every seed",
                    entry -> entry.seeds().stream()
                            .filter(seeds -> seeds.getMax() == 0)
                            .count()),
            new Statistic(
                    "wins",
                    "wins",
                    "instances on which it alone is best in this table",
                    Kind.COUNT,
                    entry -> entry.wins().map(Long::doubleValue)),
            new Statistic(
                    "better",
                    "better",
                    "instances on which it beats the baseline",
                    Kind.COUNT,
                    entry -> entry.standingsToBaseline().map(pairs -> (double) pairs.negative())),
            new Statistic(
                    "worse",
                    "worse",
                    "instances on which the baseline beats it",
                    Kind.COUNT,
                    entry -> entry.standingsToBaseline().map(pairs -> (double) pairs.positive())),
            runs("proven", "runs that proved their instance optimal or infeasible", Score::proves),
            runs(
                    "certified",
                    "runs whose certificate confirms their value as optimal",
                    run -> run.interval().certified() && run.result().certified()),
            new Statistic(
                    "seconds",
                    "time s",
                    "the shifted geometric mean, a failed run counting as its time limit",
                    Kind.SECONDS,
                    Entrant::meanSeconds),
            new Statistic(
                    "p",
                    "p",
                    "Wilcoxon's signed-rank test of the deviations",
                    Kind.P_VALUE,
                    entry -> entry.deviationsToBaseline().flatMap(Differences::signedRankTest)),
            new Statistic(
                    "p-t",
                    "p (t)",
                    "the paired t-test of the deviations",
                    Kind.P_VALUE,
                    entry -> entry.deviationsToBaseline().flatMap(Differences::tTest)),
            new Statistic(
                    "p-rdi",
                    "p (RDI)",
                    "Wilcoxon's signed-rank test of the relative deviation indices",
                    Kind.P_VALUE,
                    entry -> entry.indicesToBaseline().flatMap(Differences::signedRankTest)),
            new Statistic(
                    "p-seconds",
                    "p (time)",
                    "Wilcoxon's signed-rank test of the times",
                    Kind.P_VALUE,
                    entry -> entry.secondsToBaseline().flatMap(Differences::signedRankTest)),
            new Statistic(
                    "root-gap",
                    "root gap %",
                    "the mean deviation of a model's relaxation",
                    Kind.PERCENT,
                    entry -> entry.sample(Statistic::rootGap).mean()));

    /** The counts that stand beside the others wherever they are not 0, whether asked for or not. */
    static final List<Statistic> CAVEATS = List.of(
            runs(
                    "no value",
                    "runs that were skipped, failed or gave nothing to rate",
                    run -> run.deviation().isEmpty() && !run.cutShort() && !run.refuted()),
            runs(
                    "above 0",
                    "those of them that are above a best value of 0, and so in no mean or test of deviations",
                    Score::isAboveZero),
            runs(
                    "fallback",
                    "runs that took another method's answer",
                    run -> run.result().fallback()),
            runs("cut short", "runs that a limit stopped, which count only in the times", Score::cutShort),
            runs("refuted", "runs whose claim other rows show to be false", Score::refuted));

    static Optional<Statistic> named(String name) {
        if (name.startsWith(DETAIL)) {
            String detail = name.substring(DETAIL.length());
            return Optional.of(new Statistic(
                    name,
                    detail,
                    "the mean over the instances that report it",
                    Kind.VALUE,
                    entry -> entry.sample(run -> detail(run, detail).map(Rational::doubleValue))
                            .mean()));
        }
        return ALL.stream().filter(statistic -> statistic.name.equals(name)).findAny();
    }

    boolean needsBaseline() {
        return kind == Kind.P_VALUE || name.equals("better") || name.equals("worse");
    }

    private static Statistic count(String name, String heading, String meaning, ToLongFunction<Entrant> count) {
        return new Statistic(
                name, heading, meaning, Kind.COUNT, entry -> Optional.of((double) count.applyAsLong(entry)));
    }

    private static Statistic runs(String name, String meaning, Predicate<Score> test) {
        return count(
                name, name, meaning, entry -> entry.runs().stream().filter(test).count());
    }

    private static Optional<Rational> detail(Score run, String name) {
        return run.result().details().get(name) instanceof Rational figure ? Optional.of(figure) : Optional.empty();
    }

    /** The relaxation of a model that is refuted may be above the optimum. */
    private static Optional<Double> rootGap(Score run) {
        return detail(run, "rootBound")
                .filter(bound -> !run.refuted())
                .flatMap(bound -> run.interval().upper().map(best -> 100 * Score.gap(bound, best)));
    }
}
