package tandem.flowshop.lagnetwork;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import tandem.engine.MemoryBudget;
import tandem.flowshop.band.NetworkRelaxation;
import tandem.flowshop.diagram.Diagram;
import tandem.flowshop.diagram.MultiplierPool;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.ShopRun;

/**
 * The job prices with which the lag network proves an optimum, kept for a certificate. They are in units of cost, one
 * for each type of equal jobs that have work, in the order of the types' first jobs.
 *
 * @param lagUnit the ticks to which lags are rounded down
 * @param root the prices for whole orders
 * @param refits the prices that the search fitted on its way
 */
public record NetworkMultipliers(long lagUnit, double[] root, List<Refit> refits) {
    /** Prices that were fitted to the prefixes of so many jobs. */
    public record Refit(int depth, double[] prices) {}

    /** Beyond this a search gains too little on the root to be worth recording. */
    private static final int SEARCHED_JOBS = 200;

    /** The checker measures the network again for each set of prices, which costs it far more than it does the search. */
    private static final MultiplierPool.Effort EFFORT = new MultiplierPool.Effort(8, 400);

    /** An arc, and its share of the distances of the old and the new sets at four arcs a node. */
    private static final int BYTES_PER_ARC = Diagram.BYTES_PER_ARC + 2 * EFFORT.mostSets() * Long.BYTES / 4;

    public static boolean applies(Shop shop) {
        return new LagNetworkBound().appliesTo(shop);
    }

    /** Prices the network, and searches it once for an order that beats the run's best. */
    public static NetworkMultipliers find(ShopRun run) {
        SequencingProblem jobs = new SequencingProblem(run.shop());
        BestOrder incumbent = LagNetwork.firstIncumbent(jobs, run);
        long bytes = MemoryBudget.FLOW_SHOP.bytes();
        NetworkRelaxation relaxation = JobMultipliers.fitted(jobs, incumbent, bytes * 2 / 5);
        Function<long[], double[]> inCost = inCost(run.shop(), jobs);
        List<Refit> refits = new ArrayList<>();
        if (jobs.size() <= SEARCHED_JOBS && !incumbent.stopped()) {
            relaxation.tighten();
            ObjIntConsumer<List<long[]>> record =
                    (fitted, depth) -> fitted.forEach(prices -> refits.add(new Refit(depth, inCost.apply(prices))));
            relaxation
                    .part((int) (bytes / 5 / BYTES_PER_ARC))
                    .ifPresent(part -> new NetworkDp(jobs, part, incumbent, EFFORT, record)
                            .run(Integer.MAX_VALUE / 2, bytes * 2 / 5));
        }
        return new NetworkMultipliers(relaxation.band().grid().unit(), inCost.apply(relaxation.price()), refits);
    }

    private static Function<long[], double[]> inCost(Shop shop, SequencingProblem jobs) {
        Map<List<Long>, Integer> types = new HashMap<>();
        for (int type = 0; type < jobs.types(); type++) {
            types.put(List.of(jobs.map(type), jobs.reduce(type), jobs.weight(type)), type);
        }
        int[] byFirstJob = IntStream.range(0, shop.jobs())
                .map(job -> types.getOrDefault(
                        List.of(shop.volume(job, Stage.MAP), shop.volume(job, Stage.REDUCE), shop.weight(job)), -1))
                .filter(type -> type >= 0)
                .distinct()
                .toArray();
        return prices -> IntStream.of(byFirstJob)
                .mapToDouble(
                        type -> Math.scalb((double) prices[type], -jobs.scale().shift()))
                .toArray();
    }
}
