package tandem.flowshop.lagnetwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.flowshop.Probe;
import tandem.flowshop.band.NetworkRelaxation;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Bound;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;
import tandem.testing.ForwardingRun;
import tandem.testing.RandomShops;
import tandem.testing.Reference;
import tandem.testing.Runs;
import tandem.testing.Shops;

class LagNetworkTest {
    private static final long BYTES = 200L << 20;

    /** A part of the method, started from the longest jobs first so that it has to find the optimum itself. */
    private static Solution fromPoorStart(SchedulingInstance instance, BiConsumer<SequencingProblem, BestOrder> part) {
        return Runs.solve(
                Probe.of((shop, run) -> {
                    SequencingProblem jobs = new SequencingProblem(shop);
                    int[] poor = jobs.sortedBy(type -> (double) (-jobs.map(type) - jobs.reduce(type)));
                    part.accept(jobs, new BestOrder(jobs, run, poor));
                }),
                instance);
    }

    private static Rational optimum(SchedulingInstance instance) {
        Shop shop = Shop.of(instance);
        return shop.costUnit().times(FlowShops.optimum(shop));
    }

    private static void assertProves(Solution solution, Rational optimum, Object instance) {
        assertThat(solution.objective()).as("%s", instance).contains(optimum);
        assertThat(solution.status()).as("%s", instance).isEqualTo(Status.OPTIMAL);
    }

    @Tag("sweep")
    @Test
    void matchesBruteForceWithEmptyStagesDecimalsAndWeights() {
        for (int seed = 0; seed < Runs.share(200 * Runs.SCALE); seed++) {
            SchedulingInstance instance =
                    RandomShops.of(seed, RandomShops.Shape.FLOW_SHOP, 1 + seed % 6, false, seed % 5 < 2);
            Rational optimum = Runs.optimum(instance);
            assertProves(Runs.solve("flowshop-network", instance), optimum, instance);
            assertThat(optimum(instance)).as("the plain DP on %s", instance).isEqualTo(optimum);
            assertThat(Runs.bound("lag-network", instance)).isLessThanOrEqualTo(optimum);
        }
    }

    @Tag("sweep")
    @Test
    void theProofFindsTheOptimumFromAPoorStart() {
        for (int seed = 0; seed < Runs.share(120 * Runs.SCALE); seed++) {
            SchedulingInstance instance = FlowShops.of(seed, 10 + seed % 5);
            Solution solution =
                    fromPoorStart(instance, (jobs, incumbent) -> new IterativeWidening(jobs, incumbent, BYTES).run());
            assertProves(solution, optimum(instance), instance);
        }
    }

    @Tag("sweep")
    @Test
    void narrowPassesOfSmallPartsOfCoarseGridsClaimOnlyWhatIsTrue() {
        int unproven = 0;
        for (int seed = 0; seed < Runs.share(200 * Runs.SCALE); seed++) {
            SchedulingInstance instance = FlowShops.of(-seed, 11);
            long bytes = 2_000L << seed % 7;
            Solution solution =
                    fromPoorStart(instance, (jobs, incumbent) -> new IterativeWidening(jobs, incumbent, bytes).run());
            assertThat(solution.lowerBound().orElseThrow()).as("%s", instance).isLessThanOrEqualTo(optimum(instance));
            unproven += solution.status() == Status.OPTIMAL ? 0 : 1;
        }
        assertThat(unproven).as("runs that met the memory limit").isGreaterThan(Runs.share(20));
    }

