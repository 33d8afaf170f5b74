package tandem.approx.intervaldp;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tandem.approx.intervaldp.Batch.BatchSchedule;
import tandem.solver.InternalErrorException;

/**
 * Evaluates the recurrence by A*: a shortest path from the empty state to one with only the tail unfinished, where each
 * job is charged the end of the interval that completes it. Greedy descents find values on the way, and only the states
 * that might beat them are stored.
 */
final class IntervalSearch {
    /**
     * The optimum of the recurrence.
     *
     * @param charges what the jobs are charged in all, in units
     * @param intervals the schedule of each interval, from the first
     * @param tail the schedule that starts where they end
     */
    record Result(long charges, List<BatchSchedule> intervals, BatchSchedule tail) {}

    /** A path to a state, with the charges of the completed jobs and a lower bound on those of all. */
    private record Node(
            IntervalState state,
            int unfinished,
            long charges,
            long bound,
            @Nullable Node parent) {}

    private record Ending(Node node, BatchSchedule tail) {}

    private static final long STATE_BYTES = 160;
    private static final int DESCENT_EVERY = 64;
    private static final Comparator<Node> MOST_PROMISING =
            Comparator.comparingLong(Node::bound).thenComparingInt(Node::unfinished);

    private final RoundedInstance rounded;
    private final Runnable checkTime;
    private final Packing packing;
    private final AStarHeuristic heuristic;
    private final int jobs;
    private final long mostStates;
    private final Map<IntervalState, Long> leastCharges = new HashMap<>();
    private final Queue<Node> open = new PriorityQueue<>(MOST_PROMISING);
    private Optional<Ending> best = Optional.empty();
    private long bestCharges = Long.MAX_VALUE;
    private long states;
    private boolean full;

    /** Takes the bytes that the states may fill, and a check that throws {@link OutgrownException} when time is up. */
    IntervalSearch(RoundedInstance rounded, long memory, Runnable checkTime) {
        this.rounded = rounded;
        this.checkTime = checkTime;
        packing = new Packing(rounded, checkTime);
        heuristic = new AStarHeuristic(rounded, checkTime);
        jobs = rounded.types().jobs();
        mostStates = memory / STATE_BYTES;
    }

    /** Returns how many states were stored. */
    long states() {
        return states;
    }

    /** Returns the optimum, or nothing if the states outgrow the memory. */
    Optional<Result> solve() {
        Node root = new Node(new IntervalState(0, 0, 0), jobs, 0, 0, null);
        descend(root);
        if (root.unfinished() > rounded.tail()) {
            store(root);
        }
        long expanded = 0;
        while (!full && !open.isEmpty() && open.element().bound() < bestCharges) {
            Node node = open.remove();
            if (node.charges() > leastCharges.getOrDefault(node.state(), Long.MAX_VALUE)) {
                continue;
            }
            if (node.unfinished() <= rounded.tail()) {
                finish(node);
                continue;
            }
            if (++expanded % DESCENT_EVERY == 0) {
                descend(node);
            }
            expand(node, () -> bestCharges, this::relax);
        }
        return full ? Optional.empty() : best.map(this::trace);
    }

    /** Follows the most promising steps for as long as they might beat the best value. */
    private void descend(Node from) {
        Node node = from;
        while (node.unfinished() > rounded.tail()) {
            Deque<Node> improving = new ArrayDeque<>();
            expand(
                    node,
                    () -> improving.isEmpty()
                            ? bestCharges
                            : improving.getLast().bound(),
                    improving::add);
            if (improving.isEmpty()) {
                return;
            }
            node = improving.getLast();
        }
        finish(node);
    }

    /** Hands over each child of a node whose bound is below a cutoff. */
    private void expand(Node parent, LongSupplier cutoff, Consumer<Node> children) {
        Successors.forEach(rounded, packing, checkTime, parent.state(), new Successors.Visitor() {
            private int unfinished;
            private long charges;

            @Override
            public boolean wants(IntervalState next, long mapVolume) {
                unfinished = jobs
                        - Arrays.stream(rounded.types().unpack(next.completed()))
                                .sum();
                charges = parent.charges()
                        + (parent.unfinished() - unfinished) * rounded.grid().point(next.interval());
                return charges + heuristic.withAnyLoneMaps(next, mapVolume) < cutoff.getAsLong();
            }

            @Override
            public void accept(IntervalState next) {
                long bound = charges + heuristic.of(next);
                if (bound < cutoff.getAsLong()) {
                    children.accept(new Node(next, unfinished, charges, bound, parent));
                }
            }
        });
    }

    private void relax(Node node) {
        if (node.charges() < leastCharges.getOrDefault(node.state(), Long.MAX_VALUE)) {
            store(node);
        }
    }

    private void store(Node node) {
        if (states >= mostStates) {
            full = true;
            return;
        }
        states++;
        leastCharges.put(node.state(), node.charges());
        open.add(node);
    }

    private void finish(Node node) {
        long before = node.charges()
                + node.unfinished() * rounded.grid().point(node.state().interval());
        TailSchedule.solve(rounded, node.state(), bestCharges - before, checkTime)
                .ifPresent(tail -> {
                    bestCharges = before + tail.sumOfEnds();
                    best = Optional.of(new Ending(node, tail));
                });
    }

    private Result trace(Ending ending) {
        Deque<BatchSchedule> intervals = new ArrayDeque<>();
        for (Node node = ending.node(); node.parent() != null; node = node.parent()) {
            IntervalState from = node.parent().state();
            intervals.addFirst(packing.layOut(from, IntervalLoad.between(rounded.types(), from, node.state()))
                    .orElseThrow(() -> new InternalErrorException("interval-dp chose a load that does not fit")));
        }
        return new Result(bestCharges, List.copyOf(intervals), ending.tail());
    }
}
