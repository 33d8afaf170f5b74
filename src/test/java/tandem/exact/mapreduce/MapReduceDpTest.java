package tandem.exact.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.exact.PoorStart;
import tandem.flowshop.Probe;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.testing.ForwardingRun;
import tandem.testing.Reference;
import tandem.testing.Runs;
import tandem.testing.Shops;

class MapReduceDpTest {
    private static final MapReduceDp SOLVER = new MapReduceDp();

    private static void exactPass(ShopRun run) {
        new LayeredSearch(run).run(Pass.exact(Integer.MAX_VALUE));
    }

    private static Solver fromAPoorStart(Consumer<ShopRun> search) {
        return Probe.of((shop, run) -> {
            run.offer(PoorStart.of(shop));
            search.accept(run);
        });
    }

    private static void assertFinds(SchedulingInstance instance, Rational optimum) {
        Solver belowAFalseIncumbent = Probe.of((shop, run) -> exactPass(
                new ShopRun(shop, ForwardingRun.withFalseIncumbent(run.run(), optimum.plus(shop.costUnit())))));
        for (Solver solver : List.of(
                fromAPoorStart(Batches::search), fromAPoorStart(Batches::searchWithMerges), belowAFalseIncumbent)) {
            Runs.assertProves(Runs.solve(solver, instance), Optional.of(optimum), instance);
        }
    }

    @Test
    @Tag("sweep")
    void agreesWithBruteForce() {
        for (long seed = 0; seed < Runs.share(400 * Runs.SCALE); seed++) {
            SchedulingInstance instance = Batches.of(seed, 1 + (int) (seed % 17) / 2);
            assertFinds(instance, Runs.optimum(instance));
        }
    }

    @Test
    @Tag("slow")
    void agreesWithCpSat() {
        for (long seed = 0; seed < 40L * Runs.SCALE; seed++) {
            SchedulingInstance instance = Batches.of(seed, 10 + (int) (seed % 3));
            assertFinds(instance, Runs.value("textbook-cpsat", instance));
        }
    }

    @Test
    void agreesWithTheReferenceAnswers() {
        assertThat(Reference.medium())
                .filteredOn(each -> SOLVER.objection(each.instance()).isEmpty())
                .isNotEmpty()
                .allSatisfy(each -> assertFinds(each.instance(), each.value("optimum")));
    }

    @Test
    void narrowPassesProveNothingFalse() {
        int unproven = 0;
        for (long seed = 0; seed < 20L * Runs.SCALE; seed++) {
            SchedulingInstance instance = Batches.of(seed, 14);
            int width = 1 + (int) (seed % 5);
            Solution narrow =
                    Runs.solve(fromAPoorStart(run -> new LayeredSearch(run).run(Pass.exact(width))), instance);
            Rational bound = narrow.lowerBound().orElseThrow();

            assertThat(bound).as("%s", instance).isLessThanOrEqualTo(Runs.value("mapreduce-dp", instance));
            unproven += bound.isBelow(narrow.objective().orElseThrow()) ? 1 : 0;
        }
        assertThat(unproven).isPositive();
    }

    @Test
    void provesTheSameOnSeveralThreads() {
        for (long seed = 0; seed < 6L * Runs.SCALE; seed++) {
            SchedulingInstance instance = Batches.of(seed, 18);

            Runs.assertProves(
                    Runner.solve("mapreduce-dp", SOLVER, instance, Runs.SETTINGS.withThreads(5)),
                    Optional.of(Runs.value("mapreduce-dp", instance)),
                    instance);
        }
    }

    @Test
    void saysWhatItCannotTake() {
        SchedulingInstance two = Shops.of("2+2", "1 2 | 3", "4 | 5 6");

        assertThat(SOLVER.objection(two)).isEmpty();
        assertThat(SOLVER.objection(two.withJobs(
                        List.of(two.jobs().get(0), two.jobs().get(1).withRelease(Rational.ONE)))))
                .hasValueSatisfying(text -> assertThat(text).contains("released together"));
        assertThat(SOLVER.objection(Shops.of("2+2", "1 2 | 3", "4 | 0")))
                .hasValueSatisfying(text -> assertThat(text).contains("a reduce in every job"));
        assertThat(SOLVER.objection(Shops.of("2+2", "1 2 3 4 5 6 7 | 3"))).isPresent();
        assertThat(SOLVER.objection(Shops.of("2+2", copies(17, "1 1 1 2 | 3")))).isPresent();
    }

    /** Sixteen fields of four bits fill a state to its sign bit, and 31 jobs the set of those that have begun. */
    @Test
    void takesTheMostThatItPromises() {
        Runs.assertProves(
                Runs.solve(SOLVER, Shops.of("4+1", copies(16, "2 2 2 2 | 3"))),
                Optional.of(Rational.of(16 * 2 + 3 * 16 * 17 / 2)),
                "16 jobs");
        Runs.assertProves(
                Runs.solve(SOLVER, Shops.of("1+1", copies(31, "2 | 3"))),
                Optional.of(Rational.of(31 * 2 + 3 * 31 * 32 / 2)),
                "31 jobs");
    }

    private static String[] copies(int count, String job) {
        return Collections.nCopies(count, job).toArray(String[]::new);
    }
}
