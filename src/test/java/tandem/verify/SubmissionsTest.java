package tandem.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.cloud.Clouds;
import tandem.format.solution.SubmissionReader;
import tandem.problem.Allocation;
import tandem.problem.Cloud;
import tandem.problem.Instance;
import tandem.problem.Piece;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Verdict;
import tandem.problem.Violation;
import tandem.problem.Violation.Rule;
import tandem.solver.Solution;
import tandem.testing.RandomShops;
import tandem.testing.Runs;
import tandem.testing.Shops;

class SubmissionsTest {
    private static Verdict check(Instance instance, String text) {
        return check(instance, text, Submissions.DEFAULT_TOLERANCE, false);
    }

    private static Verdict check(Instance instance, String text, Rational tolerance, boolean allowAugmentation) {
        byte[] bytes = text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        return Submissions.check(
                instance, SubmissionReader.read(new ByteArrayInputStream(bytes), "test"), tolerance, allowAugmentation);
    }

    private static Verdict check(Instance instance, Schedule schedule) {
        List<Submission.StatedPiece> entries = schedule.pieces().stream()
                .map(piece -> new Submission.StatedPiece(
                        piece.job(),
                        piece.stage(),
                        OptionalInt.of(piece.task()),
                        OptionalInt.of(piece.machine()),
                        piece.start(),
                        Optional.of(piece.end())))
                .toList();
        Submission submission = new Submission(
                new Submission.Pieces(entries, schedule.speed(), schedule.machines()),
                Optional.empty(),
                Optional.empty());
        return Submissions.check(instance, submission, Submissions.DEFAULT_TOLERANCE, true);
    }

    /** One VM maps for 36 s and reduces for 12 s, at a cent a second. */
    @ParameterizedTest
    @CsvSource({
        "48, 0.48, 0.48, ''",
        "47, 0.48, 0.48, the makespan of job",
        "48, 0.47, 0.48, the cost of job",
        "48, 0.48, 0.47, the total cost"
    })
    void checksEachFigureThatAPlanStates(String makespan, String cost, String total, String wrong) {
        Instance instance = Clouds.instance(
                Clouds.cloud(List.of(Clouds.type("vm", 1, 10, 80, "36")), "0", "0", "0", Cloud.Transfer.PER_TASK),
                Clouds.job("a", 120, 40, 240, 80, 4));
        Submission.Plans plans = new Submission.Plans(
                Allocation.of(List.of(new Plan("a", List.of(new Plan.Group("vm", 1, 1, 1))))),
                Map.of("a", Rational.parse(makespan)),
                Map.of("a", Rational.parse(cost)));

        Verdict verdict = Submissions.check(
                instance,
                new Submission(plans, Optional.of(Rational.parse(total)), Optional.empty()),
                Submissions.DEFAULT_TOLERANCE,
                false);

        assertThat(verdict.violations())
                .hasSize(wrong.isEmpty() ? 0 : 1)
                .allSatisfy(violation -> assertThat(violation.message()).contains(wrong));
    }

    @Test
    void anOrderKeepsTasksOffForbiddenMachines() {
        assertThat(check(Shops.of("2+1", "-,4 | 2", "3,- | 1"), "{'order': ['j1', 'j2']}")
                        .objective())
                .contains(Rational.of(6 + 7));
    }

    @Test
    void aShortPieceOfTheTaskAfterTheLastIsUnknown() {
        assertThat(check(Shops.of("1+1", "1 |"), "{'schedule': [{'job': 'j1', 'stage': 'map', 'task': 1, 'start': 0}]}")
                        .violations())
                .extracting(Violation::rule)
                .contains(Rule.UNKNOWN_TASK);
    }

    @Test
    void fillsInWhatLeavesNoChoice() {
        Verdict verdict = check(
                Shops.of("2+1", "0 -,4 | 2"),
                "{'schedule': [{'job': 'j1', 'stage': 'map', 'start': 1}, {'job': 'j1', 'stage': 'reduce', 'start': 5}]}");

        assertThat(verdict.answer()).contains(ScheduleCheckTest.schedule("j1 map 1 1 1 5; j1 reduce 0 0 5 7"));
        assertThat(verdict.objective()).contains(Rational.of(7));
    }

    @Test
    void neverGuessesATaskOrAMachine() {
        Verdict verdict = check(Shops.of("2+1", "1 2 |"), "{'schedule': [{'job': 'j1', 'stage': 'map', 'start': 0}]}");

        assertThat(verdict.violations()).extracting(Violation::rule).containsExactly(Rule.AMBIGUOUS, Rule.AMBIGUOUS);
    }

