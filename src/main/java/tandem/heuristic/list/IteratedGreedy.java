package tandem.heuristic.list;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.heuristic.list.JobSequence.OrderCost;
import tandem.problem.Rational;
import tandem.shop.ListScheduler;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;

/**
 * Iterated greedy on the order of the jobs, from {@link Neh}. An iteration takes some jobs out at random, puts each back
 * at its best place, and then moves single jobs until no move helps. A worse order is kept with a chance that a constant
 * temperature sets. It has no guarantee.
 *
 * <p>Ruiz and Stützle, "A simple and effective iterated greedy algorithm for the permutation flowshop scheduling
 * problem" (2007).
 *
 * @param destroyed how many jobs an iteration takes out
 * @param temperature in tenths of the {@linkplain tandem.shop.CostFunction#typicalDelay cost of a typical delay}
 * @param iterations how many to make, if time allows
 */
public record IteratedGreedy(int destroyed, double temperature, int iterations) implements ShopSolver {
    @Override
    public Support support() {
        return Support.GENERAL;
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return shop.costLimit(60);
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        Neh.build(shop, run).ifPresent(sequence -> improve(sequence, run));
    }

    private void improve(JobSequence sequence, ShopRun run) {
        Shop shop = run.shop();
        Random random = new Random(run.run().seed());
        double heat = temperature / 10 * shop.costFunction().typicalDelay();
        OrderCost best = sequence.score();
        OrderCost current = OrderCost.WORST;
        int[] kept = sequence.jobs();
        int done = 0;
        for (; done < iterations && !run.stopped(); done++) {
            if (done > 0) {
                sequence.set(kept);
                List<Integer> removed = shuffledJobs(shop, random).subList(0, Math.min(destroyed, shop.jobs()));
                removed.forEach(sequence::remove);
                removed.forEach(sequence::insert);
            }
            descend(sequence, random, run);
            if (sequence.score().minus(best) < 0) {
                best = sequence.score();
                run.offer(ListScheduler.schedule(shop, sequence.jobs()));
            }
            if ((double) sequence.score().minus(current) <= -heat * StrictMath.log(1 - random.nextDouble())) {
                current = sequence.score();
                kept = sequence.jobs();
            }
        }
        run.run().detail("iterations", Rational.of(done));
    }

    /** Moves each job in turn to its best place, until a whole pass gains nothing. */
    private static void descend(JobSequence sequence, Random random, ShopRun run) {
        OrderCost before;
        do {
            before = sequence.score();
            for (int job : shuffledJobs(run.shop(), random)) {
                if (!run.stopped()) {
                    sequence.remove(job);
                    sequence.insert(job);
                }
            }
        } while (sequence.score().minus(before) < 0);
    }

    private static List<Integer> shuffledJobs(Shop shop, Random random) {
        List<Integer> jobs = IntStream.range(0, shop.jobs()).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(jobs, random);
        return jobs;
    }
}
