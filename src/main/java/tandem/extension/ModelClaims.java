package tandem.extension;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tandem.backend.ForeignModels;
import tandem.backend.ForeignModels.Ending;
import tandem.backend.ForeignModels.Findings;
import tandem.backend.ForeignModels.Point;
import tandem.backend.IntegerProgram;
import tandem.backend.LinearModel;
import tandem.backend.ModelStatistics;
import tandem.model.encoding.Encoding;
import tandem.problem.Answer;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Verdict;
import tandem.run.UnavailableException;
import tandem.solver.Claim;
import tandem.solver.Claim.Source;
import tandem.solver.Run;
import tandem.verify.Submissions;

/**
 * Finds what a user's own model says of an instance. The run gets its statistics, and its answer if the names of its
 * variables tell it.
 *
 * @param label what results call the model
 */
public record ModelClaims(String label, Instance instance, IntegerProgram program, Run run) {
    /** Further digits of a solver's figure are noise. */
    private static final MathContext DIGITS = new MathContext(12);

    private static final double ZERO = 1e-9;

    /** Returns the claim of a method that says nothing. */
    public static Claim nothing(Source source) {
        return new Claim(source, Optional.empty(), Optional.empty(), false, Rational.ZERO, Optional.empty());
    }

    /** Returns the LP relaxation as a claimed bound. */
    public Claim relax() {
        if (!(program instanceof LinearModel linear)) {
            throw new UnavailableException("printed a CP-SAT model, which has no LP relaxation; use it as a solver");
        }
        ModelStatistics.relaxation(linear, run);
        Findings root = ForeignModels.relax(linear, run);
        if (root.ending() == Ending.UNBOUNDED || root.ending() == Ending.STOPPED) {
            throw new UnavailableException("the LP relaxation of its model "
                    + (root.ending() == Ending.UNBOUNDED ? "is unbounded" : "was not solved within the time limit"));
        }
        Optional<Rational> value = objective(root);
        value.ifPresent(found -> ModelStatistics.rootBound(found, run));
        return claim(Source.BOUND, value, Optional.empty(), root.ending());
    }

    /** Returns the model's optimum as a claim to equal the instance's, or what is known of it when the run stops. */
    public Claim solve() {
        ModelStatistics.size(program, run);
        if (program instanceof LinearModel linear) {
            objective(ForeignModels.relax(linear, ModelStatistics.forRoot(run)))
                    .ifPresent(value -> ModelStatistics.rootBound(value, run));
        }
        Findings found = ForeignModels.solve(program, run);
        ModelStatistics.nodes(found.nodes(), run);
        found.best().ifPresent(this::offer);
        Optional<Rational> bound =
                found.bound().stream().mapToObj(ModelClaims::figure).findFirst();
        switch (found.ending()) {
            case OPTIMAL -> bound = bound.flatMap(unused -> objective(found));
            case STOPPED -> {
                run.cutShort("the model was not solved within the time limit");
                if (found.best().isEmpty()) {
                    throw new UnavailableException("no solution of its model was found within the time limit");
                }
            }
            case INEXACT ->
                run.note("the model's optimum is lost in the solver's tolerances; a smaller big M would help");
            case INFEASIBLE -> run.note("the model is infeasible");
            case UNBOUNDED -> run.note("the model is unbounded");
        }
        return claim(Source.MODEL, bound, objective(found), found.ending());
    }

    private Claim claim(Source source, Optional<Rational> bound, Optional<Rational> objective, Ending ending) {
        Rational size = objective.or(() -> bound).orElse(Rational.ZERO).abs().max(Rational.ONE);
        Optional<String> refutation = ending == Ending.UNBOUNDED
                ? Optional.of(label + " is unbounded, but no answer's value is below 0: the model lacks a constraint")
                : Optional.empty();
        return new Claim(
                source,
                bound,
                objective,
                ending == Ending.INFEASIBLE,
                size.times(Rational.of(BigDecimal.valueOf(ForeignModels.TOLERANCE))),
                refutation);
    }

    private static Optional<Rational> objective(Findings finding) {
        return finding.best().map(point -> figure(point.objective()));
    }

    private static Rational figure(double value) {
        return Math.abs(value) < ZERO
                ? Rational.ZERO
                : Rational.of(BigDecimal.valueOf(value).round(DIGITS));
    }

    /**
     * A user's times are in the instance's unit, and those of a model that began as an export count ticks. Where the two
     * differ both are verified, and the reading that does the model more credit stands.
     */
    private void offer(Point point) {
        Encoding.of(instance, program).ifPresent(encoding -> {
            Map<String, Double> values = ModelSolutions.byName(program, point.values());
            List<Rational> units = instance instanceof SchedulingInstance shop
                    ? List.of(Rational.ONE, shop.tick())
                    : List.of(Rational.ONE);
            List<Answer> readings = units.stream()
                    .distinct()
                    .map(unit -> encoding.decode(values, unit))
                    .toList();
            Optional<Verdict> best = readings.stream()
                    .map(answer -> ModelSolutions.check(instance, answer, Submissions.DEFAULT_TOLERANCE))
                    .filter(Verdict::valid)
                    .min(Comparator.comparing(verdict -> verdict.objective().orElseThrow()));
            run.offer(best.flatMap(Verdict::answer).orElse(readings.get(0)));
            best.flatMap(Verdict::objective).ifPresent(value -> compare(value, point.objective()));
        });
    }

    private void compare(Rational value, double objective) {
        if (Math.abs(value.doubleValue() - objective) > ForeignModels.TOLERANCE * Math.max(1, Math.abs(objective))) {
            run.note("the model gives its solution the value "
                    + figure(objective).toDecimal().toPlainString()
                    + ", but it has " + value.toDecimal().toPlainString()
                    + "; look at the objective, whose constant some tools leave out of their files");
        }
    }
}