    @Test
    void anOrderTakesTheLowestMachineWhereATaskEndsSoonest() {
        SchedulingInstance instance = Shops.of("3+2", "1 5 | 2,1", "2 | 3,9 @4", "1 1 | 1,1");

        Verdict verdict = check(instance, "{'order': ['j1', 'j2', 'j3']}");

        assertThat(verdict.answer())
                .contains(
                        ScheduleCheckTest.schedule(
                                "j1 map 0 0 0 1; j1 map 1 1 0 5; j1 reduce 0 1 5 6; j2 map 0 0 4 6; j2 reduce 0 0 6 9; j3 map 0 2 0 1; j3 map 1 2 1 2; j3 reduce 0 1 6 7"));
    }

    @Test
    void anOrderNamesEveryJobOnce() {
        Verdict verdict = check(Shops.of("1+1", "1 | 1", "1 | 1"), "{'order': ['j1', 'j1', 'j9']}");

        assertThat(verdict.violations())
                .extracting(Violation::rule)
                .containsExactly(Rule.ORDER, Rule.UNKNOWN_JOB, Rule.ORDER);
    }

    @Test
    void checksAStatedObjective() {
        SchedulingInstance instance = Shops.of("1+1", "0.1 | 0.2");

        assertThat(check(instance, "{'order': ['j1'], 'objective': 0.30000000000000004}")
                        .valid())
                .isTrue();
        Verdict wrong = check(instance, "{'order': ['j1'], 'objective': 0.29}");
        assertThat(wrong.violations())
                .extracting(Violation::message)
                .containsExactly("the solution states 0.29 for the flowtime, but it is 0.3");
    }

    @Test
    void augmentationNeedsLeave() {
        SchedulingInstance instance = Shops.of("1+1", "4 |");
        String fast = "{'speed': '3/2', 'schedule': [{'job': 'j1', 'stage': 'map', 'start': 0}]}";

        assertThat(check(instance, fast).violations())
                .extracting(Violation::rule)
                .containsExactly(Rule.AUGMENTATION);
        assertThat(check(instance, fast, Rational.ZERO, true).objective()).contains(Rational.of(8, 3));
    }

    @Test
    void retimesNoiseButKeepsIdleTime() {
        SchedulingInstance instance = Shops.of("1+1", "0.1 | 0.2", "0.7 | 1");
        String noisy =
                "{'schedule': [{'job': 'j1', 'stage': 'map', 'start': 0}, {'job': 'j1', 'stage': 'reduce', 'start': 0.0999999},"
                        + " {'job': 'j2', 'stage': 'map', 'start': 0.1000001}, {'job': 'j2', 'stage': 'reduce', 'start': 4.9999999}]}";

        Verdict verdict = check(instance, noisy);

        assertThat(verdict.objective()).contains(Rational.parse("6.3"));
        assertThat(verdict.notes()).singleElement().asString().contains("re-timed");
        assertThat(check(instance, noisy, Rational.ZERO, false).violations())
                .extracting(Violation::rule)
                .containsExactly(Rule.PRECEDENCE);
    }

    @Test
    void retimesTasksThatAreShorterThanTheTolerance() {
        Verdict verdict = check(
                Shops.of("1+1", "1 | 1"),
                "{'schedule': [{'job': 'j1', 'stage': 'map', 'start': 1}, {'job': 'j1', 'stage': 'reduce', 'start': 0}]}",
                Rational.of(2),
                false);

        assertThat(verdict.violations()).isEmpty();
        assertThat(verdict.objective()).contains(Rational.of(2));
    }

    @Test
    void theToleranceCannotBeUsedToBeatTheOptimum() {
        Verdict verdict = check(
                Shops.of("1+1", "2 | 2"),
                "{'schedule': [{'job': 'j1', 'stage': 'map', 'start': -0.5}, {'job': 'j1', 'stage': 'reduce', 'start': 1}]}",
                Rational.of(1, 2),
                false);

        assertThat(verdict.objective()).contains(Rational.of(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fifo", "srpt", "srpt:speed=1.3"})
    void noiseOnEveryTimeLeavesTheValueAsItWas(String solver) {
        for (long seed = 0; seed < 300; seed++) {
            SchedulingInstance instance = RandomShops.any(seed).withPreemptive(seed % 2 == 0);
            Solution clean = Runs.solve(solver, instance);
            Schedule schedule = clean.schedule().orElseThrow();
            Random random = new Random(seed);
            UnaryOperator<Rational> blur = time -> time.plus(Rational.of(random.nextInt(801) - 400L, 1_000_000_000));
            List<Piece> blurred = schedule.pieces().stream()
                    .map(piece -> new Piece(
                            piece.job(),
                            piece.stage(),
                            piece.task(),
                            piece.machine(),
                            blur.apply(piece.start()),
                            blur.apply(piece.end())))
                    .toList();

            Verdict verdict = check(instance, new Schedule(blurred, schedule.speed(), schedule.machines()));

            assertThat(verdict.objective())
                    .as("seed %d: %s", seed, verdict.violations())
                    .isEqualTo(clean.objective());
        }
    }
}
