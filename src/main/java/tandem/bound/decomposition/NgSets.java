package tandem.bound.decomposition;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import tandem.shop.Sorting;

/** Chooses the jobs that a machine remembers at each tick: those that it is likeliest to serve both before and after. */
final class NgSets {
    /** A job is not worth remembering where the product of those two probabilities is below this. */
    private static final double UNLIKELY = 1e-3;

    private NgSets() {}

    /** Returns at most so many jobs for each tick, given the probability of each placement. */
    static int[][] of(Placements placements, double[] probabilities, int most) {
        int jobs = placements.shop.jobs();
        int lastTick = placements.lastTick;
        double[][] ended = new double[lastTick + 1][jobs];
        double[][] starting = new double[lastTick + 1][jobs];
        for (int each = 0; each < placements.occupying(); each++) {
            ended[placements.end[each]][placements.job[each]] += probabilities[each];
            starting[placements.start[each]][placements.job[each]] += probabilities[each];
        }
        for (int tick = 1; tick <= lastTick; tick++) {
            for (int job = 0; job < jobs; job++) {
                ended[tick][job] += ended[tick - 1][job];
                starting[lastTick - tick][job] += starting[lastTick - tick + 1][job];
            }
        }
        int[][] sets = new int[lastTick + 1][];
        Arrays.setAll(sets, tick -> likeliest(jobs, job -> ended[tick][job] * starting[tick][job], most));
        return sets;
    }

    private static int[] likeliest(int jobs, IntToDoubleFunction repeats, int most) {
        int[] likely = IntStream.range(0, jobs)
                .filter(job -> repeats.applyAsDouble(job) > UNLIKELY)
                .toArray();
        return Arrays.stream(Sorting.byDouble(likely.length, place -> -repeats.applyAsDouble(likely[place])))
                .limit(most)
                .map(place -> likely[place])
                .toArray();
    }
}
