package tandem.cloud.fit;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import tandem.cloud.Clouds;
import tandem.engine.Vectors;
import tandem.problem.Allocation;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.verify.PlanFigures;

/** The ways of turning a few runs into advice that the benchmark compares. */
public final class Advisers {
    private static final int SWEEPS = 2_000;

    /** Learns from some runs of a workload. */
    public interface Adviser extends BiFunction<Workload, List<Measurement>, Advice> {}

    /**
     * What was learnt.
     *
     * @param seconds the expected time
     * @param upper the time with its margin
     * @param planned for a deadline, the time by which a fleet is chosen
     */
    public record Advice(
            ToDoubleFunction<Configuration> seconds,
            ToDoubleFunction<Configuration> upper,
            DoubleFunction<ToDoubleFunction<Configuration>> planned) {
        static Advice withoutMargin(ToDoubleFunction<Configuration> seconds) {
            return new Advice(seconds, seconds, deadline -> seconds);
        }
    }

    private Advisers() {}

    public static Map<String, Adviser> all() {
        Map<String, Adviser> all = new LinkedHashMap<>();
        all.put("One run, and a start-up of 60 s", (workload, runs) -> oneRun(runs.get(0)));
        all.put("Ernest, over all types", (workload, runs) -> Advice.withoutMargin(ernest(runs)));
        all.put("Ernest, for each family", (workload, runs) -> ernestByFamily(runs));
        all.put("`fit`, choosing by `upper`", (workload, runs) -> {
            Advice advice = fit(workload, runs);
            return new Advice(advice.seconds(), advice.upper(), deadline -> advice.upper());
        });
        all.put("`fit`, planning with `--fit`", Advisers::fit);
        return all;
    }

    /** Plans by the verifier's makespans in the instance that {@code --fit} makes. */
    static Advice fit(Workload workload, List<Measurement> runs) {
        Fit fit = Fit.of(runs, Fit.DEFAULT_CONFIDENCE);
        return new Advice(
                each -> fit.predict(each).seconds(), each -> fit.predict(each).upper(), deadline -> {
                    CloudInstance instance = FittedInstance.of(
                            fit,
                            Clouds.instance(
                                    Cloud.of(workload.types()),
                                    Clouds.job("j", 0, 0, 0, 0, 1)
                                            .withDeadline(Optional.of(Rational.of(BigDecimal.valueOf(deadline))))),
                            OptionalInt.empty());
                    return each -> makespan(instance, each);
                });
    }

    static double makespan(CloudInstance instance, Configuration fleet) {
        int maps = (int) Math.min(fleet.slots(), instance.jobs().get(0).maxMaps());
        if (fleet.slots() - fleet.vcpus() >= maps) {
            // No solver rents a VM that gets no task.
            return Double.POSITIVE_INFINITY;
        }
        Plan plan = new Plan("j", List.of(new Plan.Group(fleet.type(), fleet.count(), maps, 0)));
        return PlanFigures.of(instance, Allocation.of(List.of(plan)))
                .get(0)
                .makespan()
                .doubleValue();
    }

    private static Advice oneRun(Measurement run) {
        double work =
                Math.max(0, run.seconds() - 60) * (double) run.configuration().slots();
        return Advice.withoutMargin(each -> 60 + work / (double) each.slots());
    }

    private static Advice ernestByFamily(List<Measurement> runs) {
        Map<String, ToDoubleFunction<Configuration>> models = new LinkedHashMap<>();
        return Advice.withoutMargin(each -> models.computeIfAbsent(
                        each.family(),
                        family -> ernest(runs.stream()
                                .filter(run -> run.configuration().family().equals(family))
                                .toList()))
                .applyAsDouble(each));
    }

    /** Fits Ernest's terms by non-negative least squares on the relative error, a coefficient at a time. */
    private static ToDoubleFunction<Configuration> ernest(List<Measurement> runs) {
        double[] coefficients = new double[4];
        for (int step = 0; step < SWEEPS * coefficients.length; step++) {
            int term = step % coefficients.length;
            double slope = 0;
            double curvature = 0;
            for (Measurement run : runs) {
                double[] terms = ernestTerms(run.configuration());
                double relative = terms[term] / run.seconds();
                slope += relative * (Vectors.dot(coefficients, terms) / run.seconds() - 1);
                curvature += relative * relative;
            }
            coefficients[term] = Math.max(0, coefficients[term] - slope / curvature);
        }
        return each -> Vectors.dot(coefficients, ernestTerms(each));
    }

    private static double[] ernestTerms(Configuration configuration) {
        return new double[] {
            1, 1.0 / (double) configuration.slots(), Math.log(configuration.count()), configuration.count()
        };
    }
}
