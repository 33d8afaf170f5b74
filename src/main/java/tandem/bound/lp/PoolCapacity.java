package tandem.bound.lp;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Sorting;

/**
 * The rows of the {@link MidpointRelaxation} for one pool of m machines: every set of tasks, of total length P, has
 * Σ length × midpoint ≥ P² / 2m. They are never listed, since a most violated set is a prefix in order of midpoints.
 *
 * <p>Their duals are a <em>density</em> for each task: the sum of the prices of the sets that hold it.
 */
final class PoolCapacity {
    private final Shop shop;
    private final int machines;
    /** Stays in the order of the last projection, which the next one hardly changes. */
    private final int[] tasks;

    private final double[] length;
    private final double[] key;
    private final int[] buffer;

    private PoolCapacity(Shop shop, Stage stage) {
        this.shop = shop;
        machines = shop.machines(stage);
        tasks = shop.tasksOfPool(stage);
        length = IntStream.range(0, shop.tasks()).mapToDouble(shop::time).toArray();
        key = new double[shop.tasks()];
        buffer = new int[tasks.length];
    }

    static List<PoolCapacity> of(Shop shop) {
        return (shop.shared() ? Stream.of(Stage.MAP) : Stream.of(Stage.values()))
                .map(stage -> new PoolCapacity(shop, stage))
                .toList();
    }

    /**
     * Finds the densities for which the midpoints {@code from + step × density} are the feasible ones nearest to {@code
     * from}, where a task's squared distance weighs length / step.
     *
     * <p>This is the decomposition algorithm for polymatroids. Give a block of tasks the one density that makes its row
     * tight. If a part of it then breaks its own row, that part needs more and the rest less, so solve the two apart.
     */
    void project(double[] from, double[] step, double[] density) {
        IntArrayList ends = IntArrayList.of(tasks.length);
        int first = 0;
        double before = 0;
        while (first < tasks.length) {
            int end = ends.topInt();
            double work = 0;
            double moment = 0;
            double give = 0;
            for (int place = first; place < end; place++) {
                int task = tasks[place];
                work += length[task];
                moment += length[task] * from[task];
                give += length[task] * step[task];
            }
            double level = Math.max(0, (needed(before, work) - moment) / give);
            for (int place = first; place < end; place++) {
                int task = tasks[place];
                density[task] = level;
                key[task] = from[task] + step[task] * level;
            }
            int split = mostViolatedPrefix(first, end, before);
            if (split > first) {
                ends.push(split);
            } else {
                first = ends.popInt();
                before += work;
            }
        }
    }

    /** Sorts a block by key, and returns the end of the proper prefix that breaks its row most, or else its start. */
    private int mostViolatedPrefix(int first, int end, double before) {
        System.arraycopy(tasks, first, buffer, first, end - first);
        IntArrays.mergeSort(tasks, first, end, (one, other) -> Double.compare(key[one], key[other]), buffer);
        int split = first;
        double least = 0;
        double slack = 0;
        double ahead = before;
        for (int place = first; place < end - 1; place++) {
            int task = tasks[place];
            slack += length[task] * key[task] - needed(ahead, length[task]);
            ahead += length[task];
            if (slack < least) {
                least = slack;
                split = place + 1;
            }
        }
        return split;
    }

    /** Returns by how much some work raises P² / 2m. */
    private double needed(double before, double work) {
        return work * (before + work / 2) / machines;
    }

    /** Returns the least factor, of at least 1, by which positive midpoints have to grow to meet every row. */
    double stretch(double[] midpoint) {
        double factor = 1;
        double work = 0;
        double moment = 0;
        for (int task : sortedBy(midpoint, 1)) {
            work += length[task];
            moment += length[task] * midpoint[task];
            factor = Math.max(factor, needed(0, work) / moment);
        }
        return factor;
    }

    /** Returns exactly the least Σ density × length × midpoint that the rows allow, which Smith's rule attains. */
    Rational leastCost(double[] density) {
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal before = BigDecimal.ZERO;
        for (int task : sortedBy(density, -1)) {
            BigDecimal after = before.add(BigDecimal.valueOf(shop.time(task)));
            sum = sum.add(
                    BigDecimal.valueOf(density[task]).multiply(after.pow(2).subtract(before.pow(2))));
            before = after;
        }
        return Rational.of(sum).dividedBy(2L * machines);
    }

    /** Returns the same in floating point. */
    double roughLeastCost(double[] density) {
        double sum = 0;
        double before = 0;
        for (int task : sortedBy(density, -1)) {
            sum += density[task] * needed(before, length[task]);
            before += length[task];
        }
        return sum;
    }

    private int[] sortedBy(double[] figure, int sign) {
        return Arrays.stream(Sorting.byDouble(tasks.length, place -> sign * figure[tasks[place]]))
                .map(place -> tasks[place])
                .toArray();
    }
}
