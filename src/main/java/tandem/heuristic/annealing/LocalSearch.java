package tandem.heuristic.annealing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import tandem.bound.combinatorial.CheapBounds;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.engine.Parallel;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Rational;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * An anytime heuristic for every class and objective, with no guarantee.
 *
 * <p>It works in rounds, each four times as long as the last. A round anneals the order of whole jobs, and then the
 * order and the machines of single tasks. On a preemptive instance it does both again with preemption. It stops when
 * rounds that are long for the instance's size no longer improve it.
 *
 * <p>Deadlines, and the objectives that are flat for most moves, are annealed through a {@link Surrogate}.
 *
 * <p>For a sum objective, a {@link PricedSearch} comes first.
 *
 * <p>See models/local-search.md.
 */
public final class LocalSearch implements ShopSolver {
    private static final int GROWTH = 4;
    private static final int FIRST_STEPS_PER_TASK = 50;
    /** A round is long once it has this many steps per pair of a task and a job. */
    private static final int LONG_STEPS_PER_PAIR = 20;

    /** Taking a schedule up takes about this long, and so does building and verifying one. Neither can be cut short. */
    private static final double HAND_IN_SECONDS_PER_TASK = 1.5e-6;

    private final int patience;

    /** Makes a search that stops after so many long rounds in a row without an improvement. */
    public LocalSearch(int patience) {
        this.patience = patience;
    }

    @Override
    public Support support() {
        return Support.GENERAL;
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        QuickStart.offerBest(shop, run);
        CheapBounds.prove(shop, run);
        explore(run, new SplittableRandom(run.run().seed()), true);
    }

    /**
     * Improves the schedule that the run holds, on all its threads.
     *
     * @param priced whether a {@link PricedSearch} comes first
     */
    public void explore(ShopRun run, SplittableRandom seeds, boolean priced) {
        if (run.stopped() || !appliesTo(run.shop())) {
            return;
        }
        if (priced) {
            QuickStart.offerDispatched(run.shop(), run);
        }
        boolean pricing = priced && new LagrangianBound().appliesTo(run.shop());
        if (pricing && run.run().threads() > 1 && PricedSearch.outdoesAnnealing(run.shop())) {
            new PricedSearch(patience, seeds.split()).onAllThreads(run);
            pricing = false;
        }
        List<Runnable> workers = new ArrayList<>();
        for (int thread = 0; thread < run.run().threads(); thread++) {
            SplittableRandom random = seeds.split();
            boolean prices = pricing && thread == 0;
            workers.add(() -> {
                if (prices) {
                    new PricedSearch(patience, random).onOneThread(run);
                }
                anneal(run, random);
            });
        }
        Parallel.all(run.run(), workers);
    }

    /** Anneals on one thread. Other threads may improve the run's schedule meanwhile. */
    private void anneal(ShopRun whole, SplittableRandom random) {
        Shop shop = whole.shop();
        double handIn = HAND_IN_SECONDS_PER_TASK * shop.tasks();
        if (shop.tasks() == 0 || whole.run().secondsLeft() <= 2 * handIn) {
            return;
        }
        ShopRun run = whole.part(whole.run().secondsLeft() - handIn, 1);
        Rounds rounds = new Rounds(shop, random, run.best().orElseGet(() -> QuickStart.best(shop)));
        long longRound = (long) LONG_STEPS_PER_PAIR * shop.tasks() * shop.jobs();
        long steps = (long) FIRST_STEPS_PER_TASK * shop.tasks();
        for (int fruitless = 0;
                fruitless < patience && !run.stopped();
                steps = Math.min(GROWTH * steps, Long.MAX_VALUE / GROWTH / GROWTH)) {
            Optional<Rational> before = run.run().upperBound();
            double overrun = rounds.overrun();
            rounds.run(steps, run);
            boolean improved = !run.run().upperBound().equals(before) || rounds.overrun() < overrun;
            fruitless = steps >= longRound && !improved ? fruitless + 1 : 0;
        }
    }
}
