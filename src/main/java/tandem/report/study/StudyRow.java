package tandem.report.study;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import tandem.format.solution.ClaimFields;
import tandem.problem.Rational;
import tandem.run.Evidence;
import tandem.solver.Claim;
import tandem.solver.Guarantee;
import tandem.solver.Status;

/**
 * One run of a study: one solver or bound on one instance.
 *
 * @param key the fingerprint of everything that the result depends on
 * @param instance what it ran on
 * @param role whether it ran a solver or a bound
 * @param method the label of that solver or bound
 * @param setup the settings of the run
 * @param result how it ended
 * @param contradiction how it contradicts another row or a theorem, if it does. This is found anew for each report.
 */
public record StudyRow(
        String key,
        Subject instance,
        Role role,
        String method,
        Setup setup,
        Result result,
        Optional<String> contradiction) {
    /** The detail that holds the bound which a run's certificate confirms. */
    public static final String CERTIFIED_BOUND = "certifiedLowerBound";

    /** The two kinds of method. */
    public enum Role {
        SOLVER,
        BOUND;

        /** Returns the key under which a row names its method. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How a run ended: a solver's {@link Status}, or one of two more. */
    public enum Outcome {
        OPTIMAL,
        FEASIBLE,
        INFEASIBLE,
        UNKNOWN,
        INVALID,
        ERROR,
        /** A bound proved or claimed a value. */
        BOUND,
        /** The method does not apply, and the first note says why. */
        SKIPPED;

        /** Returns the name used in files. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * An instance of a study.
     *
     * @param name unique in the study
     * @param hash its fingerprint
     * @param group the label of its entry in the study file, or else its family or file pattern
     * @param problemClass three-field notation, or {@code cloud}
     * @param jobs how many jobs it has
     * @param tasks how many tasks it has; for a cloud instance, the most mappers that its jobs may use
     * @param generator the family, seed and other parameters that made it; empty for a file
     * @param caveats the warnings from reading its file, and what was assumed or left out
     */
    public record Subject(
            String name,
            String hash,
            String group,
            String problemClass,
            int jobs,
            long tasks,
            Map<String, String> generator,
            List<String> caveats) {}

    /** The time limit in seconds, the threads and the seed that a run was given. */
    public record Setup(double timeLimit, int threads, long seed) {}

    /** The best value and the best bound at one moment of a run. */
    public record Point(double seconds, Optional<Rational> objective, Optional<Rational> lowerBound) {}

    /**
     * What a run found. Values are exact, or to 15 digits where they have no finite decimal.
     *
     * @param status how it ended
     * @param objective the verified value. An invalid row has one if its plans only miss a deadline or a budget.
     * @param lowerBound the proven bound, which is the value of a row of one of Tandem's bounds
     * @param guarantee the ratio that is proven for this solver on this instance
     * @param augmented whether the schedule uses faster or more machines than the instance has
     * @param fallback whether the answer was taken from another method at a limit
     * @param meanMakespan the mean over a cloud solution's plans
     * @param seconds the time of the run alone, without starting Java or reading the instance
     * @param peakMemoryMb the most resident memory of the Java process during the run, where that is known
     * @param history how value and bound improved, thinned
     * @param notes the reason for a skip, the cause of an error, the first violations, and the solver's remarks
     * @param versions of {@code tandem}, {@code ortools}, {@code ojalgo} and {@code java}
     * @param cutShort whether time, memory or a coarser grid stopped a bound below the value that defines it
     * @param claim what a user's method states and does not prove
     * @param details the method's own figures, each a {@link Rational} or a {@link String}
     */
    public record Result(
            Outcome status,
            Optional<Rational> objective,
            Optional<Rational> lowerBound,
            Optional<Guarantee> guarantee,
            boolean augmented,
            boolean fallback,
            Optional<Rational> meanMakespan,
            double seconds,
            OptionalLong peakMemoryMb,
            List<Point> history,
            List<String> notes,
            Map<String, String> versions,
            boolean cutShort,
            Optional<Claim> claim,
            Map<String, Object> details) {
        /** Returns whether this is the row of a user's bound or model. */
        public boolean claimed() {
            return ClaimFields.claimed(claim);
        }

        /** Returns how another row shows the claim to be false, if one does. */
        public Optional<String> refutation() {
            return claim.flatMap(Claim::refutation);
        }

        /** Returns the bound to measure a row by: the proven one, or else a claimed one that is not refuted. */
        public Optional<Rational> statedBound() {
            return lowerBound.or(() -> claim.filter(each -> !each.refuted()).flatMap(Claim::lowerBound));
        }

        /** Returns whether the run's certificate confirms that its value is optimal. */
        public boolean certified() {
            return upperBound()
                    .filter(value -> value.equals(details.get(CERTIFIED_BOUND)))
                    .isPresent();
        }

        /** Returns whether there is a complete answer that the verifier passed. */
        public boolean valid() {
            return status == Outcome.OPTIMAL || status == Outcome.FEASIBLE;
        }

        /** Returns whether it is invalid or an error. */
        public boolean failed() {
            return status == Outcome.ERROR || status == Outcome.INVALID;
        }

        /** Returns the value if it is an upper bound on the optimum: valid, and not augmented. */
        public Optional<Rational> upperBound() {
            return valid() && !augmented ? objective : Optional.empty();
        }
    }

    /** Returns a copy with its claim replaced. */
    public StudyRow withClaim(Claim claim) {
        Result judged = new Result(
                result.status,
                result.objective,
                result.lowerBound,
                result.guarantee,
                result.augmented,
                result.fallback,
                result.meanMakespan,
                result.seconds,
                result.peakMemoryMb,
                result.history,
                result.notes,
                result.versions,
                result.cutShort,
                Optional.of(claim),
                result.details);
        return new StudyRow(key, instance, role, method, setup, judged, contradiction);
    }

    /** Returns a copy whose instance is in another group. */
    public StudyRow inGroup(String group) {
        Subject moved = new Subject(
                instance.name,
                instance.hash,
                group,
                instance.problemClass,
                instance.jobs,
                instance.tasks,
                instance.generator,
                instance.caveats());
        return new StudyRow(key, moved, role, method, setup, result, contradiction);
    }

    /** Returns a copy that is flagged. */
    public StudyRow withContradiction(String reason) {
        return new StudyRow(key, instance, role, method, setup, result, Optional.of(reason));
    }

    /** Returns the guarantee's ratio, unless it speaks of another optimum than the instance's. */
    public Optional<Rational> guaranteedRatio() {
        return Evidence.ratio(result.guarantee(), instance.problemClass().contains("pmtn"));
    }
}
