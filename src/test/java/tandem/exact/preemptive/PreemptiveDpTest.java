package tandem.exact.preemptive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.exact.PoorStart;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;
import tandem.testing.BatchShops;
import tandem.testing.ForwardingRun;
import tandem.testing.Reference;
import tandem.testing.Runs;
import tandem.testing.Shops;

class PreemptiveDpTest {
    private static final long AMPLE = 1 << 22;

    /** Returns a grid over the same time with at most about so many cells. */
    static PriceGrid atMost(int count, PriceGrid fine) {
        int factor = (fine.count() - 1) / count + 1;
        return new PriceGrid(fine.step() * factor, fine.count() / factor + 1, fine.ceiling(), fine.money());
    }

    /** Returns a grid of one tick, on which the bounds say little and the rules do the work. */
    private static PriceGrid unpriced(PriceGrid fine) {
        return new PriceGrid(1, 1, fine.ceiling(), fine.money());
    }

    /** Searches from a poor schedule, or else from nothing but a false incumbent. */
    private static Solution search(
            SchedulingInstance instance, UnaryOperator<PriceGrid> grid, Optional<Rational> incumbent, long mostStates) {
        Shop shop = Shop.of(instance);
        Solver solver = (given, run) -> {
            if (incumbent.isEmpty()) {
                new ShopRun(shop, run).offer(PoorStart.of(shop));
            }
            BatchJobs jobs = new BatchJobs(shop);
            PreemptiveDp.search(
                    jobs,
                    grid.apply(PreemptiveDp.cells(jobs)),
                    new ShopRun(
                            shop,
                            incumbent
                                    .map(value -> ForwardingRun.withFalseIncumbent(run, value))
                                    .orElse(run)),
                    mostStates,
                    () -> {});
        };
        return Runs.solve(solver, instance);
    }

    private static void assertFinds(SchedulingInstance instance, Rational optimum) {
        Optional<Rational> tight = Optional.of(optimum.plus(Shop.of(instance).costUnit()));
        for (Solution solution : List.of(
                search(instance, UnaryOperator.identity(), tight, AMPLE),
                search(instance, cells -> atMost(12, cells), tight, AMPLE),
                search(instance, PreemptiveDpTest::unpriced, Optional.empty(), AMPLE))) {
            Runs.assertProves(solution, Optional.of(optimum), instance);
        }
    }

    @Test
    @Tag("sweep")
    void agreesWithBruteForce() {
        int gains = 0;
        int cases = Runs.share(200) * Runs.SCALE;
        for (int seed = 0; seed < cases; seed++) {
            SchedulingInstance instance = BatchShops.of(seed, 6 + seed % 3);
            Rational optimum = Runs.optimum(instance);
            assertFinds(instance, optimum);
            gains += optimum.isBelow(Runs.optimum(instance.withPreemptive(false))) ? 1 : 0;
        }
        assertThat(gains).as("instances on which preemption gains").isGreaterThan(cases / 25);
    }

    @Test
    @Tag("sweep")
    void agreesWithTheOptimaThatCpSatProved() {
        List<Reference.Case<SchedulingInstance>> cases = Reference.preemptive();
        cases.subList(Runs.WHOLE_SWEEPS ? 0 : cases.size() - 6, cases.size())
                .forEach(each -> assertFinds(each.instance(), each.value("optimum")));
    }

    @Test
    @Tag("slow")
    void agreesWithCpSatOnFreshInstances() {
        for (int seed = 0; seed < 20 * Runs.SCALE; seed++) {
            SchedulingInstance instance = BatchShops.of(-1 - seed, 11);
            Solution judge = Runs.solve("cpsat", instance);
            assertThat(judge.status()).isEqualTo(Status.OPTIMAL);
            assertFinds(instance, judge.objective().orElseThrow());
        }
    }

    @Test
    void nestsInterruptions() {
        SchedulingInstance instance =
                Shops.of("1+1", "1 | 60", "10 | 30 *2", "15 | 2 *2").withPreemptive(true);
        // The third job interrupts the second, which has interrupted the first.
        assertFinds(instance, Rational.of(93 + 2 * 43 + 2 * 28));
    }

    @Test
    void theLargestGainsInTheManualAreTrue() throws IOException {
        List<MatchResult> rows = Pattern.compile("(?m)^\\| (\\d\\+\\d) \\| `(.+)` \\| (\\d+) \\| (\\d+) \\|")
                .matcher(Files.readString(Path.of("docs", "preemption.md")))
                .results()
                .toList();
        assertThat(rows).hasSize(4);
        for (MatchResult row : rows) {
            SchedulingInstance instance =
                    Shops.of(row.group(1), row.group(2).replace("\\", "").split("`, `"));
            assertThat(Runs.value("exact", instance)).isEqualTo(Rational.parse(row.group(3)));
            assertThat(Runs.value("preemptive-dp", instance.withPreemptive(true)))
                    .isEqualTo(Rational.parse(row.group(4)));
        }
    }

