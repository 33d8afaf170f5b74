package tandem.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tandem.backend.LinearModel;
import tandem.backend.MipBackend;
import tandem.backend.MipResult;
import tandem.cloud.mip.FleetMip;
import tandem.model.Strengthening;
import tandem.model.Variant;
import tandem.problem.CloudInstance;
import tandem.problem.Rational;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.Reference;
import tandem.testing.Runs;

/** Holds the cloud methods to answers from a program that shares nothing with Tandem. */
class CloudReferenceTest {
    private static void assertAnswer(Solution solution, Optional<Rational> expected, Status found, Status none) {
        assertThat(solution.status()).isEqualTo(expected.isPresent() ? found : none);
        assertThat(solution.objective().isPresent()).isEqualTo(expected.isPresent());
        expected.ifPresent(
                value -> assertThat(solution.objective().orElseThrow().doubleValue())
                        .isCloseTo(value.doubleValue(), withinPercentage(1e-11)));
    }

    static List<Reference.Case<CloudInstance>> cases() {
        return Reference.cloud();
    }

    static Stream<Reference.Case<CloudInstance>> casesWithATotalDeadline() {
        return cases().stream()
                .filter(known -> known.instance().cloud().totalDeadline().isPresent());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everySearchGivesItsListedAnswer(Reference.Case<CloudInstance> known) {
        for (String solver : List.of("exact", "exhaustive")) {
            assertAnswer(
                    Runs.solve(solver, known.instance()), known.answer("optimum"), Status.OPTIMAL, Status.INFEASIBLE);
        }
        if (known.has("singleTypeOptimum")) {
            assertAnswer(
                    Runs.solve("masa", known.instance()),
                    known.answer("singleTypeOptimum"),
                    Status.FEASIBLE,
                    Status.UNKNOWN);
        }
        known.answer("optimum")
                .ifPresent(optimum -> assertThat(Runs.bound("slot-price", known.instance()))
                        .isGreaterThan(Rational.ZERO)
                        .isLessThanOrEqualTo(optimum));
    }

    @ParameterizedTest
    @MethodSource("cases")
    @Tag("slow")
    void theModelsGiveTheListedOptimum(Reference.Case<CloudInstance> known) {
        for (String solver : List.of("mip", "cpsat")) {
            assertAnswer(
                    Runs.solve(solver, known.instance()), known.answer("optimum"), Status.OPTIMAL, Status.INFEASIBLE);
        }
    }

    @ParameterizedTest
    @MethodSource("casesWithATotalDeadline")
    void theExportedModelHasTheSameOptimum(Reference.Case<CloudInstance> known) {
        LinearModel model =
                (LinearModel) new FleetMip(MipBackend.SCIP, Set.of(Strengthening.DOMINANCE, Strengthening.LOAD_CUTS))
                        .build(known.instance(), Variant.AS_SOLVED)
                        .program();
        MipResult result = Clouds.inRun(
                known.instance(), Runs.SETTINGS, run -> MipBackend.SCIP.solve(model, Optional.empty(), run));
        assertThat(result.finished()).isTrue();
        assertThat(result.values().isPresent())
                .isEqualTo(known.answer("optimum").isPresent());
        known.answer("optimum")
                .ifPresent(optimum -> assertThat(result.bound().orElseThrow())
                        .isCloseTo(optimum.doubleValue(), withinPercentage(0.01)));
    }
}
