package tandem.portfolio;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import tandem.bound.combinatorial.CheapBounds;
import tandem.bound.decomposition.DecompositionBound;
import tandem.exact.branch.BranchAndBound;
import tandem.exact.cpsat.CpSatSolver;
import tandem.exact.enumeration.BruteForce;
import tandem.exact.mapreduce.MapReduceDp;
import tandem.exact.preemptive.PreemptiveDp;
import tandem.flowshop.counts.FlowShopDp;
import tandem.flowshop.johnson.Johnson;
import tandem.flowshop.lagnetwork.LagNetwork;
import tandem.flowshop.releases.FlowShopSearch;
import tandem.heuristic.annealing.LocalSearch;
import tandem.heuristic.list.QuickStart;
import tandem.run.UnavailableException;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * The solver {@code exact}: the strongest method for each class, and always a schedule and a bound.
 *
 * <ol>
 *   <li>Take the best quick schedule and the cheap bounds.
 *   <li>If a method is made for this very class, give it the time.
 *   <li>Otherwise run local search, with its Lagrangian bound, briefly if a proof is within reach.
 *   <li>Give the rest to the general method for the objective, unless its model would be too large. For a largest
 *       cost with shuffles or dates, CP-SAT takes turns with a {@link TargetSearch}.
 *   <li>If that ends without a proof, go on improving the schedule.
 * </ol>
 */
public final class Portfolio implements ShopSolver {
    /** Enumerating this many tasks is quicker than setting any other method up. */
    private static final int ENUMERATED_TASKS = 8;

    /** Up to this many tasks the search tree is too small to repay cheap bounds, annealing, good prices or threads. */
    private static final int FEW_TASKS = 14;

    /** Up to this many distinct jobs the count DP is quick, but the lag network is quicker. */
    private static final int DISTINCT_JOBS = 22;

    /** Past this many jobs with releases, the flow shop search takes too long over its first prices. */
    private static final int RELEASED_JOBS = 200;

    /** Past this many jobs on unrelated machines a proof is rare, and the decomposition gives the better bound. */
    private static final int PROVEN_UNRELATED_JOBS = 32;

    /** The share of the time that the search for a schedule may take before a proof that is within reach. */
    private static final double SHARE_BEFORE_PROOF = 0.25;

    /** The preemptive search leaves some time, as the general bound is better on jobs of many tasks and on fine times. */
    private static final double PREEMPTIVE_SHARE = 0.9;

    /** The map-reduce DP leaves some time too, as the branch and bound starts from a higher bound. */
    private static final double MAP_REDUCE_SHARE = 0.95;

    private static final int PATIENCE_WITHOUT_PROOF = 3;
    private static final double FIRST_TURN_SECONDS = 1;
    private static final int TURN_GROWTH = 3;

    /** A method, under its name in the catalogue if it has one. */
    private record Step(String name, ShopSolver solver) {
        boolean appliesTo(Shop shop) {
            return solver.appliesTo(shop);
        }
    }

    private static final Step JOHNSON = new Step("johnson", new Johnson());
    private static final Step BRUTE_FORCE = new Step("brute-force", new BruteForce());
    private static final Step COUNTS = new Step("flowshop-dp", new FlowShopDp());
    private static final Step NETWORK = new Step("flowshop-network", new LagNetwork());
    private static final Step OVERTAKING = new Step("flowshop-search", new FlowShopSearch());
    private static final Step BRANCHING = new Step("branch-and-bound", new BranchAndBound());
    private static final Step QUICK_BRANCHING = new Step(BRANCHING.name(), BranchAndBound.withSketchedPrices());
    private static final Step MAP_REDUCE = new Step("mapreduce-dp", new MapReduceDp());
    private static final Step PREEMPTIVE = new Step("preemptive-dp", new PreemptiveDp());
    private static final Step TARGETS = new Step("target-search", new TargetSearch(true));
    private static final Step TARGET_BOUNDS = new Step(TARGETS.name(), new TargetSearch(false));
    private static final Step CP_SAT = new Step("cpsat", new CpSatSolver());

