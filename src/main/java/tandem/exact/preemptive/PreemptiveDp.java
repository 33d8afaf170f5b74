package tandem.exact.preemptive;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import tandem.bound.lagrangian.TimeGrid;
import tandem.engine.MemoryBudget;
import tandem.heuristic.annealing.LocalSearch;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * Proves the preemptive optimum of a sum objective, for jobs that are released together on separate pools.
 *
 * <p>A dynamic program places whole jobs in the order in which their reduces start. Maps are never interrupted, and a
 * job's reduces may go ahead of those still pending. Dominance and a Lagrangian bound drop most states. It runs as a beam
 * search of growing width, so early passes find schedules, and the first that drops nothing else is the proof.
 *
 * <p>See models/preemptive-dp.md.
 */
public final class PreemptiveDp implements ShopSolver {
    private static final int MOST_JOBS = Long.SIZE;
    private static final int MOST_MACHINES = 16;
    private static final int MOST_TASKS = 500;
    /** A job's tasks are placed in one step, in each of these ways. */
    private static final int MOST_ASSIGNMENTS = 10_000;

    private static final int FIRST_WIDTH = 16;
    private static final int GROWTH = 4;
    /** A narrower pass says little about the optimum, and the prices have not settled before it. */
    private static final int TRUSTED_WIDTH = 1_000;

    /** A narrower pass takes less time than annealing. */
    private static final int STALLING_WIDTH = 256;

    private static final double ANNEALING_SHARE = 0.25;

    private static final int FIRST_STEPS = 100;
    /** About what a state takes, with a few pending jobs, apart from its clocks and floors. */
    private static final int BYTES_PER_STATE = 200;
    /** Memory holds this many layers: the ancestors, the last one, and the next before it is cut to its width. */
    private static final int LAYERS_HELD = 6;

    @Override
    public Support support() {
        return Support.CLASSICAL.sumsOnly().without(Feature.SHARED_MACHINES);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        if (!shop.preemptive()) {
            return Optional.of("needs a preemptive instance (--preemptive)");
        }
        if (shop.perJob(shop::release).distinct().count() > 1) {
            return Optional.of("needs all jobs to be released together (--batch releases them at 0)");
        }
        if (shop.jobs() > MOST_JOBS
                || shop.tasks() > MOST_TASKS
                || Math.max(shop.usefulMachines(Stage.MAP), shop.usefulMachines(Stage.REDUCE)) > MOST_MACHINES) {
            return Optional.of("takes at most 64 jobs, 500 tasks and 16 machines a stage");
        }
        if (IntStream.range(0, shop.jobs())
                .anyMatch(job ->
                        assignments(shop, job, Stage.MAP) * assignments(shop, job, Stage.REDUCE) > MOST_ASSIGNMENTS)) {
            return Optional.of("takes jobs whose tasks can be given machines in at most 10,000 ways");
        }
        return shop.costLimit(58);
    }

    private static double assignments(Shop shop, int job, Stage stage) {
        return Math.pow(shop.usefulMachines(stage), shop.tasks(job, stage));
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        QuickStart.offerBest(shop, run);
        if (!run.stopped()) {
            BatchJobs jobs = new BatchJobs(shop);
            long stateBytes = BYTES_PER_STATE + 4L * Long.BYTES * shop.resources();
            search(jobs, cells(jobs), run, MemoryBudget.EXACT_SEARCH.bytes() / stateBytes, () -> anneal(run));
        }
    }

    /**
     * The bound misses how unevenly a job's tasks pack, so a beam can fill up with states that all end badly, and a wide
     * pass below a poor schedule takes many times as long. One thread keeps the result the same on any number.
     */
    private static void anneal(ShopRun run) {
        if (!run.shop().singleTask()) {
            ShopRun part = run.part(ANNEALING_SHARE * run.run().secondsLeft(), 1);
            new LocalSearch(1).explore(part, new SplittableRandom(run.run().seed()), false);
        }
    }

    static PriceGrid cells(BatchJobs jobs) {
        return PriceGrid.of(jobs, TimeGrid.makespan(QuickStart.best(jobs.shop)) - jobs.shop.firstRelease());
    }

    /**
     * Widens the beam, with better prices each time, until the run stops or so many states no longer suffice.
     *
     * @param heuristic runs once, when a pass of some width has found no better schedule
     */
    static void search(BatchJobs jobs, PriceGrid cells, ShopRun run, long mostStates, Runnable heuristic) {
        PriceAscent ascent = new PriceAscent(jobs, cells);
        long widest = Math.max(1, mostStates / LAYERS_HELD);
        long nodes = 0;
        boolean stalled = false;
        for (long width = FIRST_WIDTH, steps = FIRST_STEPS; !run.stopped(); steps *= 2) {
            long before = run.upperCost();
            ascent.ascend(steps, run);
            BeamPass beam = new BeamPass(jobs, ascent.bounds(), run, Math.min(width, widest), mostStates / 2);
            beam.search();
            nodes += beam.expanded();
            run.run().detail("nodes", Rational.of(nodes));
            if (!run.stopped() && (beam.overflowed() || width >= widest)) {
                run.run().note("The preemptive search ran out of memory before it had a proof.");
                return;
            }
            if (!stalled && width >= STALLING_WIDTH && run.upperCost() == before) {
                stalled = true;
                heuristic.run();
            }
            // Once the schedule stops improving, a pass that falls just short of the proof is nearly all waste.
            width *= width >= TRUSTED_WIDTH && run.upperCost() == before ? GROWTH * GROWTH : GROWTH;
        }
    }
}
