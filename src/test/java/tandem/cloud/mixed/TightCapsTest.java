package tandem.cloud.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tandem.cloud.Clouds;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Fleet;
import tandem.cloud.cost.Market;
import tandem.cloud.search.ExhaustiveSearch;
import tandem.cloud.search.FleetQuery;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.Rational;
import tandem.problem.VmType;
import tandem.solver.Run;
import tandem.testing.Runs;

/**
 * Asks for each fleet of the frontier with its own makespan and cost as the caps. No cutoff is tighter, so any bound that
 * is too high at that fleet loses it.
 */
class TightCapsTest {
    @Test
    void everyFleetOfTheFrontierIsFoundAmongAnyTypes() {
        assertFinds(60, random -> {
            int types = 2 + random.nextInt(3);
            Cloud plain = Clouds.randomCloud(random, types, 2 * types);
            return Clouds.instance(
                    random.nextBoolean() ? Clouds.withRandomTerms(random, plain) : plain,
                    Clouds.randomJob(random, "j", 4 + random.nextInt(48 / types)));
        });
    }

    @Test
    void everyFleetOfTheFrontierIsFoundAmongCloseRivals() {
        assertFinds(60, TightCapsTest::closeRivals);
    }

    /**
     * Draws types of nearly one price a slot, so that many fleets reach the same slots. Their speeds are equal, or else the
     * faster have less bandwidth, so that their order changes with the number of tasks.
     */
    static CloudInstance closeRivals(Random random) {
        boolean crossing = random.nextBoolean();
        List<VmType> types = new ArrayList<>();
        for (int count = 4 + random.nextInt(3); types.size() < count; ) {
            int slots = 2 + random.nextInt(6);
            int speed = crossing ? random.nextInt(3) : 0;
            String price = (20 * slots + random.nextInt(6)) + "/100";
            VmType type = Clouds.type("t" + types.size(), slots, 4 + speed, 32 - 8 * speed, price);
            types.add(random.nextInt(4) > 0 ? Clouds.withQuota(type, 1 + random.nextInt(2)) : type);
        }
        int maps = 12 + random.nextInt(10);
        return Clouds.instance(
                Clouds.cloud(types, "" + random.nextInt(8), random.nextInt(3) + "/2", "0", Cloud.Transfer.TOTAL),
                Clouds.job("j", 20 + random.nextInt(60), random.nextInt(40), 50L * maps, 30L * maps, maps));
    }

    private static void assertFinds(int seeds, Function<Random, CloudInstance> draw) {
        long mixed = 0;
        for (int seed = 0; seed < seeds * Runs.SCALE; seed++) {
            CloudInstance instance = draw.apply(new Random(new SplittableRandom(-1 - seed).nextLong()));
            CostModel request =
                    new CostModel(new Market(instance.cloud()), instance.jobs().get(0));
            mixed += Clouds.inRun(instance, Runs.SETTINGS, run -> judge(request, instance, run)).stream()
                    .filter(fleet -> fleet.plan().vms().size() > 1)
                    .count();
        }
        assertThat(mixed).isGreaterThan(seeds / 2);
    }

    private static List<Fleet> judge(CostModel request, CloudInstance instance, Run run) {
        List<Fleet> frontier = new ExhaustiveSearch(request).frontier(run).points();
        PairingTree pairings = PairingTree.of(request, run).orElseThrow();
        MixedSearch search = new MixedSearch(request);
        for (Fleet fleet : frontier) {
            Optional<Rational> deadline = Optional.of(fleet.makespan());
            Optional<Rational> budget = Optional.of(fleet.cost());
            double charge = pairings.leastCharge(FleetQuery.cheapest(request, deadline, Optional.empty()), run);
            assertThat(request.market().costBound(charge)).as("%s", instance).isLessThanOrEqualTo(fleet.cost());
            for (FleetQuery query : List.of(
                    FleetQuery.cheapest(request, deadline, budget),
                    FleetQuery.cheapest(request, deadline, Optional.empty()),
                    FleetQuery.fastest(request, budget))) {
                assertThat(search.search(query, run)).isTrue();
                assertThat(query.best().map(Fleet::makespan)).as("%s", instance).isEqualTo(deadline);
                assertThat(query.best().map(Fleet::cost)).as("%s", instance).isEqualTo(budget);
            }
        }
        return frontier;
    }
}