    @Tag("sweep")
    @Test
    void aFilteredAndRefinedNetworkKeepsTheOptimumAtAnyUnits() {
        for (int seed = 0; seed < Runs.share(160 * Runs.SCALE); seed++) {
            SchedulingInstance instance = FlowShops.of(7_000 + seed, 9);
            Rational optimum = optimum(instance);
            SplittableRandom random = new SplittableRandom(seed);
            Solver pass = Probe.of((shop, run) -> {
                SequencingProblem jobs = new SequencingProblem(shop);
                ShopRun tight =
                        new ShopRun(shop, ForwardingRun.withFalseIncumbent(run.run(), optimum.plus(shop.costUnit())));
                BestOrder incumbent = new BestOrder(jobs, tight, jobs.sortedBy(type -> (double) -jobs.map(type)));
                long unit = 1 + jobs.longestLag() / random.nextInt(2, 60);
                NetworkRelaxation relaxation = new NetworkRelaxation(
                        new WeightGrid(jobs, unit),
                        jobs.counts(),
                        new long[jobs.types()],
                        jobs.typicalCost(),
                        incumbent,
                        jobs.scale(),
                        BYTES);
                for (int round = 0; round < 2; round++) {
                    relaxation.tighten();
                    relaxation.filter();
                    unit = 1 + unit / random.nextInt(2, 6);
                    relaxation.refine(new WeightGrid(jobs, unit));
                }
                relaxation
                        .part(Integer.MAX_VALUE)
                        .ifPresent(part -> NetworkDp.search(jobs, part, incumbent, 1_000_000, BYTES));
            });
            assertProves(Runs.solve(pass, instance), optimum, instance);
        }
    }

    @Test
    void theBoundSaysWhenMemoryCutItShort() {
        SchedulingInstance longLags = Shops.of("1+1", "3 | 90", "5 | 70", "60 | 81", "90 | 7", "40 | 55", "20 | 33");
        SchedulingInstance shortLags = Shops.of("1+1", "1 | 2", "2 | 1", "2 | 2", "3 | 1", "3 | 2", "1 | 1", "4 | 2");

        assertThat(cutShort(longLags, BYTES)).isFalse();
        assertThat(cutShort(longLags, 40_000)).as("with a coarser grid").isTrue();
        assertThat(WeightGrid.within(new SequencingProblem(Shop.of(shortLags)), 1_000)
                        .coarsened())
                .isFalse();
        assertThat(cutShort(shortLags, 2_000)).as("with a full core").isTrue();
    }

    private static boolean cutShort(SchedulingInstance instance, long bytes) {
        Shop shop = Shop.of(instance);
        SequencingProblem jobs = new SequencingProblem(shop);
        int[] poor = jobs.sortedBy(type -> (double) -jobs.map(type));
        Bound bound =
                (given, run) -> JobMultipliers.fitted(jobs, new BestOrder(jobs, new ShopRun(shop, run), poor), bytes);
        return Runner.bound("bound", bound, instance, Runs.SETTINGS).cutShort();
    }

    /** The first core of this instance lets the prices stray far. */
    @Tag("slow")
    @Test
    void theBoundRecoversFromPricesThatStray() {
        SchedulingInstance instance = (SchedulingInstance)
                Tandem.generate("flowshop", Map.of("jobs", "50", "weights", "1..10", "seed", "103"));
        assertThat(Runs.bound("lag-network", instance)).isBetween(Rational.of(244_000), Rational.of(244_745));
    }

    @Test
    void aNetworkOfTooManyNodesIsCoarsenedInAnyMemory() {
        SchedulingInstance heavy = Shops.of("1+1", "1 | 200 *15001", "1 | 200 *15000", "1 | 200 *15000");
        SchedulingInstance light = Shops.of("1+1", "1 | 200 *1501", "1 | 200 *1500", "1 | 200 *1500");

        assertThat(WeightGrid.within(new SequencingProblem(Shop.of(heavy)), Long.MAX_VALUE)
                        .coarsened())
                .isTrue();
        assertThat(WeightGrid.within(new SequencingProblem(Shop.of(light)), Long.MAX_VALUE)
                        .coarsened())
                .isFalse();
    }

    @Tag("slow")
    @Test
    void agreesWithCpSatFromAPoorStart() {
        for (int seed = 0; seed < 10 * Runs.SCALE; seed++) {
            SchedulingInstance instance = RandomShops.of(seed, RandomShops.Shape.FLOW_SHOP, 8, false, seed % 2 == 0)
                    .withObjective(Objective.FLOWTIME);
            Solution solution =
                    fromPoorStart(instance, (jobs, incumbent) -> new IterativeWidening(jobs, incumbent, BYTES).run());
            assertProves(solution, Runs.value("cpsat", instance), instance);
        }
    }

