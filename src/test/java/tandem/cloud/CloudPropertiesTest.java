package tandem.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.backend.MipBackend;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Fleet;
import tandem.cloud.cost.Market;
import tandem.cloud.cost.PlanSchedule;
import tandem.cloud.mip.FleetCpSat;
import tandem.cloud.mip.FleetMip;
import tandem.cloud.mip.OracleSearch;
import tandem.cloud.mixed.MixedSearch;
import tandem.cloud.search.ExhaustiveSearch;
import tandem.cloud.search.FleetQuery;
import tandem.cloud.search.FleetSearch;
import tandem.cloud.search.Frontier;
import tandem.model.Strengthening;
import tandem.problem.Allocation;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.problem.Verdict;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.Runs;
import tandem.verify.PlanFigures;
import tandem.verify.Verifier;

/** Judges every cloud method against an enumeration.  */
class CloudPropertiesTest {

    private record Sample(CloudInstance instance, List<PlanFigures> frontier) {
        static Sample tiny(int seed) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Cloud cloud = withTerms(seed, Clouds.randomCloud(random, 1 + random.nextInt(3), 4));
            CloudJob job = Clouds.randomJob(random, "j", 1 + random.nextInt(6));
            List<PlanFigures> frontier = Naive.frontier(cloud, job, false);
            return new Sample(Clouds.instance(cloud, Clouds.withRandomCaps(random, job, frontier)), frontier);
        }

        CloudJob job() {
            return instance.jobs().get(0);
        }

        CostModel request() {
            return new CostModel(new Market(instance.cloud()), job());
        }

        Optional<PlanFigures> optimum() {
            return Naive.cheapest(Naive.within(frontier, job().deadline(), job().budget()));
        }

