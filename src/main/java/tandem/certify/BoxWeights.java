package tandem.certify;

import static tandem.certify.Exact.approximate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import tandem.check.BoxRelaxation;
import tandem.check.FleetBox;
import tandem.check.StageRange;
import tandem.cloud.mixed.EllipsoidMethod;
import tandem.engine.Vectors;
import tandem.problem.Rational;

/**
 * Looks for the weights that leave the least gap in lemma 19 of models/certificates.md. Any weights are valid, so it
 * works in floating point.
 */
final class BoxWeights {
    static final int COUNT = 6;

    private static final int PRICE = 0;
    private static final int TIME = 1;
    private static final int MAP_SLOT = 2;
    private static final int REDUCE_SLOT = 3;
    private static final int QUOTA = 4;
    private static final int ORDER = 5;

    /** Enough for about seven digits in five dimensions. */
    private static final int STEPS = 1000;

    private static final MathContext DIGITS = new MathContext(9);
    /** A gap this far below 0 survives the rounding of the weights. */
    private static final double SURELY_EMPTY = -1e-7;

    /** What one VM adds to each weight's term, and the most VMs. */
    private record TypeTerms(double[] terms, double most) {}

    private record StageLoad(double work, double fewest, double most) {
        /** Returns the number of tasks n with the least slotPrice × n + timePrice × work / n. */
        double tasks(double slotPrice, double timePrice) {
            return slotPrice <= 0 ? most : Math.max(fewest, Math.min(most, Math.sqrt(timePrice * work / slotPrice)));
        }
    }

    private final List<TypeTerms> columns;
    private final List<double[]> corners;
    private final StageLoad maps;
    private final StageLoad reduces;
    /** The terms of a fleet without VMs or tasks. */
    private final double[] constants = new double[COUNT];
    /** What each weight of the simplex is multiplied by, so that the terms have similar sizes. */
    private final double[] scales;

    private BoxWeights(FleetBox box, BoxRelaxation relaxation) {
        double perVm = approximate(box.job().secondsPerVm());
        long quota = box.cloud().maxSlots().orElse(0L);
        columns = relaxation.items().stream()
                .map(item -> new TypeTerms(
                        new double[] {
                            approximate(item.type().price()),
                            perVm,
                            -item.mapSlots(),
                            -item.reduceSlots(),
                            item.type().size(),
                            0
                        },
                        item.most()))
                .toList();
        corners = relaxation.corners().stream()
                .map(corner -> new double[] {approximate(corner.price()), approximate(corner.seconds())})
                .toList();
        maps = stage(box.stages().get(0));
        reduces = stage(box.stages().get(1));
        constants[PRICE] = approximate(box.cloud().fixedPrice());
        constants[TIME] = approximate(box.cloud().startSeconds())
                + box.stages().stream()
                        .mapToDouble(range -> approximate(range.fastest().fixed()))
                        .sum();
        constants[QUOTA] = -quota;
        double perSecond = inverse(approximate(box.to()));
        double perTask = 1 / Math.max(1, Math.min(maps.most(), (maps.work() + reduces.work()) * perSecond));
        scales = new double[] {
            inverse(corners.get(corners.size() - 1)[PRICE]),
            perSecond,
            perTask,
            perTask,
            quota == 0 ? 0 : 1.0 / quota,
            perTask
        };
    }

    /** Returns the weights in the order of a proof's step. */
    static List<Rational> find(FleetBox box, BoxRelaxation relaxation) {
        double[] weights =
                relaxation.corners().isEmpty() ? new double[COUNT] : new BoxWeights(box, relaxation).search();
        return Arrays.stream(weights)
                .mapToObj(weight -> Rational.of(new BigDecimal(Double.isFinite(weight) ? weight : 0, DIGITS)))
                .toList();
    }

    private static StageLoad stage(StageRange range) {
        return new StageLoad(approximate(range.fastest().shared()), range.fewest(), range.most());
    }

    private static double inverse(double size) {
        return size > 0 ? 1 / size : 1;
    }

    /** Minimises the gap as a price, that is over the first weight. That ratio is quasiconvex. */
    private double[] search() {
        EllipsoidMethod region = new EllipsoidMethod(COUNT);
        double[] best = new double[COUNT];
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step < STEPS; step++) {
            if (region.cutToSimplex()) {
                continue;
            }
            double[] weights = new double[COUNT];
            Arrays.setAll(weights, index -> region.weight(index) * scales[index]);
            double[] slopes = excess(weights);
            double gap = -Vectors.dot(weights, slopes);
            if (gap < SURELY_EMPTY) {
                return weights;
            }
            double inPrice = gap / region.weight(PRICE);
            if (inPrice < least) {
                least = inPrice;
                best = weights;
            }
            Arrays.setAll(slopes, index -> slopes[index] * scales[index]);
            slopes[PRICE] += inPrice;
            region.cut(slopes);
        }
        return best;
    }

    /** Returns by how much the fractional fleet with the least Lagrangian breaks each weight's constraint. */
    private double[] excess(double[] weights) {
        double[] terms = constants.clone();
        for (TypeTerms column : columns) {
            if (Vectors.dot(column.terms(), weights) < 0) {
                Arrays.setAll(terms, index -> terms[index] + column.most() * column.terms()[index]);
            }
        }
        double mappers = maps.tasks(weights[MAP_SLOT] - weights[ORDER], weights[TIME]);
        double reducers = reduces.tasks(weights[REDUCE_SLOT] + weights[ORDER], weights[TIME]);
        double[] first = corners.get(0);
        double[] last = corners.get(corners.size() - 1);
        double[] highest = Vectors.dot(first, weights) < Vectors.dot(last, weights) ? last : first;
        terms[PRICE] -= highest[PRICE];
        terms[TIME] += maps.work() / mappers + reduces.work() / reducers - highest[TIME];
        terms[MAP_SLOT] += mappers;
        terms[REDUCE_SLOT] += reducers;
        terms[ORDER] += reducers - mappers;
        return terms;
    }
}
