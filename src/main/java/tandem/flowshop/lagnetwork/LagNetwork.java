package tandem.flowshop.lagnetwork;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import tandem.engine.MemoryBudget;
import tandem.engine.Parallel;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * Proves the optimum of a two-machine flow shop without releases, F2||ΣCj or F2||ΣwjCj.
 *
 * <p>It needs a sum objective, no preemption, and one release for all jobs. Stages may be empty. It is an anytime
 * method: the work of a proof grows exponentially with the jobs, while the bound takes time polynomial in the jobs, the
 * weights and the times.
 *
 * <ol>
 *   <li>Anneal an order of the jobs ({@link PermutationAnnealing}).
 *   <li>Price the jobs so that the shortest path through the nodes (waiting weight, lag) is long ({@link
 *       JobMultipliers}).
 *   <li>Keep the arcs that can beat the incumbent, split their nodes against repeated jobs, and search them by a dynamic program over sets of jobs ({@link
 *       NetworkDp}), first as a narrow beam and then ever wider ({@link IterativeWidening}).
 * </ol>
 *
 * <p>The network is that of Akkan and Karabati, "The two-machine flowshop total completion time problem: improved lower
 * bounds and a branch-and-bound algorithm", EJOR 159 (2004). Filtering its arcs follows Detienne, Sadykov and Tanaka,
 * "The two-machine flowshop total completion time problem: branch-and-bound algorithms based on network-flow
 * formulation", EJOR 252 (2016).
 *
 * <p>See models/flowshop-network.md.
 */
public final class LagNetwork implements ShopSolver {
    /** Releases must also be equal. */
    static final Support SUPPORT = Support.SUMS.with(Feature.RELEASES, Feature.WEIGHTS);

    private static final long FIRST_MOVES_PER_PAIR = 40;
    private static final long FIRST_MOVES_PER_JOB = 2_000;
    private static final long MOST_FIRST_MOVES = 10_000_000;
    /** Beyond this a proof is unlikely, and the schedule gets time or a thread of its own. */
    private static final int PROVABLE_JOBS = 300;

    private static final int FIRST_POLISHES = 6;

    @Override
    public Support support() {
        return SUPPORT;
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return classObjection(shop).or(() -> shop.equalWeights() ? Optional.empty() : WeightGrid.objection(shop));
    }

    static Optional<String> classObjection(Shop shop) {
        return shop.costLimit(60)
                .or(() -> IntStream.range(0, shop.jobs()).allMatch(j -> shop.release(j) == shop.release(0))
                        ? Optional.empty()
                        : Optional.of("needs equal releases (--batch sets them all to 0)"));
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        SequencingProblem jobs = new SequencingProblem(shop);
        BestOrder incumbent = firstIncumbent(jobs, run);
        if (WeightGrid.objection(shop).isPresent()) {
            polish(jobs, incumbent, Integer.MAX_VALUE);
        } else if (jobs.size() <= PROVABLE_JOBS) {
            prove(jobs, incumbent);
        } else if (run.run().threads() == 1) {
            polish(jobs, incumbent, FIRST_POLISHES);
            prove(jobs, incumbent);
        } else {
            BestOrder others = new BestOrder(
                    jobs, run.part(run.run().secondsLeft(), run.run().threads() - 1), incumbent.order());
            Parallel.all(
                    run.run(), List.of(() -> polish(jobs, incumbent, Integer.MAX_VALUE), () -> prove(jobs, others)));
        }
    }

    private static void prove(SequencingProblem jobs, BestOrder incumbent) {
        if (!incumbent.stopped()) {
            new IterativeWidening(jobs, incumbent, MemoryBudget.FLOW_SHOP.bytes()).run();
        }
        if (!incumbent.stopped()) {
            incumbent.run().note("The lag network ran out of memory before it could prove the optimum.");
            polish(jobs, incumbent, Integer.MAX_VALUE);
        }
    }

    private static void polish(SequencingProblem jobs, BestOrder incumbent, int rounds) {
        SplittableRandom random = new SplittableRandom(~incumbent.run().seed());
        new PermutationAnnealing(jobs, incumbent.order(), random).polish(rounds, incumbent);
    }

    /** Returns the best of what the run holds and a short annealing. */
    static BestOrder firstIncumbent(SequencingProblem jobs, ShopRun run) {
        run.start().ifPresent(run::offer);
        BestOrder incumbent = new BestOrder(jobs, run, PermutationAnnealing.firstOrder(jobs));
        run.best().map(jobs::order).ifPresent(incumbent::offer);
        incumbent.bound(0);
        long moves = Math.min(
                FIRST_MOVES_PER_JOB,
                Math.min(FIRST_MOVES_PER_PAIR * jobs.size(), MOST_FIRST_MOVES / (jobs.size() + 1)));
        new PermutationAnnealing(
                        jobs, incumbent.order(), new SplittableRandom(run.run().seed()))
                .cool(moves, incumbent);
        return incumbent;
    }
}
