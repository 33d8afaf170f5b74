package tandem.cloud.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tandem.cloud.Clouds;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Fleet;
import tandem.cloud.cost.Market;
import tandem.cloud.search.ExhaustiveSearch;
import tandem.cloud.search.FleetQuery;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.solver.Run;
import tandem.testing.Runs;

/**
 * Asks for each fleet of the frontier with its own makespan and cost as the caps. No cutoff is tighter, so any bound that
 * is too high at that fleet loses it.
 */
class TightCapsTest {
    @Test
    void everyFleetOfTheFrontierIsFoundUnderItsOwnFigures() {
        long mixed = 0;
        for (int seed = 0; seed < 80 * Runs.SCALE; seed++) {
            Random random = new Random(new SplittableRandom(-1 - seed).nextLong());
            int types = 2 + random.nextInt(3);
            Cloud plain = Clouds.randomCloud(random, types, 2 * types);
            Cloud cloud = random.nextBoolean() ? Clouds.withRandomTerms(random, plain) : plain;
            CloudJob job = Clouds.randomJob(random, "j", 4 + random.nextInt(48 / types));
            CloudInstance instance = Clouds.instance(cloud, job);
            CostModel request = new CostModel(new Market(cloud), job);
            mixed += Clouds.inRun(instance, Runs.SETTINGS, run -> judge(request, instance, run)).stream()
                    .filter(fleet -> fleet.plan().vms().size() > 1)
                    .count();
        }
        assertThat(mixed).isGreaterThan(40);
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
            for (FleetQuery query :
                    List.of(FleetQuery.cheapest(request, deadline, budget), FleetQuery.fastest(request, budget))) {
                assertThat(search.search(query, run)).isTrue();
                assertThat(query.best().map(Fleet::makespan)).as("%s", instance).isEqualTo(deadline);
            }
        }
        return frontier;
    }
}
