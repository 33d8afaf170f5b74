package tandem.flowshop.band;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The arcs of a band that lie on nearly shortest paths, which climb only to reach a run.
 *
 * @param keys the rising {@link ArcKeys}
 * @param slack by how much their paths may exceed the shortest
 */
record CheapArcs(long[] keys, long slack) {
    /** Arcs grow faster than the slack, which grows as this power of them. */
    private static final double SLACK_GROWTH = 0.4;

    /** Returns the arcs within some slack or, if they are too many, within less; or nothing if even the shortest paths are. */
    static Optional<CheapArcs> find(Distances distances, long slack, int most, BooleanSupplier stopped) {
        if (slack < 0) {
            return Optional.empty();
        }
        Band band = distances.band();
        long[] toSink = distances.toSink();
        // By node, the slack that is left on the best way there, plus 1; 0 where none leads.
        long[] left = new long[band.nodes()];
        left[band.node(0, 0)] = slack + 1;
        long[] keys = {};
        int found = 0;
        for (int layer = 0; layer < band.lastLayer(); layer++) {
            Runs runs = null;
            for (int node = band.firstNode(layer), end = band.firstNode(layer + 1); node < end; node++) {
                if (left[node] == 0) {
                    continue;
                }
                if (runs == null && stopped.getAsBoolean()) {
                    return Optional.empty();
                }
                runs = runs == null ? band.runs(layer) : runs;
                if (found + runs.size() > keys.length) {
                    keys = Arrays.copyOf(keys, Math.min(most, 2 * found) + runs.size());
                }
                int own = node - band.offset(layer);
                long allowed = toSink[node] + left[node];
                for (int run = 0; run < runs.size(); run++) {
                    int level = Math.max(own, runs.first()[run]);
                    if (level <= runs.last()[run]) {
                        long remaining = allowed - distances.through(runs, run, level);
                        if (remaining > 0) {
                            int head = band.head(runs, run, level);
                            left[head] = Math.max(left[head], remaining);
                            keys[found++] = ArcKeys.key(node, run);
                        }
                    }
                }
                if (found > most) {
                    // The share of the layers that had room tells how much less to try.
                    double share = (layer + 1.0) / band.lastLayer() / 2;
                    long less = Math.min(slack - 1, (long) (slack * Math.pow(share, SLACK_GROWTH)));
                    return find(distances, less, most, stopped);
                }
            }
        }
        return Optional.of(new CheapArcs(Arrays.copyOf(keys, found), slack));
    }

    /** Returns the slack that would give about so many arcs. */
    long slackFor(int wanted) {
        return (long) ((slack + 1) * Math.pow((double) wanted / (keys.length + 1), SLACK_GROWTH));
    }
}