    private static SchedulingInstance mapReduce(int jobs) {
        Instance instance = Tandem.generate(
                "mapreduce",
                Map.of("jobs", "" + jobs, "machines", "3+2", "maps", "3", "reduces", "2", "times", "1..20"));
        return ((SchedulingInstance) instance).withPreemptive(true);
    }

    @Test
    void doesTheSameOnAnyNumberOfThreads() {
        Solution one = Runner.solve("dp", new PreemptiveDp(), mapReduce(6), Runs.SETTINGS.withThreads(1));
        Solution five = Runner.solve("dp", new PreemptiveDp(), mapReduce(6), Runs.SETTINGS.withThreads(5));
        assertThat(one.status()).isEqualTo(Status.OPTIMAL);
        assertThat(five.answer()).isEqualTo(one.answer());
        assertThat(five.details()).isEqualTo(one.details());
    }

    @Test
    void annealsWhereNarrowPassesFindNothing() {
        SchedulingInstance instance = Shops.of(
                        "3+2",
                        "81 5 61 | 17 92",
                        "14 47 31 | 54 80",
                        "37 46 20 | 50 36",
                        "49 91 16 | 65 82",
                        "62 27 12 | 78 23",
                        "15 53 77 | 82 87")
                .withPreemptive(true);
        // The passes alone stay at 1554 until they are 16,000 wide.
        AtomicBoolean found = new AtomicBoolean();
        Settings untilBetter = Runs.SETTINGS
                .withListener(progress -> found.set(
                        progress.objective().filter(Rational.of(1554)::isAbove).isPresent()))
                .withCancellation(found::get);
        Solution solution = Runner.solve("dp", new PreemptiveDp(), instance, untilBetter);
        assertThat(solution.objective().orElseThrow()).isLessThan(Rational.of(1554));
        assertThat((Rational) solution.details().get("nodes")).isLessThan(Rational.of(2_000));
    }

    @Test
    void provesNothingFalseWhenMemoryRunsOut() {
        SchedulingInstance instance = mapReduce(5);
        Rational optimum = Runs.value("preemptive-dp", instance);
        for (long states : List.of(1, 6, 40, 200)) {
            Solution solution = search(instance, PreemptiveDpTest::unpriced, Optional.empty(), states);
            assertThat(solution.status()).isEqualTo(Status.FEASIBLE);
            assertThat(solution.lowerBound().orElseThrow()).isLessThanOrEqualTo(optimum);
            assertThat(solution.notes()).anyMatch(note -> note.contains("memory"));
        }
    }

    @Test
    void provesInstancesWithHugeNumbers() {
        SchedulingInstance instance = Shops.of(
                        "2+1", "1.000001 | 400.7 *1.000003", "90 70 | 3.5 *7", "60.25 | 11 0.000001 *2", "| 500")
                .withPreemptive(true);
        Runs.assertProves(Runs.solve("preemptive-dp", instance), Optional.of(Runs.optimum(instance)), instance);
    }

    @Test
    void takesAsManyJobsAsASetHolds() {
        SchedulingInstance instance =
                Shops.of("1+1", Collections.nCopies(64, "2 | 1").toArray(String[]::new));
        assertThat(Runs.value("preemptive-dp", instance.withPreemptive(true))).isEqualTo(Rational.of(64 * 65 + 64));
    }

    @Test
    void refusesWhatItsRulesDoNotCover() {
        Map<SchedulingInstance, String> refusals = Map.of(
                Shops.of("1+1", "1 | 2", "1 | 2 @1"), "released together",
                Shops.of("2", "1 | 2"), "separate",
                Shops.of("1+1", "1 | 2 ~1"), "shuffles",
                Shops.of("1+1", "1 | 2 !9"), "deadlines",
                Shops.of("4+4", "1 2 3 4 | 1 2 3 4"), "10,000 ways",
                Shops.of("1+1", Collections.nCopies(65, "1 | 1").toArray(String[]::new)), "64 jobs");
        refusals.forEach((instance, reason) -> assertThat(new PreemptiveDp()
                        .objection(instance.withPreemptive(true))
                        .orElseThrow())
                .contains(reason));
        assertThat(new PreemptiveDp().objection(Shops.of("1+1", "1 | 2")).orElseThrow())
                .contains("preemptive");
    }

    @Test
    void isWhatExactRuns() {
        Solution solution = Runs.solve("exact", mapReduce(4));
        assertThat(solution.status()).isEqualTo(Status.OPTIMAL);
        assertThat(solution.details()).containsEntry("method", "preemptive-dp");
    }
}
