package tandem.flowshop.lagnetwork;

import tandem.flowshop.band.NetworkRelaxation;
import tandem.shop.ShopRun;
import tandem.testing.PruningContract;

class NetworkPruningTest extends PruningContract {
    private static final long BYTES = 40L << 20;

    @Override
    protected Known known(long seed) {
        return FlowShops.known(seed);
    }

    /** A single pass that gives nothing up, since the widening anneals between its passes. It runs on a coarse grid that was filtered and refined, and mostly split. */
    @Override
    protected void search(ShopRun run) {
        SequencingProblem jobs = new SequencingProblem(run.shop());
        BestOrder incumbent =
                new BestOrder(jobs, run, jobs.sortedBy(type -> (double) (-jobs.map(type) - jobs.reduce(type))));
        NetworkRelaxation relaxation = new NetworkRelaxation(
                new WeightGrid(jobs, 1 + jobs.longestLag() / 5),
                jobs.counts(),
                new long[jobs.types()],
                jobs.typicalCost(),
                incumbent,
                jobs.scale(),
                BYTES);
        relaxation.tighten();
        relaxation.filter();
        relaxation.refine(new WeightGrid(jobs, 1 + jobs.longestLag() / 37));
        relaxation.tighten();
        relaxation.part(Integer.MAX_VALUE).ifPresent(part -> {
            for (int split = 0; split < jobs.size() % 4; split++) {
                part.split(1_000_000);
            }
            NetworkDp.search(jobs, part, incumbent, 1_000_000, BYTES);
        });
    }
}
