package tandem.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tandem.problem.Rational;
import tandem.solver.InternalErrorException;
import tandem.solver.Run;
import tandem.testing.Runs;
import tandem.testing.Shops;

class BackendsTest {
    /** Minimise 10 + 3x + 5y with 2x + 4y ≥ 7: 18.75 relaxed, and 20 in whole numbers at (0, 2). */
    private static LinearModel covering() {
        LinearModel model = new LinearModel("covering");
        int x = model.integer("x", 0, 9);
        int y = model.integer("y", 0, 9);
        model.addCost(x, 3);
        model.addCost(y, 5);
        model.addCost(10);
        model.row("cover").plus(x, 2).plus(y, 1).plus(y, 3).atLeast(7);
        return model;
    }

    private static <T> T inRun(Function<Run, T> work) {
        AtomicReference<T> result = new AtomicReference<>();
        Runs.solve((instance, run) -> result.set(work.apply(run)), Shops.of("1+1", "1 | 1"));
        return result.get();
    }

    @ParameterizedTest
    @EnumSource(MipBackend.class)
    void solvesAMipAndProvesIt(MipBackend backend) {
        MipResult result = inRun(run -> backend.solve(covering(), Optional.of(new double[] {4, 0}), run));

        assertThat(result.finished()).isTrue();
        assertThat(result.values().orElseThrow()).containsExactly(new double[] {0, 2}, within(1e-6));
        assertThat(result.wholeBound()).hasValue(20);
    }

    @ParameterizedTest
    @EnumSource(MipBackend.class)
    void provesInfeasibility(MipBackend backend) {
        LinearModel model = covering();
        model.row("odd").plus(0, 2).plus(1, 2).equalTo(7);

        MipResult result = inRun(run -> backend.solve(model, Optional.empty(), run));

        assertThat(result.infeasible()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(LinearPrograms.Algorithm.class)
    void certifiesAnLpBoundFromBelow(LinearPrograms.Algorithm algorithm) {
        Rational bound =
                inRun(run -> LinearPrograms.bound(covering(), algorithm, run)).orElseThrow();

        assertThat(bound).isBetween(Rational.parse("18.74"), Rational.parse("18.75"));
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "1, 17", "1.25, 18.75", "2, -12", "-3, 10"})
    void anyDualValueGivesAValidBound(double dual, String bound) {
        assertThat(LinearPrograms.dualBound(covering(), new double[] {dual})).contains(Rational.parse(bound));
    }

    @Test
    void exportsWithTheModelsOwnNames() {
        assertThat(covering().text(ModelFormat.LP, List.of(), 1)).contains("cover: +2 x +4 y");
        assertThat(covering().text(ModelFormat.MPS, List.of(), 1)).contains("ROWS", "cover", "INTORG");
    }

    @Test
    void exportsEveryDigit() {
        LinearModel model = new LinearModel("digits");
        int x = model.continuous("x", 0, 98_765_432_101.0);
        model.addCost(x, 0.123456789);
        model.addCost(-7_654_321);
        model.row("long").plus(x, 1_234_567).atLeast(2_345_678);

        for (ModelFormat format : model.formats()) {
            assertThat(model.text(format, List.of(), 1))
                    .contains("98765432101", "0.123456789", "-7654321", "1234567", "2345678");
        }
    }

    @Test
    void solvesAConvexQuadraticProgram() {
        LinearModel model = new LinearModel("split");
        int x = model.continuous("x", 0, 1);
        int y = model.continuous("y", 0, 1);
        model.row("whole").plus(x, 1).plus(y, 1).equalTo(1);
        List<OjAlgo.Product> squares = List.of(new OjAlgo.Product(x, x, 3), new OjAlgo.Product(y, y, 1));

        assertThat(inRun(run -> OjAlgo.solveQuadratic(model, squares, run)).orElseThrow())
                .containsExactly(new double[] {0.25, 0.75}, within(1e-6));
    }

    @Test
    void assignsItemsToTheirCheapestDistinctSlots() {
        LinearAssignment assignment = new LinearAssignment(2, 3);
        assignment.allow(0, 0, 1);
        assignment.allow(0, 2, 2);
        assignment.allow(1, 0, 1);
        assignment.allow(1, 1, 5);

        assertThat(assignment.solve().orElseThrow()).containsExactly(2, 0);
    }

    @Test
    void cpSatReportsItsSolutionAndBound() {
        CpModel model = CpSat.newModel();
        IntVar x = model.newIntVar(3, 9, "x");
        model.minimize(LinearExpr.affine(x, 2, 1));
        AtomicLong value = new AtomicLong();
        AtomicLong bound = new AtomicLong();

        CpSat.Outcome outcome = inRun(run -> CpSat.solve(model, run, values -> value.set(values.of(x)), bound::set));

        assertThat(outcome).isEqualTo(CpSat.Outcome.OPTIMAL);
        assertThat(List.of(value.get(), bound.get())).containsExactly(3L, 7L);
    }

    @Test
    void aFailureInACpSatCallbackReachesTheCallerAndSparesTheJvm() {
        CpModel model = CpSat.newModel();
        model.minimize(model.newIntVar(3, 9, "x"));
        Consumer<CpSat.SolutionValues> failing = values -> {
            throw new InternalErrorException("planted");
        };

        assertThatThrownBy(() -> inRun(run -> CpSat.solve(model, run, failing, bound -> {})))
                .hasMessage("planted");
    }
}
