package tandem.shop;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import tandem.problem.Objective;
import tandem.problem.Rational;

/**
 * A shop's objective, in its ticks and weight units. Solvers and bounds learn of the objective from here alone, and
 * every switch is exhaustive, so the compiler points to each place that a new objective has to fill in.
 */
public final class CostFunction {
    /** How the jobs' ends make up the cost. */
    public enum Aggregate {
        /** The sum of weight × (end − {@link #origin}). */
        WEIGHTED_SUM,
        /** The last end. Weights play no part. */
        LAST_END,
        /** The sum of weight × max(0, end − {@link #origin}). */
        WEIGHTED_TARDINESS,
        /** The weight of the jobs that end after their {@link #origin}. */
        LATE_WEIGHT,
        /** The largest max(0, end − {@link #origin}). Weights play no part. */
        LARGEST_EXCESS;

        static Aggregate of(Objective objective) {
            return switch (objective) {
                case FLOWTIME, COMPLETION -> WEIGHTED_SUM;
                case MAKESPAN -> LAST_END;
                case TARDINESS -> WEIGHTED_TARDINESS;
                case LATE_JOBS -> LATE_WEIGHT;
                case MAX_TARDINESS, MAX_FLOWTIME -> LARGEST_EXCESS;
            };
        }

        /** Returns whether the jobs' costs are weighted and added up. Otherwise the largest counts. */
        boolean weighted() {
            return switch (this) {
                case WEIGHTED_SUM, WEIGHTED_TARDINESS, LATE_WEIGHT -> true;
                case LAST_END, LARGEST_EXCESS -> false;
            };
        }

        /** Returns the objective's value for a cost of 1. */
        Rational unit(Rational tick, Rational weightUnit) {
            return switch (this) {
                case WEIGHTED_SUM, WEIGHTED_TARDINESS -> tick.times(weightUnit);
                case LATE_WEIGHT -> weightUnit;
                case LAST_END, LARGEST_EXCESS -> tick;
            };
        }
    }

    private final Shop shop;
    private final Objective objective;
    private final Aggregate aggregate;

    // These are worked out once, as the insertion heuristics ask for a job's cost in their innermost loop.
    private final boolean sum;
    private final long[] origin;

    CostFunction(Shop shop, Objective objective) {
        this.shop = shop;
        this.objective = objective;
        this.aggregate = Aggregate.of(objective);
        sum = aggregate.weighted();
        origin = shop.perJob(job -> switch (objective) {
                    case FLOWTIME, MAX_FLOWTIME -> shop.release(job);
                    case TARDINESS, LATE_JOBS, MAX_TARDINESS -> shop.due(job);
                    case COMPLETION, MAKESPAN -> 0;
                })
                .toArray();
    }

    /** Returns the objective's name in files. */
    public String name() {
        return objective.key();
    }

    public Aggregate aggregate() {
        return aggregate;
    }

    /** Returns whether a job that ends a tick later always costs its weight more. */
    public boolean isWeightedSum() {
        return aggregate == Aggregate.WEIGHTED_SUM;
    }

    /** Returns whether the cost is the sum of {@link #ofJob}. Otherwise it is the largest. */
    public boolean isSum() {
        return sum;
    }

    public boolean isMakespan() {
        return aggregate == Aggregate.LAST_END;
    }

    /** Returns whether a job costs nothing until its due date. */
    public boolean countsFromDueDates() {
        return objective.usesDueDates();
    }

    /** Returns the time from which a job's end is counted, which is {@link Shop#NEVER} for a missing due date. */
    public long origin(int job) {
        return origin[job];
    }

    /** Returns what a {@linkplain #isWeightedSum weighted sum} leaves out of the weighted ends: the weighted origins. */
    public Rational offset() {
        return weightedSum(this::origin);
    }

    /** Returns the exact cost of jobs that end at these ticks, however large. */
    public Rational of(long[] jobEnds) {
        IntToLongFunction unweighted = job -> unweighted(job, jobEnds[job]);
        return isSum()
                ? weightedSum(unweighted)
                : Rational.of(shop.perJob(unweighted).max().orElse(0));
    }

    /** Returns what a job costs if it ends at a tick. It never falls as the end rises, and must fit a {@code long}. */
    public long ofJob(int job, long end) {
        return shop.weight(job) * unweighted(job, end);
    }

    /** Returns the cost of a job that ends at a tick, for each unit of its weight. */
    public long unweighted(int job, long end) {
        long excess = end - origin(job);
        return switch (aggregate) {
            case WEIGHTED_SUM, LAST_END -> excess;
            case WEIGHTED_TARDINESS, LARGEST_EXCESS -> Math.max(0, excess);
            case LATE_WEIGHT -> excess > 0 ? 1 : 0;
        };
    }

    /** Returns the cost of some jobs with one more. The costs must fit a {@code long}. */
    public long withJob(long cost, int job, long end) {
        return isSum() ? cost + ofJob(job, end) : Math.max(cost, ofJob(job, end));
    }

    /** Returns about what it costs to delay an average job by an average task. Searches scale temperatures to it. */
    public double typicalDelay() {
        double weight = shop.perJob(shop::weight).asDoubleStream().average().orElse(1);
        return aggregate == Aggregate.LATE_WEIGHT
                ? weight
                : weight
                        * IntStream.range(0, shop.tasks())
                                .mapToDouble(task -> (double) shop.time(task))
                                .average()
                                .orElse(0);
    }

    /** Returns a number that no schedule without needless idling costs more than, up to rounding. */
    double ceiling() {
        return (double) shop.horizon()
                * (isSum() ? shop.perJob(shop::weight).asDoubleStream().sum() : 1);
    }

    private Rational weightedSum(IntToLongFunction ticks) {
        Rational total = Rational.ZERO;
        for (int job = 0; job < shop.jobs(); job++) {
            total = total.plus(Rational.of(ticks.applyAsLong(job)).times(shop.weight(job)));
        }
        return total;
    }
}