    @Test
    void annealingComesCloseFromAPoorStart() {
        for (int seed = 0; seed < 30; seed++) {
            SchedulingInstance instance = FlowShops.of(seed, 12);
            Solution solution = fromPoorStart(
                    instance,
                    (jobs, incumbent) -> new PermutationAnnealing(jobs, incumbent.order(), new SplittableRandom(1))
                            .cool(2_000, incumbent));
            assertThat(solution.objective().orElseThrow())
                    .isLessThanOrEqualTo(optimum(instance).times(Rational.of(102, 100)));
        }
    }

    @Test
    void polishingNearsTheBound() {
        SplittableRandom random = new SplittableRandom(5);
        String[] lines = Stream.generate(() -> random.nextInt(1, 101) + " | " + random.nextInt(1, 101))
                .limit(120)
                .toArray(String[]::new);
        SchedulingInstance instance = Shops.of("1+1", lines);
        Solution solution = Runs.solve(
                Probe.of((shop, run) -> {
                    SequencingProblem jobs = new SequencingProblem(shop);
                    BestOrder incumbent = new BestOrder(jobs, run, PermutationAnnealing.firstOrder(jobs));
                    new PermutationAnnealing(jobs, incumbent.order(), random).polish(10, incumbent);
                }),
                instance);
        assertThat(solution.objective().orElseThrow())
                .isLessThanOrEqualTo(Runs.bound("lag-network", instance).times(Rational.of(1005, 1000)));
    }

    /** No beam goes first, so the wide layers, with their batches and several sets of multipliers, have to carry the optimum. */
    @Test
    @Tag("slow")
    void oneWidePassOnSeveralThreadsFindsTheOptimum() {
        Reference.Case<SchedulingInstance> reference = Reference.flowShops().stream()
                .filter(each -> each.instance().jobs().size() == 70)
                .findFirst()
                .orElseThrow();
        long optimum = reference.value("best").longValueExact();
        Solver pass = Probe.of((shop, run) -> {
            SequencingProblem jobs = new SequencingProblem(shop);
            BestOrder incumbent = LagNetwork.firstIncumbent(jobs, run);
            assertThat(incumbent.cost()).isGreaterThan(optimum);
            JobMultipliers.fitted(jobs, incumbent, BYTES)
                    .part(Integer.MAX_VALUE)
                    .ifPresent(part -> {
                        IntStream.range(0, 3).forEach(split -> part.split(Integer.MAX_VALUE));
                        NetworkDp.search(jobs, part, incumbent, 1_000_000, 4 * BYTES);
                    });
        });
        assertProves(
                Runner.solve("pass", pass, reference.instance(), Runs.SETTINGS.withThreads(3)),
                Rational.of(optimum),
                reference);
    }

    @Tag("sweep")
    @Test
    void provesTheReferenceCasesAndBoundsThemClosely() {
        for (Reference.Case<SchedulingInstance> reference : Reference.flowShops()) {
            int jobs = reference.instance().jobs().size();
            if (jobs > (Runs.WHOLE_SWEEPS ? 50 : 30)) {
                continue;
            }
            Rational optimum = reference.value("best");
            assertProves(Runs.solve("flowshop-network", reference.instance()), optimum, reference);
            assertThat(Runs.bound("lag-network", reference.instance()))
                    .isBetween(optimum.times(Rational.of(jobs == 50 ? 997 : 980, 1000)), optimum);
        }
    }

    @Test
    void aJobWithoutMapsDoesNotWaitForTheMapMachine() {
        assertProves(Runs.solve("flowshop-network", Shops.of("1+1", "9 |", "| 2", "| 3")), Rational.of(16), "");
    }

    @Test
    void jobsWithoutWorkEndAtTheirRelease() {
        SchedulingInstance idle = Shops.of("1+1", "0 | 0 @3", "0 | 0 @3").withObjective(Objective.COMPLETION);
        assertProves(Runs.solve("flowshop-network", idle), Rational.of(6), idle);
    }

    @Test
    void objectsWhereOneOrderIsNotEnoughOrTheWeightsAreTooFine() {
        LagNetwork solver = new LagNetwork();
        assertThat(solver.objection(Shops.of("1+1", "2 | 4", "1 | 1 @2")).orElseThrow())
                .contains("equal releases");
        assertThat(solver.objection(Shops.of("1+1", "2 | 4", "1 | 1 *1.000001")).orElseThrow())
                .contains("weights");
    }
}