    @Override
    public Support support() {
        return Support.GENERAL;
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        QuickStart.offerBest(shop, run);
        Optional<Step> specialist = specialist(shop);
        if (specialist.isEmpty() && shop.tasks() <= FEW_TASKS) {
            take(QUICK_BRANCHING, run.part(SHARE_BEFORE_PROOF * run.run().secondsLeft(), 1));
        }
        CheapBounds.prove(shop, run);
        specialist.ifPresent(step -> take(step, run));
        // On many jobs of several tasks, local search finds better schedules than a narrow beam.
        if (shop.singleTask() || withinReach(shop)) {
            take(PREEMPTIVE, turn(run, PREEMPTIVE_SHARE * run.run().secondsLeft()));
        }
        if (MapReduceDp.suits(shop)) {
            take(MAP_REDUCE, turn(run, MAP_REDUCE_SHARE * run.run().secondsLeft()));
        }
        SplittableRandom seeds = new SplittableRandom(run.run().seed());
        Optional<Step> prover = Stream.of(BRANCHING, CP_SAT)
                .filter(step -> !run.stopped() && step.appliesTo(shop))
                .findFirst();
        if (prover.isPresent() && withinReach(shop)) {
            prepare(prover.get(), run, seeds);
        } else {
            new LocalSearch(PATIENCE_WITHOUT_PROOF).explore(run, seeds, true);
        }
        if (TARGET_BOUNDS.appliesTo(shop) && !Support.CLASSICAL.covers(shop)) {
            takeTurns(run, seeds);
        }
        prover.ifPresent(step -> take(step, run));
        take(BRUTE_FORCE, run);
        if (!run.stopped() && prover.isEmpty() && !shop.costsFit(60)) {
            run.run()
                    .note(
                            "No exact method applies: horizon × total weight is above 2^60. Round the times or weights to fewer digits.");
        }
        new LocalSearch(shop.tasks() <= ENUMERATED_TASKS ? 1 : Integer.MAX_VALUE).explore(run, seeds, false);
    }

    /** Finds a schedule for a proof to start from. The branch and bound computes the Lagrangian bound itself. */
    private static void prepare(Step prover, ShopRun run, SplittableRandom seeds) {
        Shop shop = run.shop();
        boolean priced = !prover.equals(BRANCHING)
                || (shop.jobs() > PROVEN_UNRELATED_JOBS && new DecompositionBound().appliesTo(shop));
        if (priced || !BranchAndBound.findsItsOwnStart(shop)) {
            new LocalSearch(1).explore(turn(run, SHARE_BEFORE_PROOF * run.run().secondsLeft()), seeds, priced);
        }
    }

    /** CP-SAT and the targets each settle at once what the other does not in a minute, and nothing tells which. */
    private static void takeTurns(ShopRun run, SplittableRandom seeds) {
        double seconds = FIRST_TURN_SECONDS;
        if (withinReach(run.shop())) {
            take(CP_SAT, turn(run, seconds / 2));
        }
        take(TARGET_BOUNDS, turn(run, run.run().secondsLeft() * SHARE_BEFORE_PROOF));
        for (int patience = 2;
                withinReach(run.shop()) && seconds < run.run().secondsLeft();
                patience++, seconds *= TURN_GROWTH) {
            new LocalSearch(patience).explore(turn(run, seconds), seeds, false);
            take(TARGETS, turn(run, seconds));
            take(CP_SAT, turn(run, seconds));
        }
    }

    private static ShopRun turn(ShopRun run, double seconds) {
        return run.part(seconds, run.run().threads());
    }

    private static Optional<Step> specialist(Shop shop) {
        if (JOHNSON.appliesTo(shop)) {
            return Optional.of(JOHNSON);
        }
        if (shop.tasks() <= ENUMERATED_TASKS && BRUTE_FORCE.appliesTo(shop)) {
            return Optional.of(BRUTE_FORCE);
        }
        boolean network = NETWORK.appliesTo(shop);
        if ((!network || shop.jobs() > DISTINCT_JOBS || shop.jobs() <= DISTINCT_JOBS / 2) && FlowShopDp.isQuick(shop)) {
            return Optional.of(COUNTS);
        }
        if (network) {
            return Optional.of(NETWORK);
        }
        return Optional.of(OVERTAKING).filter(step -> shop.jobs() <= RELEASED_JOBS && step.appliesTo(shop));
    }

    /** Returns whether a proof is likely enough to be worth most of the time. */
    private static boolean withinReach(Shop shop) {
        if (!shop.costFunction().isSum()) {
            return shop.tasks() <= (shop.preemptive() ? 120 : 500);
        }
        return shop.tasks() <= (shop.preemptive() ? 60 : 130);
    }

    private static void take(Step step, ShopRun run) {
        if (!run.stopped() && step.appliesTo(run.shop())) {
            run.run().detail("method", step.name());
            try {
                step.solver().solve(run.shop(), run);
            } catch (UnavailableException e) {
                run.run().note(step.name() + " was left out: " + e.getMessage());
            }
        }
    }
}
