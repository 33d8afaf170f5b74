package tandem.flowshop.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import tandem.engine.Lbfgs;

/**
 * The Lagrangian bound with every minimum replaced by a soft one, −t·log Σ exp(−x/t) at a temperature t. It is smooth and
 * concave in the prices, and its gradient is how often each type is needed less how often the soft paths use it.
 *
 * <p>Prices that maximise it make few paths cheap, not just the cheapest one dear, so they prune far better than those
 * from subgradient steps. It is used only to choose prices; bounds are then computed exactly.
 *
 * <p>The sums of exponentials are kept as such, relative to the shortest paths at some first prices, the <em>anchor</em>.
 * A pass then takes two products for each arc, and no logarithm.
 */
public final class SmoothedDual {
    private static final double NEGLIGIBLE_FLOW = 1e-12;
    /** Sums are scaled back to 1 when they stray beyond this factor. */
    private static final double LARGEST_SUM = 1e50;
    /** How many temperatures of detour or of a price's move still count. With the above, this keeps products finite. */
    private static final int LARGEST_EXPONENT = 200;

    private final Diagram core;
    /** The types whose prices may move. */
    private final BitSet free;
    /** By arc. With it a pass has no loop over the few arcs of a node, whose end the processor cannot foresee. */
    private final int[] tail;

    private final long[] anchor;
    private final double arcTemperature;
    private final double startTemperature;
    /** By arc, the exponential of its detour at the anchor. */
    private final double[] weight;
    /** By layer, the highest node to which an arc from an earlier one leads. */
    private final int[] farthest;

    private final int[] startNode;
    private final double[] boundAtAnchor;
    /** How many jobs of each type all starts lack, and for each start the further ones. */
    private final int[] common;

    private final int[][] further;

    /** By arc and by node, the sum over the paths that begin with it, and the logarithm of a node's scale. */
    private final double[] arcSum;

    private final double[] nodeSum;
    private final double[] logScale;
    /** The sums of nodes at the present scale, and in the forward pass their flows. */
    private final double[] work;

    /** Sets the temperatures of the choice among arcs and of the choice among starts, whose nodes are among the rising origins. */
    public SmoothedDual(
            Diagram core,
            List<Start> starts,
            BitSet free,
            long[] anchor,
            double arcTemperature,
            double startTemperature) {
        this.core = core;
        this.free = free;
        tail = new int[core.arcs()];
        this.anchor = anchor;
        this.arcTemperature = arcTemperature;
        this.startTemperature = startTemperature;
        long[] toSink = SinkDistances.of(core, anchor).toSink();
        weight = new double[core.arcs()];
        farthest = new int[core.firstNode().length];
        weigh(toSink);
        startNode = starts.stream()
                .mapToInt(start -> Arrays.binarySearch(core.origin(), start.node()))
                .toArray();
        boundAtAnchor = new double[starts.size()];
        common = starts.get(0).missing().clone();
        for (int index = 0; index < startNode.length; index++) {
            Start start = starts.get(index);
            boundAtAnchor[index] = (double) start.bound(anchor, toSink[startNode[index]]);
            Arrays.setAll(common, type -> Math.min(common[type], start.missing()[type]));
        }
        further = starts.stream().map(this::beyondCommon).toArray(int[][]::new);
        arcSum = new double[weight.length];
        nodeSum = new double[core.nodes()];
        logScale = new double[core.nodes()];
        work = new double[core.nodes()];
    }

    private void weigh(long[] toSink) {
        double steps = -1 / arcTemperature;
        for (int layer = 0, highest = 0; layer < farthest.length - 1; layer++) {
            farthest[layer] = highest;
            for (int node = core.firstNode()[layer]; node < core.firstNode()[layer + 1]; node++) {
                for (int arc = core.firstArc()[node]; arc < core.firstArc()[node + 1]; arc++) {
                    int head = core.head()[arc];
                    long detour = core.length()[arc] - anchor[core.type()[arc]] + toSink[head] - toSink[node];
                    tail[arc] = node;
                    weight[arc] = roughExp(detour * steps);
                    highest = Math.max(highest, head);
                }
            }
        }
    }

    /** Writes the power straight into a double's exponent. It is up to 6% off, as if a length were by 0.06 t. */
    private static double roughExp(double power) {
        return power < -LARGEST_EXPONENT
                ? 0
                : Double.longBitsToDouble(Double.doubleToRawLongBits(1) + (long) (power * (0x1p52 / Math.log(2))));
    }

    private int[] beyondCommon(Start start) {
        IntStream.Builder types = IntStream.builder();
        for (int type = 0; type < common.length; type++) {
            for (int count = common[type]; count < start.missing()[type]; count++) {
                types.add(type);
            }
        }
        return types.build().toArray();
    }

