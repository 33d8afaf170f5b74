package tandem.exact.mapreduce;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a pass that merges labels leaves behind: its fronts, and a graph whose nodes are its labels. The shortest paths
 * to the end show which labels cannot beat the incumbent, and those refute every label that they dominate.
 */
final class Relaxation {
    /** The node of every complete schedule. The slack of an arc to it is the schedule's cost. */
    static final int END = 0;

    static final int START = 1;

    private final long mostBytes;
    private final AtomicInteger nodes = new AtomicInteger(START + 1);
    /** In about the order of their making. An arc is two numbers: its nodes, and its slack. */
    private final List<long[]> arcs = new ArrayList<>();

    private final List<KeptLayer> kept = new ArrayList<>();
    private final Map<Placed, Front> fronts = new HashMap<>();
    private long arcBytes;
    private int layers;
    /** Only the layers whose numbers are multiples of this are kept. */
    private int stride = 1;

    private record KeptLayer(int number, List<Front> fronts, long bytes) {}

    Relaxation(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    int newNode() {
        return nodes.getAndIncrement();
    }

    /** Appends an arc to a thread's own list. */
    static void addArc(LongArrayList list, int from, int to, long slack) {
        list.add((long) from << Integer.SIZE | to);
        list.add(slack);
    }

    synchronized void addArcs(LongArrayList list) {
        arcs.add(list.toLongArray());
        arcBytes += (long) Long.BYTES * list.size();
    }

    /** Takes the next layer, thins the layers out if they take too much room, and returns whether the graph still fits. */
    synchronized boolean add(Layer layer) {
        List<Front> added = List.copyOf(layer.fronts());
        kept.add(new KeptLayer(
                ++layers, added, added.stream().mapToLong(Front::trim).sum()));
        long room = mostBytes - arcBytes - (long) Long.BYTES * nodes.get();
        kept.removeIf(each -> each.number % stride != 0);
        while (room >= 0 && frontBytes() > room) {
            stride *= 2;
            kept.removeIf(each -> each.number % stride != 0);
        }
        return room >= 0;
    }

    /** Returns the memory that it holds once it is closed. */
    synchronized long frontBytes() {
        return kept.stream().mapToLong(KeptLayer::bytes).sum();
    }

    /**
     * Ends a pass that dropped only labels which cost at least a limit. Each label that may end below the limit is made
     * dearer until it cannot.
     *
     * @return the least that a schedule costs, up to the limit
     */
    synchronized long close(long limit) {
        long[] least = new long[nodes.get()];
        Arrays.fill(least, limit);
        least[END] = 0;
        // Threads hand in their arcs a little out of order, so one sweep may not do.
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int each = arcs.size() - 1; each >= 0; each--) {
                changed |= sweep(arcs.get(each), least);
            }
        }
        arcs.clear();
        for (KeptLayer layer : kept) {
            for (Front front : layer.fronts) {
                front.surcharge(node -> limit - least[node]);
                fronts.put(front.state, front);
            }
        }
        return least[START];
    }

    private static boolean sweep(long[] list, long[] least) {
        boolean changed = false;
        for (int at = list.length - 2; at >= 0; at -= 2) {
            int from = (int) (list[at] >>> Integer.SIZE);
            long through = least[(int) list[at]] + list[at + 1];
            if (through < least[from]) {
                least[from] = through;
                changed = true;
            }
        }
        return changed;
    }

    /** Returns whether a label is known to cost at least the limit. Only after {@link #close}, and then on any thread. */
    boolean refutes(Placed state, long[] label) {
        Front front = fronts.get(state);
        return front != null && front.dominates(label);
    }
}
