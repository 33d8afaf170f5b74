package tandem.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tandem.backend.MipBackend;
import tandem.cloud.masa.NonSla;
import tandem.cloud.mip.FleetMip;
import tandem.format.instance.InstanceReader;
import tandem.format.options.InputOptions;
import tandem.model.Strengthening;
import tandem.problem.Allocation;
import tandem.problem.Answer;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Limits;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Violation;
import tandem.problem.Violation.Rule;
import tandem.problem.VmType;
import tandem.run.Runner;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.Runs;

class PlannerTest {
    private static final List<String> EXACT = List.of("exact", "exhaustive", "mip", "mip:backend=ojalgo");

    private static CloudInstance read(String file) {
        return (CloudInstance) InstanceReader.read(Path.of(file), InputOptions.NONE, note -> {});
    }

    private static CloudInstance mixingPays(UnaryOperator<CloudJob> change) {
        CloudInstance instance = read("instances/cloud/mixing-pays.json");
        return instance.withJobs(List.of(change.apply(instance.jobs().get(0))));
    }

    private static List<Plan.Group> fleet(Solution solution) {
        return solution.allocation().orElseThrow().plans().get(0).vms();
    }

    @Test
    void aSmallVmFillsTheLastMapSlotForLessThanMasaPays() {
        CloudInstance instance = mixingPays(job -> job);
        for (String solver : EXACT) {
            Solution solution = Runs.solve(solver, instance);
            assertThat(solution.status()).as(solver).isEqualTo(Status.OPTIMAL);
            assertThat(solution.objective()).isEqualTo(Clouds.cap("10"));
            assertThat(fleet(solution))
                    .containsExactly(new Plan.Group("small", 1, 1, 0), new Plan.Group("large", 1, 4, 4));
        }
        assertThat(Runs.value("masa", instance)).isEqualTo(Clouds.number("14.4"));
    }

    @Test
    void masaFindingNoPlanProvesNothing() {
        CloudInstance instance = mixingPays(job -> job.withBudget(Clouds.cap("12")));
        Solution masa = Runs.solve("masa", instance);
        assertThat(masa.status()).isEqualTo(Status.UNKNOWN);
        assertThat(masa.allocation().orElseThrow().unplanned())
                .containsExactly(new Allocation.Unplanned("job", Clouds.cap("2.25"), Clouds.cap("14.4")));
        assertThat(Runs.value("exact", instance)).isEqualTo(Rational.of(10));
    }

    /** With slots equal to the mappers, as the paper prints it, exhaustive search would pay 12 here. */
    @Test
    void exhaustiveSearchMayLeaveASlotIdle() {
        CloudInstance instance = mixingPays(job -> Clouds.job("job", 0, 0, 12, 12, 3));
        for (String solver : List.of("masa", "exhaustive", "exact")) {
            Solution solution = Runs.solve(solver, instance);
            assertThat(solution.objective()).isEqualTo(Clouds.cap("8"));
            assertThat(fleet(solution)).containsExactly(new Plan.Group("large", 1, 3, 3));
        }
    }

    @Test
    void aJobThatFitsNothingDoesNotHideTheOthers() {
        CloudInstance nightly = read("instances/cloud/nightly.json");
        CloudJob hard = nightly.jobs().get(0).withBudget(Clouds.cap("0.065"));
        Solution solution = Runs.solve(
                "exact", nightly.withJobs(List.of(hard, nightly.jobs().get(1))));
        assertThat(solution.status()).isEqualTo(Status.INFEASIBLE);
        Allocation allocation = solution.allocation().orElseThrow();
        assertThat(allocation.plans()).extracting(Plan::job).containsExactly("sort");
        Allocation.Unplanned advice = allocation.unplanned().get(0);
        for (CloudJob eased :
                List.of(hard.withDeadline(advice.shortestDeadline()), hard.withBudget(advice.leastBudget()))) {
            assertThat(eased.deadline().isPresent() && eased.budget().isPresent())
                    .isTrue();
            assertThat(Runs.solve("exact", nightly.withJobs(List.of(eased))).status())
                    .isEqualTo(Status.OPTIMAL);
        }
    }