    /** Returns better prices after so many passes. A gradient of about 1 moves none much further than {@code reach}. */
    public long[] improve(double reach, double longestStep, int passes, BooleanSupplier stopped) {
        return new Lbfgs(price -> at(price).withProximalTerm(anchor, reach), anchor.length, longestStep)
                .maximise(anchor, passes, stopped);
    }

    Lbfgs.Point at(long[] price) {
        double[] move = new double[price.length];
        double[] factor = new double[price.length];
        for (int type = 0; type < price.length; type++) {
            move[type] = (double) (price[type] - anchor[type]);
            factor[type] =
                    Math.exp(Math.max(-LARGEST_EXPONENT, Math.min(LARGEST_EXPONENT, move[type] / arcTemperature)));
        }
        sumPaths(factor);
        double[] needed = new double[price.length];
        double value = enter(move, needed);
        double[] used = spread();
        double[] gradient = new double[price.length];
        double[] curvature = new double[price.length];
        for (int type = 0; type < price.length; type++) {
            gradient[type] = free.get(type) ? needed[type] - used[type] : 0;
            curvature[type] = (needed[type] + used[type] + 1e-3) / (2 * arcTemperature);
        }
        return new Lbfgs.Point(price, value, gradient, curvature);
    }

    private void sumPaths(double[] factor) {
        int[] firstArc = core.firstArc();
        int[] head = core.head();
        char[] type = core.type();
        double scale = 0;
        work[core.sink()] = 1;
        for (int layer = farthest.length - 2; layer >= 0; layer--) {
            int first = core.firstNode()[layer];
            int end = core.firstNode()[layer + 1];
            Arrays.fill(nodeSum, first, end, 0);
            for (int arc = firstArc[first], endArc = firstArc[end]; arc < endArc; arc++) {
                double paths = weight[arc] * factor[type[arc]] * work[head[arc]];
                arcSum[arc] = paths;
                nodeSum[tail[arc]] += paths;
            }
            double largest = 0;
            for (int node = first; node < end; node++) {
                work[node] = nodeSum[node];
                logScale[node] = scale;
                largest += nodeSum[node];
            }
            if (largest > LARGEST_SUM || largest < 1 / LARGEST_SUM) {
                scale += rescale(first, farthest[layer] + 1);
            }
        }
    }

    /** Divides the sums of some nodes by the largest, and returns its logarithm. */
    private double rescale(int from, int to) {
        double largest = from < to ? Arrays.stream(work, from, to).max().orElseThrow() : 1;
        for (int node = from; node < to; node++) {
            work[node] /= largest;
        }
        return Math.log(largest);
    }

    /** Puts a unit of flow on the starts, adds up the jobs that it needs, and returns the soft bound. */
    private double enter(double[] move, double[] needed) {
        double[] shares = new double[startNode.length];
        for (int index = 0; index < shares.length; index++) {
            int node = startNode[index];
            shares[index] = boundAtAnchor[index] - arcTemperature * (Math.log(nodeSum[node]) + logScale[node]);
            for (int type : further[index]) {
                shares[index] += move[type];
            }
        }
        double value = soften(shares, startTemperature);
        for (int type = 0; type < common.length; type++) {
            value += common[type] * move[type];
            needed[type] = common[type];
        }
        Arrays.fill(work, 0);
        for (int index = 0; index < shares.length; index++) {
            work[startNode[index]] += shares[index];
            for (int type : further[index]) {
                needed[type] += shares[index];
            }
        }
        return value;
    }

    /** Returns the soft minimum of some values, and replaces each by its share in it. */
    public static double soften(double[] values, double temperature) {
        double least = Arrays.stream(values).min().orElseThrow();
        double sum = 0;
        for (int index = 0; index < values.length; index++) {
            values[index] = Math.exp((least - values[index]) / temperature);
            sum += values[index];
        }
        for (int index = 0; index < values.length; index++) {
            values[index] /= sum;
        }
        return least - temperature * Math.log(sum);
    }

    /** Sends the flow to the sink, and returns how much of it each type carries. */
    private double[] spread() {
        int[] firstArc = core.firstArc();
        int[] head = core.head();
        char[] type = core.type();
        double[] used = new double[anchor.length];
        for (int layer = 0; layer < core.layers(); layer++) {
            int first = core.firstNode()[layer];
            int end = core.firstNode()[layer + 1];
            for (int node = first; node < end; node++) {
                work[node] = work[node] > NEGLIGIBLE_FLOW ? work[node] / nodeSum[node] : 0;
            }
            for (int arc = firstArc[first], endArc = firstArc[end]; arc < endArc; arc++) {
                double flow = work[tail[arc]] * arcSum[arc];
                work[head[arc]] += flow;
                used[type[arc]] += flow;
            }
        }
        return used;
    }
}
