package tandem.exact.preemptive;

/**
 * What a task that may be interrupted pays on one machine: the prices of the cells that it runs in, and a charge for its
 * end. The table holds the least of that for each first cell and each length.
 */
final class FluidTable {
    private final int cells;
    /** By first cell and length. */
    private final long[][] pays;

    FluidTable(int cells, int longest) {
        this.cells = cells;
        pays = new long[cells + 1][longest + 1];
    }

    /**
     * Fills the table up to a length.
     *
     * @param charge by cell, for ending there or later
     * @param rate what the charge rises by with each cell past the last
     */
    void fill(long[] prices, long[] charge, long rate, int longest) {
        for (int length = 0; length <= longest; length++) {
            pays[cells][length] = charge[cells] + rate * length;
        }
        for (int cell = cells - 1; cell >= 0; cell--) {
            long[] here = pays[cell];
            long[] next = pays[cell + 1];
            long price = prices[cell];
            here[0] = charge[cell];
            for (int length = 1; length <= longest; length++) {
                // A minimum without a branch, which the processor could not predict.
                long saved = price + next[length - 1] - next[length];
                here[length] = next[length] + (saved & (saved >> 63));
            }
        }
    }

    long pays(int first, int length) {
        return pays[first][length];
    }

    /** Adds 1 to the cells that a task buys, and returns the cell after its last. */
    int buy(long[] prices, int first, int length, double[] usage) {
        int cell = first;
        for (int left = length; left > 0 && cell < cells; cell++) {
            if (pays[cell][left] == prices[cell] + pays[cell + 1][left - 1]) {
                usage[cell]++;
                left--;
            }
        }
        return cell;
    }
}
