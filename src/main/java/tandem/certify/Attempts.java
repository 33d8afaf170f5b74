package tandem.certify;

import static tandem.certify.Exact.rational;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import tandem.check.Budget;
import tandem.check.Checker;
import tandem.check.Proven;
import tandem.check.Ruling;
import tandem.format.JsonObject;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;

/** Puts claims and their hints before the checker, and keeps the best certificate that it confirms. */
final class Attempts {
    /** What a proof that needs no hints may take, even after the time limit or Ctrl-C. */
    private static final double GRACE_SECONDS = 1;

    private final long began = System.nanoTime();
    private final Settings settings;
    private final Optional<Solution> solution;
    private final Rational proven;
    private CertificateText format;
    private String best;
    private Rational bound = Rational.ZERO;
    private final boolean holdsSolution;
    private boolean optimumFound;
    private String obstacle = "no method of proof reaches further on this instance";

    /** Starts from the claim 0. The solution, if there is one, must be valid and not augmented. */
    Attempts(Instance instance, Optional<Solution> solution, Rational proven, List<String> notes, Settings settings) {
        this.settings = settings;
        this.solution = solution;
        this.proven = proven;
        format = new CertificateText(instance, solution, notes);
        best = format.of(bound, new JsonObject());
        Ruling first = unhurried(best);
        holdsSolution = first.valid() && solution.isPresent();
        if (first.status() == Ruling.Status.UNCONFIRMED) {
            throw new InternalErrorException("the checker rejects what the verifier passed: " + first.reason());
        }
        if (!first.valid()) {
            // The instance alone has met no objection, so the solution makes the file too large.
            format = new CertificateText(instance, Optional.empty(), notes);
            best = format.of(bound, new JsonObject());
            Ruling second = unhurried(best);
            if (!second.valid()) {
                throw new InternalErrorException("the checker rejects the instance: " + second.reason());
            }
        }
    }

    static Optional<String> objection(Instance instance) {
        Ruling ruling = unhurried(
                new CertificateText(instance, Optional.empty(), List.of()).of(Rational.ZERO, new JsonObject()));
        return ruling.valid() ? Optional.empty() : Optional.of(ruling.reason());
    }

    private static Ruling unhurried(String text) {
        return check(text, Budget.of(Budget.DEFAULT_SECONDS, () -> false));
    }

    private static Ruling check(String text, Budget budget) {
        return Checker.check(text.getBytes(StandardCharsets.UTF_8), budget);
    }

    Optional<Solution> solution() {
        return solution;
    }

    /** Returns the bound to reach: the solution's value, or else what Tandem has proven. */
    Rational aim() {
        return solution.flatMap(Solution::objective).orElse(proven);
    }

    /** Returns whether Tandem has proven the aim, so that a search for it is likely to end. */
    boolean aimIsProven() {
        return !proven.isBelow(aim());
    }

    /** Returns the best bound that is certified so far. */
    Rational bound() {
        return bound;
    }

    /** Returns whether more is left to certify, and there is time for it. */
    boolean open() {
        if (optimumFound || !bound.isBelow(aim())) {
            return false;
        }
        boolean late = secondsLeft() <= 0 || settings.cancelled();
        if (late) {
            obstacle = lateness();
        }
        return !late;
    }

    /** Returns the settings for a search for hints that may take a share of the time left. */
    Settings settings(double share) {
        return settings.withTimeLimit(Math.max(1e-3, share * secondsLeft())).withListener(progress -> {});
    }

    /** Notes that hints are weaker than they could be. */
    void hintsCutShort() {
        obstacle = "time ran out";
    }

    private double secondsLeft() {
        return settings.timeLimit() - (System.nanoTime() - began) / 1e9;
    }

    /** Certifies whatever a quick proof comes to, even if time has run out. */
    void takeAtOnce(JsonObject proof) {
        attempt(aim(), proof, Budget.of(Math.max(GRACE_SECONDS, secondsLeft()), () -> false), true);
    }

    /**
     * Tries a claim for a share of the time left, and certifies whatever the proof comes to.
     *
     * @return whether the claim was confirmed
     */
    boolean attempt(Rational claim, JsonObject proof, double share) {
        return attempt(claim, proof, Budget.of(share * secondsLeft(), settings::cancelled), false);
    }

    private boolean attempt(Rational claim, JsonObject proof, Budget budget, boolean atOnce) {
        String text = format.of(claim, proof);
        Ruling ruling = check(text, budget);
        if (ruling.valid() && bound.isBelow(claim)) {
            best = text;
            bound = claim;
        }
        if (!ruling.valid() && ruling.proven().isEmpty()) {
            obstacle = cause(ruling);
        }
        ruling.proven().ifPresent(this::crossCheck);
        Rational reached =
                ruling.proven().map(result -> rational(result.bound())).orElse(bound);
        if (bound.isBelow(reached) && !reached.equals(claim)) {
            double seconds = atOnce ? Math.max(GRACE_SECONDS, secondsLeft()) : secondsLeft();
            attempt(reached, proof, Budget.of(seconds, () -> !atOnce && settings.cancelled()), atOnce);
        }
        if (ruling.proven().filter(Proven::attained).isPresent()) {
            obstacle = "the solution is not optimal";
            optimumFound = true;
        }
        return ruling.valid();
    }

    private String cause(Ruling ruling) {
        return ruling.status() == Ruling.Status.OUT_OF_TIME ? lateness() : ruling.reason();
    }

    private String lateness() {
        return settings.cancelled() ? "it was interrupted" : "time ran out";
    }

    /** Returns the certificate of the first proof that shows the instance infeasible, or else that of the claim 0. */
    Certificate infeasibility(List<JsonObject> proofs) {
        for (JsonObject proof : proofs) {
            String text = format.ofInfeasibility(proof);
            Ruling ruling = check(text, Budget.of(Math.max(GRACE_SECONDS, secondsLeft()), settings::cancelled));
            if (ruling.valid()) {
                return new Certificate(text, bound, false, true, Optional.empty());
            }
            if (ruling.proven().isEmpty()) {
                obstacle = cause(ruling);
            } else if (ruling.proven().get().attained()) {
                throw new InternalErrorException("the certificate's search found a schedule that meets every deadline");
            }
        }
        return new Certificate(best, bound, false, false, Optional.of(obstacle));
    }

    private void crossCheck(Proven result) {
        Rational value = rational(result.bound());
        if (result.attained() && value.isBelow(proven)) {
            throw new InternalErrorException("the certificate's search found a solution of value " + value
                    + ", below the proven bound " + proven);
        }
        if (solution.isPresent() && aim().isBelow(value)) {
            throw new InternalErrorException(
                    "the certificate proves the bound " + value + ", above a verified solution of value " + aim());
        }
    }

    /** Notes why the aim is out of reach, where no check shows it. */
    void blame(String cause) {
        obstacle = cause;
    }

    Certificate certificate() {
        Optional<String> shortfall = solution.isPresent() && !holdsSolution
                ? Optional.of("the solution is too large to be included")
                : Optional.of(obstacle).filter(unused -> bound.isBelow(aim()));
        return new Certificate(best, bound, holdsSolution && bound.equals(aim()), false, shortfall);
    }
}
