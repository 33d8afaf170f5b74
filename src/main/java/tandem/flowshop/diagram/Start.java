package tandem.flowshop.diagram;

import tandem.engine.FixedPoint;

/**
 * A prefix from which paths start.
 *
 * @param node where it ends in the diagram
 * @param length its cost, in the unit of the {@link FixedPoint}
 * @param missing how many jobs of each type it lacks
 */
public record Start(int node, long length, int[] missing) {
    /** Returns the bound at some prices, given the distance from its node at those. */
    long bound(long[] price, long toSink) {
        return length + total(missing, price) + toSink;
    }

    /** Returns the price of so many jobs of each type. */
    public static long total(int[] counts, long[] price) {
        long total = 0;
        for (int type = 0; type < counts.length; type++) {
            total += counts[type] * price[type];
        }
        return total;
    }
}