    @Test
    void aTotalDeadlineThatIsTooShortNamesOneThatFits() {
        CloudInstance instance = read("instances/cloud/shared-deadline.json");
        Function<Optional<Rational>, CloudInstance> within =
                cap -> new CloudInstance("test", instance.cloud().withTotalDeadline(cap), instance.jobs());
        Solution solution = Runs.solve("exact", within.apply(Clouds.cap("100")));
        assertThat(solution.status()).isEqualTo(Status.INFEASIBLE);
        assertThat(solution.notes()).anyMatch(note -> note.startsWith("the total deadline of 100 s is too short"));
        Rational shortest = (Rational) solution.details().get("shortestTotalDeadline");
        assertThat(Runs.solve("exact", within.apply(Optional.of(shortest))).status())
                .isEqualTo(Status.OPTIMAL);
        assertThat(Runs.solve("exact", within.apply(Optional.of(shortest.minus(Clouds.number("1e-20")))))
                        .status())
                .isEqualTo(Status.INFEASIBLE);
        assertThat(Runs.solve("masa", within.apply(Clouds.cap("100"))).status()).isEqualTo(Status.UNKNOWN);
    }

    @Test
    void nonSlaRentsWhatTheBudgetBuysUntilTheDeadlineAndMayMissIt() {
        Solution missed = Runs.solve("non-sla:type=small", mixingPays(job -> job.withBudget(Clouds.cap("7.9"))));
        assertThat(fleet(missed)).containsExactly(new Plan.Group("small", 3, 3, 3));
        assertThat(missed.status()).isEqualTo(Status.INVALID);
        assertThat(missed.objective()).isEqualTo(Clouds.cap("21"));
        assertThat(missed.violations()).extracting(Violation::rule).containsExactly(Rule.DEADLINE, Rule.BUDGET);

        assertThat(fleet(Runs.solve("non-sla:type=large", mixingPays(job -> job.withBudget(Clouds.cap("0"))))))
                .containsExactly(new Plan.Group("large", 1, 4, 4));
        Solution unlimited = Runs.solve("non-sla:type=large", mixingPays(job -> job));
        assertThat(fleet(unlimited)).containsExactly(new Plan.Group("large", 2, 5, 5));
        assertThat(unlimited.status()).isEqualTo(Status.FEASIBLE);
    }

    @Test
    void nonSlaDrawsItsTypeFromTheSeed() {
        CloudInstance instance = mixingPays(job -> job);
        IntFunction<String> drawn = seed -> fleet(
                        Runner.solve("non-sla", new NonSla(Optional.empty()), instance, Runs.SETTINGS.withSeed(seed)))
                .get(0)
                .type();
        List<String> types = IntStream.range(0, 20).mapToObj(drawn).toList();
        assertThat(types).contains("small", "medium", "large");
        assertThat(IntStream.range(0, 20).mapToObj(drawn)).containsExactlyElementsOf(types);
    }

    /** SCIP proves a bound of thirteen times the optimum here. */
    @Test
    void theModelStaysRightOnTimesThatLieFarApart() {
        List<VmType> types = List.of(
                new VmType(
                        "mapper",
                        3,
                        0,
                        Rational.of(1500),
                        Rational.of(3000),
                        Clouds.number("0.0003000009"),
                        OptionalInt.empty()),
                Clouds.type("dear", 2, 1500, 400, "0.3000009"),
                Clouds.type("slow", 3, 500, 200, "0.002"));
        CloudJob job = new CloudJob(
                "j",
                Rational.of(4_000_000_000_080L),
                Rational.ZERO,
                Clouds.number("0.000002"),
                Rational.of(150),
                3,
                Optional.empty(),
                Clouds.cap("296598.079580469363734019204195306333"));

        Solution solution = Runs.solve(
                "mip", Clouds.instance(Clouds.cloud(types, "0", "0", "1200003.6", Cloud.Transfer.PER_TASK), job));

        assertThat(solution.lowerBound()).isEqualTo(Clouds.cap("68149231114080001/30000000000000"));
        assertThat(solution.status()).isEqualTo(Status.OPTIMAL);
        assertThat(solution.notes()).anyMatch(note -> note.contains("ojAlgo"));
    }

