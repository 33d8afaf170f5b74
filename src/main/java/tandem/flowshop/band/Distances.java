package tandem.flowshop.band;

import static tandem.flowshop.diagram.SinkDistances.least;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tandem.engine.FixedPoint;

/**
 * The shortest distance from each node of a band to its last layer, where an arc earns the price of its type. The arrays
 * are not copied.
 *
 * @param price by type
 */
record Distances(Band band, long[] price, long[] toSink) {
    private static final int ARCS_PER_POLL = 100_000;

    /** Returns the distances, or nothing if told to stop first. */
    static Optional<Distances> of(Band band, long[] price, BooleanSupplier stopped) {
        Distances distances = new Distances(band, price, new long[band.nodes()]);
        long unpolled = 0;
        for (int layer = band.lastLayer() - 1; layer >= 0; layer--) {
            unpolled += band.arcsFrom(layer) - band.arcsFrom(layer + 1);
            if (unpolled > ARCS_PER_POLL) {
                if (stopped.getAsBoolean()) {
                    return Optional.empty();
                }
                unpolled = 0;
            }
            distances.fill(layer);
        }
        return Optional.of(distances);
    }

    /** Returns the distance from the source. */
    long shortest() {
        int source = band.node(0, 0);
        return source < 0 ? FixedPoint.UNREACHABLE : toSink[source];
    }

    /** Distances rise with the level. So where both have arcs, a run cannot beat a cheaper one that gains fewer levels. */
    private void fill(int layer) {
        Arrays.fill(toSink, band.firstNode(layer), band.firstNode(layer + 1), FixedPoint.UNREACHABLE);
        Runs runs = band.runs(layer);
        int leader = -1;
        for (int run = 0; run < runs.size(); run++) {
            int last = runs.last()[run];
            if (leader < 0 || !leads(runs, leader, run)) {
                leader = run;
            } else if (runs.last()[leader] >= last) {
                last = Math.min(last, runs.first()[leader] - 1);
            }
            int first = runs.first()[run];
            relax(
                    band.offset(layer) + first,
                    band.head(runs, run, first),
                    last - first + 1,
                    pricedLength(runs, run, first),
                    runs.slope()[run]);
        }
        for (int node = band.firstNode(layer + 1) - 2; node >= band.firstNode(layer); node--) {
            toSink[node] = least(toSink[node], toSink[node + 1]);
        }
    }

    private boolean leads(Runs runs, int leader, int run) {
        return runs.head()[leader] == runs.head()[run]
                && runs.slope()[leader] == runs.slope()[run]
                && runs.rise()[leader] <= runs.rise()[run]
                && pricedLength(runs, leader, 0) <= pricedLength(runs, run, 0);
    }

    private void relax(int tail, int head, int arcs, long firstLength, long slope) {
        long[] distance = toSink;
        long length = firstLength;
        for (int arc = 0; arc < arcs; arc++, length += slope) {
            distance[tail + arc] = least(distance[tail + arc], length + distance[head + arc]);
        }
    }

    long pricedLength(Runs runs, int run, int level) {
        return runs.lengthAt(run, level) - price[runs.type()[run]];
    }

    /** Returns the distance to the sink by a run's arc from a level. */
    long through(Runs runs, int run, int level) {
        return pricedLength(runs, run, level) + toSink[band.head(runs, run, level)];
    }

    /** Returns a band with every path of at most some length, or nothing if it takes too many bytes or is told to stop. */
    Optional<Band> within(long limit, long bytes, BooleanSupplier stopped) {
        long[] fromSource = new long[band.nodes()];
        Arrays.fill(fromSource, FixedPoint.UNREACHABLE);
        if (band.node(0, 0) >= 0) {
            fromSource[band.node(0, 0)] = 0;
        }
        Runs[] kept = new Runs[band.lastLayer() + 1];
        long taken = 0;
        for (int layer = 0; layer < kept.length; layer++) {
            kept[layer] = follow(layer, fromSource, limit);
            taken += (long) Runs.BYTES * kept[layer].size();
            if (taken > bytes || (kept[layer].size() > 0 && stopped.getAsBoolean())) {
                return Optional.empty();
            }
        }
        return Optional.of(Band.of(band.grid(), kept));
    }

    /** Follows the arcs of a layer that lie on paths within a limit, and returns the range of them for each type. */
    private Runs follow(int layer, long[] fromSource, long limit) {
        int offset = band.offset(layer);
        int lowest = Integer.MAX_VALUE;
        int highest = -1;
        long reached = FixedPoint.UNREACHABLE;
        for (int node = band.firstNode(layer); node < band.firstNode(layer + 1); node++) {
            reached = Math.min(reached, fromSource[node]);
            fromSource[node] = reached;
            if (reached + toSink[node] <= limit) {
                lowest = Math.min(lowest, node - offset);
                highest = node - offset;
            }
        }
        if (highest < 0) {
            return new Runs.Builder(band.grid(), layer, 0).build();
        }
        Runs runs = band.runs(layer);
        Runs.Builder kept = new Runs.Builder(band.grid(), layer, runs.size());
        for (int run = 0; run < runs.size(); run++) {
            int first = Integer.MAX_VALUE;
            int last = -1;
            int heads = band.head(runs, run, 0);
            long length = pricedLength(runs, run, 0);
            long slope = runs.slope()[run];
            int end = Math.min(highest, runs.last()[run]);
            for (int level = Math.max(lowest, runs.first()[run]); level <= end; level++) {
                long distance = fromSource[offset + level] + length + level * slope;
                if (distance + toSink[heads + level] <= limit) {
                    fromSource[heads + level] = least(fromSource[heads + level], distance);
                    first = Math.min(first, level);
                    last = level;
                }
            }
            kept.add(runs.type()[run], first, last);
        }
        return kept.build();
    }
}
