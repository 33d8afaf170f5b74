package tandem.flowshop.band;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import tandem.shop.Sorting;

/**
 * A part of a lag network in which each layer keeps a range of levels, and each type a range of those. So a pass over it
 * reads consecutive words, and an arc takes no memory. The nodes are numbered by layer, then by level.
 *
 * <p>See models/flowshop-network.md.
 */
public final class Band {
    private final LagGrid grid;
    private final IntFunction<Runs> runs;
    private final int[] lowest;
    /** By layer, its first node. One more entry ends the last layer. */
    private final int[] firstNode;
    /** By layer, the arcs from there on. For a whole network it is an estimate from above. */
    private final long[] arcsFrom;

    private Band(LagGrid grid, IntFunction<Runs> runs, int[] lowest, int[] highest, IntFunction<Long> arcs) {
        this.grid = grid;
        this.runs = runs;
        this.lowest = lowest;
        firstNode = new int[lowest.length + 1];
        arcsFrom = new long[lowest.length + 1];
        for (int layer = 0, back = lowest.length - 1; back >= 0; layer++, back--) {
            firstNode[layer + 1] = Math.addExact(firstNode[layer], Math.max(0, highest[layer] - lowest[layer] + 1));
            arcsFrom[back] = arcsFrom[back + 1] + arcs.apply(back);
        }
    }

    /** Returns a whole network. Its runs are too many to keep, and are worked out whenever they are needed. */
    public static Band whole(LagGrid grid) {
        // In this order Distances can skip most arcs.
        int[] types = Sorting.by(
                grid.types(),
                Comparator.comparingInt((Integer type) -> grid.head(0, type))
                        .thenComparingLong(grid::slope)
                        .thenComparingInt(grid::rise));
        int[] highest = new int[grid.lastLayer() + 1];
        Arrays.fill(highest, grid.levels() - 1);
        IntFunction<Runs> runs = layer -> {
            Runs.Builder all = new Runs.Builder(grid, layer, types.length);
            for (int type : types) {
                all.add(type, 0, grid.levels());
            }
            return all.build();
        };
        return new Band(grid, runs, new int[highest.length], highest, layer -> (long) grid.levels() * types.length);
    }

    /** Returns the band of some runs for each layer, less the arcs from which no path leads on. */
    static Band of(LagGrid grid, Runs[] runs) {
        int[] highest = new int[runs.length];
        highest[grid.lastLayer()] = grid.levels() - 1;
        for (int layer = grid.lastLayer() - 1; layer >= 0; layer--) {
            Runs all = runs[layer];
            Runs.Builder kept = new Runs.Builder(grid, layer, all.size());
            for (int run = 0; run < all.size(); run++) {
                int reach = highest[all.head()[run]] - all.rise()[run];
                kept.add(all.type()[run], all.first()[run], Math.min(all.last()[run], reach));
            }
            runs[layer] = kept.build();
            highest[layer] = Arrays.stream(runs[layer].last()).max().orElse(-1);
        }
        int[] lowest = new int[runs.length];
        Arrays.fill(lowest, grid.levels());
        for (int layer = 0; layer < runs.length; layer++) {
            Runs kept = runs[layer];
            for (int run = 0; run < kept.size(); run++) {
                int head = kept.head()[run];
                lowest[layer] = Math.min(lowest[layer], kept.first()[run]);
                lowest[head] = Math.min(lowest[head], kept.first()[run] + kept.rise()[run]);
            }
        }
        return new Band(grid, layer -> runs[layer], lowest, highest, layer -> runs[layer].arcs());
    }

    /** Returns the same arcs on a grid with a finer unit. A schedule enters an arc within a level of its true lag. */
    Band refined(LagGrid finer) {
        Runs[] fine = new Runs[lastLayer() + 1];
        for (int layer = 0; layer < fine.length; layer++) {
            Runs coarse = runs(layer);
            Runs.Builder wider = new Runs.Builder(finer, layer, coarse.size());
            for (int run = 0; run < coarse.size(); run++) {
                wider.add(
                        coarse.type()[run],
                        (coarse.first()[run] - 1L) * grid.unit() / finer.unit(),
                        (coarse.last()[run] + 1L) * grid.unit() / finer.unit() + 1);
            }
            fine[layer] = wider.build();
        }
        return of(finer, fine);
    }

    public LagGrid grid() {
        return grid;
    }

    public int lastLayer() {
        return grid.lastLayer();
    }

    public Runs runs(int layer) {
        return runs.apply(layer);
    }

    public int nodes() {
        return firstNode[lastLayer() + 1];
    }

    public long arcs() {
        return arcsFrom[0];
    }

    long arcsFrom(int layer) {
        return arcsFrom[layer];
    }

    /** Returns the first node of a layer, which is where the layer before it ends. */
    int firstNode(int layer) {
        return firstNode[layer];
    }

    /** Returns what to add to a level for its node in a layer. */
    public int offset(int layer) {
        return firstNode[layer] - lowest[layer];
    }

    /** Returns the node of a level, or the lowest above it that the band has, or -1 if there is none. */
    public int node(int layer, long level) {
        long node = offset(layer) + Math.max(level, lowest[layer]);
        return node < firstNode[layer + 1] ? (int) node : -1;
    }

    int layerOf(int node) {
        int low = 0;
        for (int high = lastLayer(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (firstNode[middle + 1] <= node) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the node at which a run's arc from a level ends. */
    public int head(Runs leaving, int run, int level) {
        return offset(leaving.head()[run]) + level + leaving.rise()[run];
    }
}
