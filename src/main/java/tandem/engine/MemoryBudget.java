package tandem.engine;

/** How much of Java's heap each search may plan on. A search's path depends on it, so a repeat needs the same heap. */
public enum MemoryBudget {
    FLOW_SHOP(2, 2_500),
    /** The branch and bound, and the dynamic program over counts. */
    EXACT_SEARCH(3, 2_048),
    INTERVAL_STATES(4, 2_048),
    PACKING_CACHE(16, 128),
    CORRIDOR(8, 256),
    NG_GRAPHS(6, 512),
    EXTERNAL_ANSWER(8, 1_024),
    /** The partial fleets of one box of a certificate. */
    FLEET_KNAPSACK(4, Integer.MAX_VALUE),
    /** For work that runs alone, and whose bytes per item already allow for slack. */
    WHOLE_HEAP(1, Integer.MAX_VALUE);

    private final long bytes;

    MemoryBudget(int partsOfHeap, long mostMegabytes) {
        bytes = Math.min(Runtime.getRuntime().maxMemory() / partsOfHeap, mostMegabytes << 20);
    }

    public long bytes() {
        return bytes;
    }
}