        /** Returns what a search finds with no fleet to start from. */
        Optional<PlanFigures> found(Function<CostModel, FleetSearch> method) {
            FleetQuery goal = FleetQuery.cheapest(request());
            boolean complete = Clouds.inRun(
                    instance, Runs.SETTINGS, run -> method.apply(request()).search(goal, run));
            assertThat(complete).isTrue();
            optimum()
                    .ifPresent(best -> assertThat(request().market().costBound(goal.bound()))
                            .isLessThanOrEqualTo(best.cost()));
            return goal.best().map(CloudPropertiesTest::figures);
        }
    }

    /** Gives every other cloud some of a minimum billing, a quota of slots, a fixed price and regions. */
    private static Cloud withTerms(int seed, Cloud cloud) {
        return seed % 2 == 0
                ? Clouds.withRandomTerms(new Random(new SplittableRandom(~seed).nextLong()), cloud)
                : cloud;
    }

    private static PlanFigures figures(Fleet fleet) {
        return new PlanFigures(fleet.makespan(), fleet.cost());
    }

    private static List<PlanFigures> points(Frontier frontier) {
        assertThat(frontier.complete()).isTrue();
        return frontier.points().stream().map(CloudPropertiesTest::figures).toList();
    }

    @Tag("sweep")
    @Test
    void exactSearchesFindTheFastestOfTheCheapestFleets() {
        for (int seed = 0; seed < Runs.share(400 * Runs.SCALE); seed++) {
            Sample sample = Sample.tiny(seed);
            assertThat(sample.found(MixedSearch::new)).as("%s", sample).isEqualTo(sample.optimum());
            assertThat(sample.found(ExhaustiveSearch::new)).as("%s", sample).isEqualTo(sample.optimum());
            sample.optimum()
                    .ifPresent(best -> assertThat(Runs.bound("slot-price", sample.instance()))
                            .as("%s", sample)
                            .isLessThanOrEqualTo(best.cost()));
        }
    }

    @Tag("sweep")
    @Test
    void theModelsFindThemToo() {
        // In sample 795 the makespan ends on a billing step, and a back end would bill one step more.
        for (int seed : IntStream.concat(IntStream.of(795), IntStream.range(0, Runs.share(40 * Runs.SCALE)))
                .toArray()) {
            Sample sample = Sample.tiny(seed);
            assertThat(sample.found(request -> new OracleSearch(
                            request,
                            new FleetMip(MipBackend.SCIP, Set.of(Strengthening.DOMINANCE, Strengthening.LOAD_CUTS))
                                    .oracle())))
                    .as("%s", sample)
                    .isEqualTo(sample.optimum());
            assertThat(sample.found(request ->
                            new OracleSearch(request, new FleetCpSat(Set.of(Strengthening.DOMINANCE)).oracle())))
                    .as("%s", sample)
                    .isEqualTo(sample.optimum());
        }
    }

    @Tag("sweep")
    @Test
    void frontiersAreThoseOfTheEnumeration() {
        for (int seed = 0; seed < Runs.share(200 * Runs.SCALE); seed++) {
            Sample sample = Sample.tiny(seed);
            CloudInstance instance = sample.instance();
            assertThat(points(Clouds.inRun(
                            instance,
                            Runs.SETTINGS,
                            run -> Frontiers.exact(instance, run).get(0))))
                    .as("%s", sample)
                    .isEqualTo(sample.frontier());
            assertThat(points(Clouds.inRun(
                            instance,
                            Runs.SETTINGS,
                            run -> Frontiers.masa(instance, run).get(0))))
                    .as("%s", sample)
                    .isEqualTo(Naive.frontier(instance.cloud(), sample.job(), true));
        }
    }

    @Tag("sweep")
    @Test
    void aJobThatFitsNoFleetLearnsWhatWould() {
        int infeasible = 0;
        for (int seed = 0; seed < Runs.share(200 * Runs.SCALE); seed++) {
            Sample sample = Sample.tiny(seed);
            Solution solution = Runs.solve("exact", sample.instance());
            assertThat(solution.objective()).isEqualTo(sample.optimum().map(PlanFigures::cost));
            assertThat(solution.status()).isEqualTo(sample.optimum().isEmpty() ? Status.INFEASIBLE : Status.OPTIMAL);
            if (sample.optimum().isEmpty()) {
                infeasible++;
                List<PlanFigures> affordable = Naive.within(
                        sample.frontier(), Optional.empty(), sample.job().budget());
                List<PlanFigures> punctual =
                        Naive.within(sample.frontier(), sample.job().deadline(), Optional.empty());
                assertThat(solution.allocation().orElseThrow().unplanned())
                        .as("%s", sample)
                        .containsExactly(new Allocation.Unplanned(
                                "j",
                                affordable.stream().findFirst().map(PlanFigures::makespan),
                                Naive.cheapest(punctual).map(PlanFigures::cost)));
            }
        }
        assertThat(infeasible).isGreaterThan(Runs.share(20));
    }

    /** Larger jobs reach the windows, the reduced costs and the bisection, which tiny ones hardly need. */
    @Tag("sweep")
    @Test
    void theMixedSearchEqualsExhaustiveSearchOnLargerJobs() {
        int mixed = 0;
        for (int seed = 0; seed < Runs.share(100 * Runs.SCALE); seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int types = 2 + random.nextInt(4);
            Cloud cloud = withTerms(seed, Clouds.randomCloud(random, types, 3 * types));
            CloudJob job = Clouds.randomJob(random, "j", 8 + random.nextInt(160 / types / types + 8));
            CloudInstance instance = Clouds.instance(cloud, job);
            CostModel request = new CostModel(new Market(cloud), job);
            List<PlanFigures> frontier =
                    points(Clouds.inRun(instance, Runs.SETTINGS, new ExhaustiveSearch(request)::frontier));
            Frontier traced = Clouds.inRun(instance, Runs.SETTINGS, new MixedSearch(request)::frontier);
            assertThat(points(traced)).as("%s", instance).isEqualTo(frontier);
            mixed += traced.points().stream()
                            .anyMatch(fleet -> fleet.plan().vms().size() > 1)
                    ? 1
                    : 0;

            Sample sample = new Sample(Clouds.instance(cloud, Clouds.withRandomCaps(random, job, frontier)), frontier);
            assertThat(sample.found(capped -> new MixedSearch(capped, 1)))
                    .as("%s", sample)
                    .isEqualTo(sample.optimum());
        }
        assertThat(mixed).isGreaterThan(Runs.share(20));
    }

    @Tag("sweep")
    @Test
    void aTotalDeadlineIsSharedAtTheLeastCost() {
        int binding = 0;
        for (int seed = 0; seed < Runs.share(100 * Runs.SCALE); seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Cloud cloud = withTerms(seed / 16 + seed, Clouds.randomCloud(random, 2, 3));
            List<CloudJob> jobs = new ArrayList<>();
            List<PlanFigures> totals = List.of(new PlanFigures(Rational.ZERO, Rational.ZERO));
            for (int count = 2 + random.nextInt(3); jobs.size() < count; ) {
                CloudJob free = Clouds.randomJob(random, "j" + jobs.size(), 2 + random.nextInt(5));
                List<PlanFigures> frontier = Naive.frontier(cloud, free, false);
                CloudJob job = random.nextInt(5) == 0 ? Clouds.withRandomCaps(random, free, frontier) : free;
                jobs.add(job);
                totals = sums(totals, Naive.within(frontier, job.deadline(), job.budget()));
            }
            Optional<Rational> cap =
                    Clouds.withRandomCaps(random, jobs.get(0), totals).deadline();
            CloudInstance instance = new CloudInstance("test", cloud.withTotalDeadline(cap), jobs);
            Optional<PlanFigures> optimum = Naive.cheapest(Naive.within(totals, cap, Optional.empty()));
            binding += optimum.equals(Naive.cheapest(totals)) ? 0 : 1;
            for (String solver : seed % 16 == 0 ? List.of("exact", "mip") : List.of("exact", "exhaustive")) {
                Solution solution = Runs.solve(solver, instance);
                assertThat(solution.objective()).as("%s", instance).isEqualTo(optimum.map(PlanFigures::cost));
                assertThat(solution.status()).isEqualTo(optimum.isEmpty() ? Status.INFEASIBLE : Status.OPTIMAL);
            }
            assertThat(Runs.solve("masa", instance).status()).isIn(Status.FEASIBLE, Status.UNKNOWN);
        }
        assertThat(binding).isGreaterThan(Runs.share(20));
    }

    private static List<PlanFigures> sums(List<PlanFigures> some, List<PlanFigures> others) {
        return some.stream()
                .flatMap(one -> others.stream()
                        .map(other -> new PlanFigures(
                                one.makespan().plus(other.makespan()),
                                one.cost().plus(other.cost()))))
                .toList();
    }

    @Tag("sweep")
    @Test
    void theSchedulingVerifierConfirmsTheMakespanOfEveryPlan() {
        for (int seed = 0; seed < Runs.share(100 * Runs.SCALE); seed++) {
            CloudInstance instance = Sample.tiny(seed).instance();
            for (Fleet fleet : Clouds.inRun(
                    instance,
                    Runs.SETTINGS,
                    run -> Frontiers.exact(instance, run).get(0).points())) {
                PlanSchedule converted = PlanSchedule.of(instance, fleet.plan());
                Verdict verdict = Verifier.check(converted.instance(), converted.schedule());
                assertThat(verdict.violations()).isEmpty();
                assertThat(verdict.objective()
                                .orElseThrow()
                                .minus(fleet.makespan())
                                .abs())
                        .isLessThanOrEqualTo(Clouds.number("1.5e-6"));
            }
        }
    }
}
