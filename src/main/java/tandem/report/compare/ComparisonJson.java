package tandem.report.compare;

import java.util.List;
import java.util.Optional;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.instance.InstanceWriter;
import tandem.format.solution.ClaimFields;
import tandem.format.solution.SolutionWriter;
import tandem.problem.CloudInstance;
import tandem.problem.Schedule;
import tandem.solver.Claim;
import tandem.solver.Comparison;
import tandem.solver.Guarantee;
import tandem.solver.Solution;

/** A comparison as the JSON that {@code compare} and {@code bound} print. */
public final class ComparisonJson {
    private ComparisonJson() {}

    public static JsonObject whole(Comparison comparison) {
        JsonObject document = head(comparison)
                .with("upperBound", comparison.upperBound())
                .with("optimum", comparison.optimum())
                .with("infeasible", comparison.infeasible())
                .withEach("rows", comparison.rows(), row -> row(comparison, row.solution()));
        return withBounds(document, comparison);
    }

    public static JsonObject bounds(Comparison comparison) {
        JsonObject document = head(comparison);
        // A run of exact that was made to check a claim is not one of the bounds that were asked for.
        document.put(
                "lowerBound",
                new Comparison(
                                comparison.instance(),
                                List.of(),
                                comparison.bounds(),
                                List.of(),
                                comparison.infeasible())
                        .lowerBound());
        if (!comparison.rows().isEmpty()) {
            document.put("upperBound", comparison.upperBound());
            document.put("optimum", comparison.optimum());
        }
        document.put("infeasible", comparison.infeasible());
        return withBounds(document, comparison);
    }

    private static JsonObject head(Comparison comparison) {
        return JsonObject.of("instance", comparison.instance().name())
                .with("class", comparison.instance().problemClass())
                .with("lowerBound", comparison.lowerBound());
    }

    private static JsonObject withBounds(JsonObject document, Comparison comparison) {
        return document.withEach("bounds", comparison.bounds(), ComparisonJson::bound)
                .withEach(
                        "skipped",
                        comparison.skipped(),
                        each -> JsonObject.of("solver", each.method())
                                .with("reason", each.reason())
                                .with("failed", each.failed()));
    }

    private static JsonObject bound(Comparison.BoundValue bound) {
        JsonObject row = JsonObject.of("bound", bound.bound())
                .with("value", bound.claim().map(Claim::lowerBound).orElse(Optional.of(bound.value())))
                .with("seconds", millis(bound.seconds()))
                .with("cutShort", bound.cutShort());
        row.putAll(ClaimFields.of(bound.claim()));
        return row.with("details", bound.details()).with("notes", bound.notes());
    }

    private static JsonObject row(Comparison comparison, Solution solution) {
        JsonObject row = JsonObject.of("solver", solution.solver())
                .with("status", solution.status().key())
                .with("objective", solution.objective())
                .with("lowerBound", solution.lowerBound())
                .with("ratio", comparison.ratio(solution))
                .with("guarantee", solution.guarantee().map(Guarantee::ratio))
                .with(
                        "guaranteeAgainst",
                        solution.guarantee()
                                .map(guarantee -> guarantee.against().key()))
                .with("augmented", solution.augmented())
                .with("valid", solution.valid())
                .with("fallback", solution.fallback())
                .with("seconds", millis(solution.seconds()));
        solution.schedule().filter(Schedule::augmented).ifPresent(schedule -> {
            row.put("speed", JsonOut.exact(schedule.speed()));
            schedule.machines().ifPresent(machines -> row.put("machines", InstanceWriter.machines(machines)));
        });
        if (comparison.instance() instanceof CloudInstance cloud) {
            row.put("meanMakespan", SolutionWriter.meanMakespan(SolutionWriter.figures(cloud, solution)));
        }
        row.putAll(ClaimFields.of(solution.claim()));
        row.put("details", solution.details());
        row.put("notes", solution.notes());
        row.put("violations", SolutionWriter.violations(solution.violations()));
        return row;
    }

    private static double millis(double seconds) {
        return Math.round(seconds * 1000) / 1000.0;
    }
}
