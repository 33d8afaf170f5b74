package tandem.exact.mapreduce;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The labels of one state, none of which dominates another. They can be tens of thousands, so they lie in a k-d tree
 * over their signatures. A label that is lowered keeps its signature, as every search allows for the radius. Threads
 * may add to it side by side.
 */
final class Front {
    private static final int BLOCK_LABELS = 64;
    /** One growth takes this to a whole block. */
    private static final int HALF_ROOM = 2 * BLOCK_LABELS / 3;

    final Placed state;
    /** The prices under which the first label was made, from which those for this state are fitted. */
    final float[][] prices;

    private final MoneyGrid grid;
    private final @Nullable Relaxation relaxation;
    private final long radius;
    private final Dominance dominance;
    private final Node root;

    Front(Jobs jobs, MoneyGrid grid, Pass pass, Placed state, long[] first, float[][] prices) {
        this.state = state;
        this.prices = prices;
        this.grid = grid;
        relaxation = pass.relaxation();
        dominance = new Dominance(jobs, state, first);
        root = new Node();
        // What a late merge loses is lost to the labels of all earlier layers.
        radius = (long) ((double) pass.radius() * dominance.openWeight / jobs.shop.totalWeight());
    }

    /** Returns the front of the state in which nothing is placed. */
    static Front of(Jobs jobs, MoneyGrid grid, long[] label, float[][] prices) {
        Front front = new Front(jobs, grid, Pass.exact(1), jobs.start(), label, prices);
        front.root.add(label, 0, Relaxation.START, null);
        return front;
    }

    /** Keeps a label unless another takes its place, drops those that it dominates, and returns the change in size. */
    synchronized int add(long[] label, Origin origin) {
        long signature = dominance.signature(label, 0);
        if (radius == 0 && relaxation == null) {
            return root.dominates(label, signature) ? 0 : insert(label, signature, origin);
        }
        LabelBlock.Match match = new LabelBlock.Match();
        boolean dominated = root.find(label, dominance.signature(label, dominance.openWeight * radius), match);
        LabelBlock block = match.block;
        if (block == null) {
            return insert(label, signature, origin);
        }
        if (relaxation != null) {
            origin.link(origin.node(), block.node(match.at), block.absorb(match, label, grid));
        } else if (!dominated && block.yieldsTo(match.at, label)) {
            block.remove(match.at);
            return insert(label, signature, origin) - 1;
        }
        return 0;
    }

    private int insert(long[] label, long signature, Origin origin) {
        int node = relaxation == null ? Relaxation.START : relaxation.newNode();
        origin.link(origin.node(), node, 0);
        int dropped = root.dropDominated(label, signature, node, origin);
        root.add(label, signature, node, relaxation == null ? origin.trail() : null);
        return 1 - dropped;
    }

    /** Returns whether a label here dominates another. Only after {@link #surcharge}. */
    boolean dominates(long[] label) {
        return root.dominates(label, dominance.signature(label, 0));
    }

    /** Adds to the cost of each label, and renews the signatures. The front then takes no more labels. */
    void surcharge(IntToLongFunction byNode) {
        root.surcharge(byNode);
    }

    /** Frees the spare room, and returns the bytes that are left. */
    long trim() {
        return blocks().stream().mapToLong(LabelBlock::trim).sum();
    }

    /** Drops the labels whose bounds fail a test, and returns how many. */
    synchronized int retain(LongPredicate bound) {
        int dropped = 0;
        for (LabelBlock block : blocks()) {
            for (int at = block.size() - 1; at >= 0; at--) {
                if (!bound.test(block.bound(at))) {
                    block.remove(at);
                    dropped++;
                }
            }
            block.resize(block.size());
        }
        return dropped;
    }

    synchronized void forEachBound(LongConsumer action) {
        for (LabelBlock block : blocks()) {
            for (int at = 0; at < block.size(); at++) {
                action.accept(block.bound(at));
            }
        }
    }

    /** Returns the blocks that hold labels, with neighbours side by side. */
    synchronized List<LabelBlock> blocks() {
        List<LabelBlock> blocks = new ArrayList<>();
        root.collect(blocks);
        return blocks;
    }

    private LabelBlock newBlock() {
        return new LabelBlock(dominance, relaxation != null);
    }

    private record Split(int lane, long pivot, Node low, Node high) {}

    /** A block, until it is split. */
    private final class Node {
        /** In each lane, no signature here is less or greater. */
        private long least;

        private long greatest;
        private LabelBlock block = newBlock();
        private @Nullable Split split;

        boolean find(long[] label, long signature, LabelBlock.Match match) {
            if (!dominance.atMost(least, signature)) {
                return false;
            }
            if (split == null) {
                return block.find(label, signature, radius, match);
            }
            return (dominance.lane(signature, split.lane) > split.pivot && split.high.find(label, signature, match))
                    || split.low.find(label, signature, match);
        }

        boolean dominates(long[] label, long signature) {
            return dominance.atMost(least, signature)
                    && (split == null
                            ? block.dominates(label, signature)
                            : split.high.dominates(label, signature) || split.low.dominates(label, signature));
        }

        void surcharge(IntToLongFunction byNode) {
            if (split != null) {
                split.low.surcharge(byNode);
                split.high.surcharge(byNode);
                least = dominance.least(split.low.least, split.high.least);
                return;
            }
            block.surcharge(byNode);
            least = greatest;
            for (int at = 0; at < block.size(); at++) {
                least = dominance.least(least, block.signature(at));
            }
        }

        int dropDominated(long[] label, long signature, int node, Origin origin) {
            if (!dominance.atMost(signature, greatest)) {
                return 0;
            }
            return split == null
                    ? block.dropDominated(label, signature, node, origin)
                    : split.low.dropDominated(label, signature, node, origin)
                            + split.high.dropDominated(label, signature, node, origin);
        }

        void add(long[] label, long signature, int node, @Nullable Trail trail) {
            cover(signature);
            if (split != null) {
                side(split, signature).add(label, signature, node, trail);
                return;
            }
            block.add(label, signature, node, trail);
            if (block.size() >= BLOCK_LABELS && least != greatest) {
                split();
            }
        }

        private void cover(long signature) {
            boolean first = split == null && block.size() == 0;
            least = first ? signature : dominance.least(least, signature);
            greatest = first ? signature : dominance.greatest(greatest, signature);
        }

        private Node side(Split halves, long signature) {
            return dominance.lane(signature, halves.lane) > halves.pivot ? halves.high : halves.low;
        }

        /** Splits the widest lane at its mean. */
        private void split() {
            int lane = 0;
            for (int other = 1; other < dominance.lanes; other++) {
                lane = dominance.lane(greatest - least, other) > dominance.lane(greatest - least, lane) ? other : lane;
            }
            long sum = 0;
            for (int at = 0; at < block.size(); at++) {
                sum += dominance.lane(block.signature(at), lane);
            }
            Split halves = new Split(lane, sum / block.size(), new Node(), new Node());
            // Growing the halves from nothing would copy them many times.
            halves.low.block.resize(HALF_ROOM);
            halves.high.block.resize(HALF_ROOM);
            for (int at = 0; at < block.size(); at++) {
                Node half = side(halves, block.signature(at));
                half.cover(block.signature(at));
                block.copy(at, half.block);
            }
            split = halves;
            block = newBlock();
        }

        void collect(List<LabelBlock> blocks) {
            if (split != null) {
                split.low.collect(blocks);
                split.high.collect(blocks);
            } else if (block.size() > 0) {
                blocks.add(block);
            }
        }
    }
}
