package tandem.exact.mapreduce;

import static tandem.exact.mapreduce.Jobs.COST;
import static tandem.exact.mapreduce.Jobs.MAPPERS;

import java.util.Arrays;

/**
 * The Lagrangian bound of labels at fixed prices, in exact money. Each job's tables, of the least that it pays for its
 * delay and its machine time, are filled when first read. One thread uses it.
 */
final class PriceTables {
    private final Jobs jobs;
    private final MoneyGrid grid;
    private final int cells;
    /** By pool and cell: the price of a tick, and that of all earlier cells. */
    private final long[][] rate;

    private final long[][] total;
    /** By job and task: the least that the task pays to end in a cell or before. */
    private final Table[][] mapCharge;

    private final Table[][] reduceCharge;
    /** By job and set of open reduces: the least that it pays to end in a cell or later. */
    private final Table[][] endingFrom;
    /** By job and set of open maps: the least that it pays to start its reduces in a cell or later, or no later. */
    private final Table[][] barrierFrom;

    private final Table[][] barrierBy;
    private float[][] prices = {};
    private int firstCell;
    private int version;

    private static final class Table {
        long[] values = {};
        int version;
        /** Of a table by earliest barrier: its first value, and the time up to which that holds. */
        long least;

        long flatUntil;
    }

    PriceTables(Jobs jobs, MoneyGrid grid) {
        this.jobs = jobs;
        this.grid = grid;
        cells = grid.cells;
        rate = new long[jobs.reducePool() + 1][cells + 1];
        total = new long[rate.length][cells + 1];
        mapCharge = tables(jobs.maps);
        reduceCharge = tables(jobs.reduces);
        endingFrom = tables(jobs.reduces);
        barrierFrom = tables(jobs.maps);
        barrierBy = tables(jobs.maps);
    }

    private static Table[][] tables(Phase[] phases) {
        Table[][] tables = new Table[phases.length][];
        for (int job = 0; job < phases.length; job++) {
            tables[job] = new Table[phases[job].all + 1];
            Arrays.setAll(tables[job], set -> new Table());
        }
        return tables;
    }

    /** Takes prices, by pool and period and in cost per tick, for labels with no clock before a time. */
    void price(float[][] byPeriod, long from) {
        prices = byPeriod;
        firstCell = grid.cell(from);
        version++;
        for (int pool = 0; pool < rate.length; pool++) {
            for (int period = 0; period < grid.periods; period++) {
                double price = Math.max(0, Math.min(byPeriod[pool][period], grid.highestPrice));
                int first = period * grid.cellsPerPeriod;
                Arrays.fill(rate[pool], first, first + grid.cellsPerPeriod, (long) Math.scalb(price, grid.moneyBits));
            }
            for (int cell = 0; cell < cells; cell++) {
                total[pool][cell + 1] = total[pool][cell] + (rate[pool][cell] << grid.cellBits);
            }
        }
    }

    float[][] prices() {
        return prices;
    }

    /**
     * Returns a label's bound. On the way it raises the floor and the ends to what the clocks imply.
     *
     * @param waiting the jobs that have not begun
     * @param terms receives what each open job pays
     */
    long bound(long[] label, int waiting, int pending, long open, long[] terms) {
        long floor = Math.max(label[jobs.floor], label[jobs.reducers]);
        label[jobs.floor] = floor;
        long bound = grid.money(label[COST]);
        int end = jobs.firstEnd;
        for (int left = pending; left != 0; left &= left - 1) {
            int job = Integer.numberOfTrailingZeros(left);
            int set = jobs.open(open, job);
            label[end] = Math.max(label[end], floor + jobs.reduces[job].span[set]);
            terms[job] = endingFrom(job, set, label[end++]);
            bound += terms[job];
        }
        long nextReduce = pending != 0 ? floor : Long.MAX_VALUE;
        long last = label[jobs.endOfMappers - 1];
        for (int left = waiting; left != 0; left &= left - 1) {
            int job = Integer.numberOfTrailingZeros(left);
            int set = jobs.open(open, job);
            Table table = barrierFrom(job, set);
            if (pending != 0 && Math.max(floor, last + jobs.maps[job].span[set]) <= table.flatUntil) {
                // Most jobs prefer a barrier later than any that the clocks could force on them.
                terms[job] = table.least;
            } else {
                long barrier = jobs.earliestBarrier(label, job, set);
                nextReduce = Math.min(nextReduce, barrier);
                terms[job] = table.values[grid.cell(barrier)];
            }
            bound += terms[job];
        }
        if (nextReduce == Long.MAX_VALUE) {
            return bound;
        }
        jobs.raiseFloor(label, nextReduce);
        for (int clock = MAPPERS; clock < jobs.floor; clock++) {
            int pool = jobs.pool(clock);
            bound -= total[pool][cells] - upTo(pool, label[clock]);
        }
        return bound;
    }

