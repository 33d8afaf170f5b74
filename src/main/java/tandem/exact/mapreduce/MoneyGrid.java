package tandem.exact.mapreduce;

import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * How time and cost are measured for the bounds. The tables have <em>cells</em> of a power of two of ticks, a price
 * holds for a <em>period</em> of some cells, and time after the last period is free. Bounds are in <em>money</em>, a
 * power of two times finer than cost.
 */
final class MoneyGrid {
    /** Horizon × total weight is below 2 to this power. */
    static final int COST_BITS = 48;

    /** Leaves 9 bits for the number of machines, the cap on prices and the time priced beyond the horizon. */
    private static final int MONEY_BITS = 53;

    private static final int MOST_CELLS = 2_048;
    private static final int PERIODS_PER_JOB = 14;
    /** A few long tasks must not make the periods too coarse for the others. */
    private static final int PERIODS_PER_TASK = 5;

    private static final int MOST_PERIODS = 500;

    final int cellBits;
    final int cells;
    final int cellsPerPeriod;
    final int periods;
    final int moneyBits;
    /** Twice what it costs to delay every job by a tick. */
    final double highestPrice;
    /** What a schedule costs beyond its weighted ends, as those count from the release. */
    private final long offset;

    MoneyGrid(Jobs jobs) {
        Shop shop = jobs.shop;
        long maps = shop.perJob(job -> shop.volume(job, Stage.MAP)).sum() / shop.usefulMachines(Stage.MAP);
        long reduces = shop.perJob(job -> shop.volume(job, Stage.REDUCE)).sum() / shop.usefulMachines(Stage.REDUCE);
        long length = (jobs.shared ? maps + reduces : Math.max(maps, reduces)) + 2 * jobs.longestTask;
        cellBits = bits(length / MOST_CELLS);
        long period =
                Math.min(length / (PERIODS_PER_JOB * (jobs.count + 1L)), Jobs.medianTask(shop) / PERIODS_PER_TASK);
        cellsPerPeriod = (int) (Math.max(period, length / MOST_PERIODS) >> cellBits) + 1;
        periods = (int) (length >> cellBits) / cellsPerPeriod + 1;
        cells = periods * cellsPerPeriod;
        moneyBits = MONEY_BITS - bits(shop.horizon() * shop.totalWeight());
        highestPrice = 2.0 * shop.totalWeight();
        offset = shop.perJob(job -> shop.weight(job)
                        * (shop.release(job) - shop.costFunction().origin(job)))
                .sum();
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    /** Returns the cell of a time. All free time is one last cell. */
    int cell(long time) {
        return (int) Math.min(time >> cellBits, cells);
    }

    long periodTicks() {
        return (long) cellsPerPeriod << cellBits;
    }

    long money(long cost) {
        return cost << moneyBits;
    }

    /** Returns the weighted ends of a schedule of some cost, or less if no good schedule has so much. */
    long ends(long cost) {
        return Math.min(cost - offset, 1L << (MONEY_BITS - moneyBits));
    }

    /** Returns the least bound that proves a cost. */
    long proving(long cost) {
        return ((ends(cost) - 1) << moneyBits) + 1;
    }

    /** Returns the cost that a bound proves. */
    long cost(long bound) {
        return offset - (-bound >> moneyBits);
    }
}
