package tandem.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tandem.catalogue.Entry.Kind;
import tandem.heuristic.list.QuickStart;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Instance;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.solver.Bound;
import tandem.solver.Guarantee;
import tandem.solver.Guarantee.Against;
import tandem.solver.Run;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;
import tandem.testing.ForwardingRun;
import tandem.testing.RandomShops;
import tandem.testing.RandomShops.Shape;
import tandem.testing.Reference;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** No solver or bound of the catalogue, now and to come, may be cut short and yet report what only its end would prove. */
class CutShortTest {
    /** Both optima are empty for an instance without a solution. */
    private record Known(Instance instance, Optional<Rational> optimum, Optional<Rational> preemptiveOptimum) {
        static Known of(SchedulingInstance instance) {
            return new Known(
                    instance, Runs.optimumIfFeasible(instance), Runs.optimumIfFeasible(instance.withPreemptive(true)));
        }

        static Known of(Reference.Case<CloudInstance> reference) {
            // The reference has a double's precision only.
            Optional<Rational> cost =
                    Runs.solve("exhaustive", reference.instance()).upperBound();
            assertThat(cost.isPresent()).isEqualTo(reference.answer("optimum").isPresent());
            return new Known(reference.instance(), cost, cost);
        }
    }

    private static List<Known> all;

    @BeforeAll
    static void solveTheCases() {
        all = Stream.concat(shops().map(Known::of), clouds().map(Known::of)).toList();
    }

    private static Stream<SchedulingInstance> shops() {
        SchedulingInstance overtaking = Shops.of("1+1", "2 | 4", "1 | 1 @2");
        SchedulingInstance flowShop = hard(Shape.FLOW_SHOP, 5, false);
        return Stream.of(
                overtaking,
                flowShop,
                flowShop.withObjective(Objective.MAKESPAN),
                hard(Shape.UNRELATED, 4, false).withPreemptive(true),
                hard(Shape.UNRELATED, 4, true),
                hard(Shape.FLEXIBLE, 5, true),
                hard(Shape.SHARED, 2, false),
                hard(Shape.MAP_REDUCE, 2, true).withPreemptive(true),
                flowShop.withJobs(flowShop.jobs().subList(0, 3)).withPreemptive(true),
                timed(Objective.TARDINESS, false),
                timed(Objective.LATE_JOBS, false),
                timed(Objective.MAX_TARDINESS, true));
    }

    /** Returns an instance whose first schedule misses deadlines that can be met, so that giving up on them is seen. */
    private static SchedulingInstance timed(Objective objective, boolean preemptive) {
        return LongStream.iterate(100L * objective.name().length(), seed -> seed + 1)
                .mapToObj(
                        seed -> RandomShops.timed(seed).withObjective(objective).withPreemptive(preemptive))
                .filter(instance -> Shop.of(instance).horizon() <= 25
                        && QuickStart.best(Shop.of(instance)).overrun() > 0)
                .filter(instance -> Runs.optimumIfFeasible(instance).isPresent())
                .findFirst()
                .orElseThrow();
    }