    /** Returns the price of one machine of a pool from a start to an end. */
    long between(int pool, long start, long end) {
        return upTo(pool, end) - upTo(pool, start);
    }

    private long upTo(int pool, long time) {
        int cell = grid.cell(time);
        return grid.cellBits == 0
                ? total[pool][cell]
                : total[pool][cell] + rate[pool][cell] * (time - ((long) cell << grid.cellBits));
    }

    /** Returns the least that a job with some reduces left pays if it ends no earlier than a time. */
    long endingFrom(int job, int reduces, long time) {
        return reduces == 0 ? grid.money(jobs.weight[job] * time) : endingFrom(job, reduces)[grid.cell(time)];
    }

    /** Returns the least that a job with some maps left pays if its first reduce starts no earlier than a time. */
    long withBarrierFrom(int job, int maps, long time) {
        return barrierFrom(job, maps).values[grid.cell(time)];
    }

    private Table barrierFrom(int job, int maps) {
        Table table = barrierFrom[job][maps];
        if (table.version != version) {
            tabulateBarriers(job, maps);
        }
        return table;
    }

    /** Returns the least that it pays if that reduce starts no later than a time. Only for shared machines. */
    long withBarrierBy(int job, int maps, long time) {
        Table table = barrierBy[job][maps];
        if (table.version != version) {
            tabulateBarriers(job, maps);
        }
        return table.values[grid.cell(time)];
    }

    private long[] renew(Table table) {
        table.version = version;
        if (table.values.length == 0) {
            table.values = new long[cells + 1];
        }
        return table.values;
    }

    private long[] endingFrom(int job, int reduces) {
        Table table = endingFrom[job][reduces];
        if (table.version != version) {
            long[] values = renew(table);
            for (int cell = firstCell; cell <= cells; cell++) {
                values[cell] = delay(job, cell);
            }
            addCharges(values, jobs.reducePool(), jobs.reduces[job], reduces, reduceCharge[job]);
            keepLeastFrom(values);
        }
        return table.values;
    }

    private void tabulateBarriers(int job, int maps) {
        Phase reduces = jobs.reduces[job];
        long[] after = endingFrom(job, reduces.all);
        int span = grid.cell(reduces.span[reduces.all]);
        long[] values = renew(barrierFrom[job][maps]);
        for (int cell = firstCell; cell <= cells; cell++) {
            values[cell] = cell + span <= cells ? after[cell + span] : delay(job, cell + span);
        }
        addCharges(values, 0, jobs.maps[job], maps, mapCharge[job]);
        if (jobs.shared) {
            long[] by = renew(barrierBy[job][maps]);
            long least = Long.MAX_VALUE;
            for (int cell = firstCell; cell <= cells; cell++) {
                least = Math.min(least, values[cell]);
                by[cell] = least;
            }
        }
        keepLeastFrom(values);
        int flat = firstCell;
        while (flat < cells && values[flat + 1] == values[firstCell]) {
            flat++;
        }
        barrierFrom[job][maps].least = values[firstCell];
        barrierFrom[job][maps].flatUntil = (long) flat << grid.cellBits;
    }

    private long delay(int job, int cell) {
        return grid.money((jobs.weight[job] * cell) << grid.cellBits);
    }

    private void keepLeastFrom(long[] values) {
        long least = Long.MAX_VALUE;
        for (int cell = cells; cell >= firstCell; cell--) {
            least = Math.min(least, values[cell]);
            values[cell] = least;
        }
    }

    /** Adds what a set of tasks pays to end by each cell. In the last cell that is nothing. */
    private void addCharges(long[] values, int pool, Phase phase, int set, Table[] charges) {
        for (int index = 0; index < phase.time.length; index++) {
            if (Phase.has(set, index)) {
                if (charges[index].version != version) {
                    tabulateCharge(renew(charges[index]), pool, phase.time[index]);
                }
                long[] charge = charges[index].values;
                for (int cell = firstCell; cell < cells; cell++) {
                    values[cell] += charge[cell];
                }
            }
        }
    }

    /** The charge is linear in the start except where the start or the end crosses a border, so it is least at one. */
    private void tabulateCharge(long[] charge, int pool, long time) {
        long[] sums = total[pool];
        long[] rates = rate[pool];
        int whole = grid.cell(time);
        long rest = time - ((long) whole << grid.cellBits);
        int first = Math.min(cells, firstCell + whole);
        long least = Long.MAX_VALUE;
        for (int cell = first; cell < cells; cell++) {
            least = Math.min(least, sums[cell] + rates[cell] * rest - sums[cell - whole]);
            if (grid.cellBits > 0) {
                least = Math.min(least, sums[cell + 1] - sums[cell + 1 - whole] + rates[cell - whole] * rest);
            }
            charge[cell] = least;
        }
        // The task cannot end this early, so any figure is valid.
        Arrays.fill(charge, firstCell, first, charge[first]);
    }
}
