package tandem.exact.mapreduce;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The labels that are equally many moves from the start, as far as a width allows. Threads may add side by side. */
final class Layer {
    private final Jobs jobs;
    private final MoneyGrid grid;
    final Pass pass;
    private final int width;
    private final Map<Placed, Front> fronts = new ConcurrentHashMap<>();
    private final AtomicLong size = new AtomicLong();
    private volatile long leastDropped = Long.MAX_VALUE;

    Layer(Jobs jobs, MoneyGrid grid, Pass pass) {
        this.jobs = jobs;
        this.grid = grid;
        this.pass = pass;
        width = pass.width();
    }

    /** Returns the bound from which labels have been dropped for lack of room, {@link Long#MAX_VALUE} if none were. */
    long leastDropped() {
        return leastDropped;
    }

    void add(Placed state, long[] label, Origin origin, float[][] prices) {
        Front front = fronts.get(state);
        if (front == null) {
            front = fronts.computeIfAbsent(state, unseen -> new Front(jobs, grid, pass, state, label, prices));
        }
        int growth = front.add(label, origin);
        if (growth != 0 && size.addAndGet(growth) > width) {
            makeRoom();
        }
    }

    /** Drops the worst third. Other threads may go on adding meanwhile, which only makes the count inexact. */
    private synchronized void makeRoom() {
        if (size.get() <= width) {
            return;
        }
        LongArrayList bounds = new LongArrayList(width);
        fronts.values().forEach(front -> front.forEachBound(bounds::add));
        Arrays.sort(bounds.elements(), 0, bounds.size());
        int kept = bounds.size() - bounds.size() / 3 - 1;
        long threshold = bounds.getLong(kept);
        leastDropped = Math.min(leastDropped, threshold);
        int[] ties = {kept - bounds.indexOf(threshold)};
        for (Front front : fronts.values()) {
            size.addAndGet(-front.retain(bound -> bound < threshold || (bound == threshold && ties[0]-- > 0)));
        }
    }

    /** Returns the least bound of a label that is here or was dropped. */
    long leastBound() {
        LongSummaryStatistics bounds = new LongSummaryStatistics();
        fronts.values().forEach(front -> front.forEachBound(bounds));
        return Math.min(leastDropped, bounds.getMin());
    }

    Collection<Front> fronts() {
        return fronts.values();
    }

    List<Slice> slices() {
        return Slice.of(fronts.values().stream()
                .sorted(Comparator.comparing(front -> front.state))
                .toList());
    }
}