    @Test
    void methodsSayWhyTheyDoNotApply() {
        CloudInstance large = mixingPays(job -> Clouds.job("big", 1, 1, 1, 1, 20_000));
        assertThat(Planner.exhaustive().objection(large).orElseThrow()).contains("\"big\"", "use exact");
        assertThat(new FleetMip(MipBackend.SCIP, Set.of(Strengthening.DOMINANCE, Strengthening.LOAD_CUTS))
                        .objection(large)
                        .orElseThrow())
                .contains("\"big\"", "use exact");
        assertThat(new NonSla(Optional.of("larg")).objection(large).orElseThrow())
                .contains("did you mean \"large\"");
        Cloud dear = Cloud.of(List.of(Clouds.type("t", 1, 1, 1, "1e400")));
        assertThat(Planner.exact()
                        .objection(new CloudInstance("test", dear, large.jobs()))
                        .orElseThrow())
                .contains("1E+400");
    }

    @Test
    void wheneverItIsStoppedTheSearchClaimsOnlyWhatIsTrue() {
        for (String file : List.of("nightly", "shared-deadline")) {
            CloudInstance instance = read("instances/cloud/" + file + ".json");
            Rational optimum = Runs.value("exhaustive", instance);
            int unproven = 0;
            for (int polls = 1; polls < 400; polls += 1 + polls / 8) {
                Solution solution = stoppedAfter(polls, instance);
                assertThat(solution.status()).isIn(Status.UNKNOWN, Status.FEASIBLE, Status.OPTIMAL);
                assertThat(solution.lowerBound().orElseThrow()).isLessThanOrEqualTo(optimum);
                unproven += solution.status() == Status.FEASIBLE ? 1 : 0;
            }
            assertThat(unproven).isPositive();
        }
    }

    private static Solution stoppedAfter(int polls, CloudInstance instance) {
        AtomicInteger left = new AtomicInteger(polls);
        Thread caller = Thread.currentThread();
        Settings settings = Runs.SETTINGS.withCancellation(
                () -> (Thread.currentThread().equals(caller) ? left.get() : left.decrementAndGet()) < 0);
        return Runner.solve("exact", Planner.exact(), instance, settings);
    }

    @Test
    void aStartIsKeptIfThereIsNoTimeToBeatIt() {
        CloudInstance instance = mixingPays(job -> job);
        Answer start = Runs.solve("exact", instance).answer().orElseThrow();
        Settings settings = Runs.SETTINGS.withStart(start).withCancellation(() -> true);
        assertThat(Runner.solve("exact", Planner.exact(), instance, settings).objective())
                .isEqualTo(Clouds.cap("10"));
    }

    @Test
    void theLargestJobsAndSlotCountsDoNotOverflow() {
        List<VmType> types = List.of(
                Clouds.type("vast", Integer.MAX_VALUE, 1, 1, "1000000"),
                Clouds.type("wide", 3_000_000, 1, 1, "200000"));
        CloudJob job = Clouds.job("job", 0, 0, 5_000_000_000L, 5_000_000_000L, Limits.TASKS);
        Cloud cloud = Clouds.cloud(types, "0", "0", "0", Cloud.Transfer.PER_TASK);
        Solution solution = Runs.solve("exact", Clouds.instance(cloud, job.withDeadline(Clouds.cap("1000"))));
        assertThat(solution.status()).isEqualTo(Status.OPTIMAL);
        assertThat(fleet(solution)).containsExactly(new Plan.Group("wide", 4, Limits.TASKS, Limits.TASKS));
    }
}
