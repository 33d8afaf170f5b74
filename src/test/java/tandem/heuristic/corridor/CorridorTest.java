package tandem.heuristic.corridor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.bound.lagrangian.PriceCurves;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Verdict;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.testing.RandomShops;
import tandem.testing.RandomShops.Shape;
import tandem.testing.Runs;
import tandem.verify.Verifier;

class CorridorTest {
    /** Runs something once the prices are known, and returns the best value of the run. */
    private static Rational priced(SchedulingInstance instance, BiConsumer<ShopRun, PriceCurves> work) {
        return Runs.value(instance, run -> work.accept(run, LagrangianBound.boundAndSchedule(run.shop(), run)));
    }

    private static CorridorBeam.Outcome search(SchedulingInstance instance, int width) {
        List<CorridorBeam.Outcome> found = new ArrayList<>();
        priced(
                instance,
                (run, prices) -> new CorridorBeam(new Corridor(QuickStart.best(run.shop()), prices), width, 0)
                        .search(() -> false)
                        .ifPresent(found::add));
        return found.get(0);
    }

    private static Rational verifiedValue(SchedulingInstance instance, CorridorBeam.Outcome outcome) {
        Verdict verdict = Verifier.check(instance, outcome.best().toSchedule());
        assertThat(verdict.violations()).as("%s", instance).isEmpty();
        return verdict.objective().orElseThrow();
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(names = {"FLOW_SHOP", "FLEXIBLE", "UNRELATED"})
    void anUncutSearchOfSingleTasksWithoutReleasesFindsTheOptimum(Shape shape) {
        for (long seed = 0; seed < Runs.share(150 * Runs.SCALE); seed++) {
            SchedulingInstance instance = RandomShops.of(seed, shape, 4, false, seed % 2 == 0);
            CorridorBeam.Outcome outcome = search(instance, 100_000);
            assertThat(outcome.exact()).isTrue();
            assertThat(verifiedValue(instance, outcome)).as("%s", instance).isEqualTo(Runs.optimum(instance));
        }
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = ".*SHARED")
    void aNarrowSearchOfManyJobsIsValidAndSaysThatItWasCut(Shape shape) {
        for (long seed = 0; seed < Runs.share(2 * Runs.SCALE); seed++) {
            SchedulingInstance instance = RandomShops.of(seed, shape, 70, seed % 2 == 0, seed % 4 < 1);
            CorridorBeam.Outcome outcome = search(instance, 3);
            assertThat(outcome.exact()).isFalse();
            assertThat(verifiedValue(instance, outcome))
                    .isEqualTo(outcome.best().cost().times(Shop.of(instance).costUnit()));
        }
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(names = {"FLEXIBLE", "UNRELATED"})
    void thePricesLeadACutSearchToTheOptimumNearlyAlways(Shape shape) {
        int missed = 0;
        int startMissed = 0;
        for (long seed = 0; seed < Runs.share(30); seed++) {
            SchedulingInstance instance = RandomShops.of(seed, shape, 12, false, seed % 2 == 0);
            Rational optimum = Runs.value("branch-and-bound", instance);
            Shop shop = Shop.of(instance);
            missed += verifiedValue(instance, search(instance, 64)).equals(optimum) ? 0 : 1;
            startMissed += QuickStart.best(shop).cost().times(shop.costUnit()).equals(optimum) ? 0 : 1;
        }
        assertThat(startMissed).isGreaterThan(Runs.share(15));
        assertThat(missed).isLessThanOrEqualTo(Runs.share(3));
    }

    @Test
    void aStoppedSearchReturnsNothing() {
        priced(
                RandomShops.of(1, Shape.FLEXIBLE, 5, false, false),
                (run, prices) -> assertThat(new CorridorBeam(new Corridor(QuickStart.best(run.shop()), prices), 8, 0)
                                .search(() -> true))
                        .isEmpty());
    }
}
