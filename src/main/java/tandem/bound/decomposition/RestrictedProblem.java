package tandem.bound.decomposition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tandem.engine.FixedPoint;
import tandem.problem.Stage;
import tandem.shop.CostFunction;
import tandem.shop.Shop;

/**
 * The placements whose reduced cost at some prices of machine time is within a margin. A schedule that uses any other
 * costs more than the prices' own bound plus that margin.
 */
final class RestrictedProblem {
    /** Gives the price of a resource's time from a tick to the next, in units of cost. */
    interface Prices {
        double at(int resource, long tick);
    }

    /** A job has two placements, and each is shared with a machine. */
    private static final int SHARES = 4;

    /** By machine, with multipliers from which to start. */
    final List<Placements> machines;

    private final FixedPoint unit;
    private final long ofOthers;
    private final long ofEmptyJobs;

    /**
     * Restricts a shop.
     *
     * @param lastTick how many ticks from the first release to model; it must reach the last release
     * @param margin in units of cost
     */
    RestrictedProblem(Shop shop, Prices prices, int lastTick, double margin) {
        CostFunction costs = shop.costFunction();
        long origin = shop.firstRelease();
        long most = shop.perJob(job -> costs.ofJob(job, origin + lastTick)).sum() + (long) costs.typicalDelay() + 1;
        FixedPoint lengths = FixedPoint.upTo(most);
        unit = lengths;
        ofEmptyJobs = shop.perJob(job -> shop.volume(job) == 0 ? costs.ofJob(job, shop.release(job)) : 0)
                .sum();
        List<Placements> all = new ArrayList<>();
        long worth = 0;
        for (Stage stage : Stage.values()) {
            for (int machine = 0; machine < shop.usefulMachines(stage); machine++) {
                long[] upTo = new long[lastTick + 1];
                for (int tick = 0; tick < lastTick; tick++) {
                    double price = length(prices.at(shop.resource(stage, machine), origin + tick));
                    upTo[tick + 1] = upTo[tick] + Math.max(0, FixedPoint.clampPrice(price));
                }
                Placements placements =
                        Placements.all(shop, stage, machine, lastTick, cost -> lengths.length(Math.min(most, cost)));
                Arrays.setAll(placements.multiplier, each -> upTo[placements.end[each]] - upTo[placements.start[each]]);
                all.add(placements);
                worth += upTo[lastTick];
            }
        }
        JobSubproblems jobs = new JobSubproblems(all);
        long mostRegret = Math.max(0, FixedPoint.clampPrice(length(margin)));
        ofOthers = jobs.solve(Softmin.EXACT) - worth + mostRegret + 1;
        machines = all.stream()
                .map(placements -> placements.filter(each -> jobs.regret(placements, each) <= mostRegret))
                .toList();
        for (Placements placements : machines) {
            for (int each = 0; each < placements.occupying(); each++) {
                placements.multiplier[each] -= jobs.regret(placements, each) / SHARES;
            }
        }
    }

    /** Returns about how long a cost is. */
    double length(double cost) {
        return Math.scalb(cost, unit.shift());
    }

    /** Returns the bound on the whole shop that follows from a length that no schedule of these placements is below. */
    long bound(long length) {
        return ofEmptyJobs + unit.cost(Math.min(length, ofOthers));
    }
}