    /** Returns an instance whose first schedule is not optimal, so that taking it for optimal is seen. */
    private static SchedulingInstance hard(Shape shape, int jobs, boolean releases) {
        return LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> RandomShops.of(seed, shape, jobs, releases, false))
                .filter(instance -> Shop.of(instance).horizon() <= 40)
                .filter(instance -> Runs.value(instance, run -> run.offer(QuickStart.best(run.shop())))
                        .isAbove(Runs.optimum(instance)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the smallest case that needs a mixed fleet, one with a total deadline, and one without a solution. */
    private static Stream<Reference.Case<CloudInstance>> clouds() {
        return Stream.<Predicate<Reference.Case<CloudInstance>>>of(
                        each -> each.has("singleTypeOptimum")
                                && !each.answer("singleTypeOptimum").equals(each.answer("optimum")),
                        each -> each.instance().cloud().totalDeadline().isPresent()
                                && each.answer("optimum").isPresent(),
                        each -> each.answer("optimum").isEmpty())
                .map(wanted -> Reference.cloud().stream()
                        .filter(wanted)
                        .min(Comparator.comparingInt(
                                each -> each.instance().cloud().vmTypes().size()
                                        * each.instance().jobs().stream()
                                                .mapToInt(CloudJob::maxMaps)
                                                .sum()))
                        .orElseThrow());
    }

    static Stream<Arguments> solvers() {
        return withCases(Catalogue.SOLVERS, Solver::objection);
    }

    static Stream<Arguments> bounds() {
        return withCases(Catalogue.BOUNDS, Bound::objection);
    }

    private static <T> Stream<Arguments> withCases(
            Catalogue<T> catalogue, BiFunction<T, Instance, Optional<String>> objection) {
        return Stream.of(Kind.values())
                .flatMap(kind -> catalogue.defaults(kind).stream().map(method -> {
                    List<Known> cases = all.stream()
                            .filter(known -> Kind.of(known.instance()) == kind
                                    && objection
                                            .apply(method.algorithm(), known.instance())
                                            .isEmpty())
                            .toList();
                    assertThat(cases).as("cases for %s", method.label()).isNotEmpty();
                    return Arguments.of(Named.of(method.label(), method.algorithm()), cases);
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solvers")
    void aSolverClaimsOnlyWhatIsTrue(Solver solver, List<Known> cases) {
        judge(solver, cases.get(0), 6);
        cases.stream()
                .filter(known -> known.instance() instanceof SchedulingInstance shop
                        && Shop.of(shop).hasDeadlines())
                .findFirst()
                .ifPresent(known -> judge(solver, known, 2));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solvers")
    @Tag("slow")
    void aSolverClaimsOnlyWhatIsTrueAtEveryEarlyPoll(Solver solver, List<Known> cases) {
        cases.forEach(known -> judge(solver, known, 40 * Runs.SCALE));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bounds")
    void aBoundHoldsAndSaysThatItWasCutShort(Bound bound, List<Known> cases) {
        judgeBound(bound, cases.get(0), 6);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bounds")
    @Tag("slow")
    void aBoundHoldsAndSaysSoAtEveryEarlyPoll(Bound bound, List<Known> cases) {
        cases.forEach(known -> judgeBound(bound, known, 40 * Runs.SCALE));
    }

    private static void judge(Solver solver, Known known, int polls) {

        Runs.cancelledAtEachPoll(polls, settings -> Runner.solve("solver", solver, known.instance(), settings))
                .forEach(solution -> assertTrueOf(known, solution));
        Runs.atEachPoll(polls, once -> Runner.solve("solver", expiring(solver, once), known.instance(), Runs.SETTINGS))
                .forEach(solution -> assertTrueOf(known, solution));
    }

    /** Returns a solver whose run goes on, while one of its parts runs out of time. */
    private static Solver expiring(Solver solver, BooleanSupplier once) {
        return new Solver() {
            @Override
            public void solve(Instance instance, Run run) {
                solver.solve(instance, ForwardingRun.withExpiringParts(run, once));
            }

            @Override
            public Optional<Guarantee> guarantee(Instance instance) {
                return solver.guarantee(instance);
            }
        };
    }

    private static void judgeBound(Bound bound, Known known, int polls) {
        Solution whole = Runner.bound("bound", bound, known.instance(), Runs.SETTINGS);
        for (Solution solution :
                Runs.cancelledAtEachPoll(polls, settings -> Runner.bound("bound", bound, known.instance(), settings))) {
            assertTrueOf(known, solution);
            if (!solution.cutShort()) {
                assertThat(solution.lowerBound())
                        .as("an unmarked bound on %s", known)
                        .isEqualTo(whole.lowerBound());
            }
        }
    }

    private static void assertTrueOf(Known known, Solution solution) {
        known.optimum().ifPresent(optimum -> {
            assertThat(solution.status()).as("%s", known).isNotIn(Status.INFEASIBLE, Status.ERROR);
            assertThat(solution.lowerBound().orElse(optimum)).as("%s", known).isLessThanOrEqualTo(optimum);
        });
        solution.guarantee().ifPresent(guarantee -> {
            Optional<Rational> against =
                    guarantee.against() == Against.PREEMPTIVE ? known.preemptiveOptimum() : known.optimum();
            assertThat(solution.objective().orElse(Rational.ZERO))
                    .as("%s", known)
                    .isLessThanOrEqualTo(guarantee.ratio().times(against.orElseThrow()));
        });
    }
}
