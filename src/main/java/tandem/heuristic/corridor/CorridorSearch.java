package tandem.heuristic.corridor;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import tandem.bound.lagrangian.PriceCurves;
import tandem.engine.MemoryBudget;
import tandem.model.MachinePool;
import tandem.problem.Rational;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.Support;
import tandem.shop.Timetable;

/**
 * Improves a schedule by solving the {@link Corridor} around it, again and again with a wider {@link CorridorBeam}. It
 * has no guarantee beyond the corridor.
 *
 * <p>The neighbourhood follows Balas and Simonetti, "Linear time dynamic-programming algorithms for new classes of
 * restricted TSPs", 2001.
 *
 * <p>See models/local-search.md.
 */
public final class CorridorSearch {
    /** With these, the costs to go take at most 80 MB and no step that cannot be cut short takes long. */
    private static final long MOST_OPTIONS = 20_000;

    private static final int MOST_MACHINES = 256;

    private static final int FIRST_WIDTH = 16;
    private static final int GROWTH = 4;

    /** A label without its times, with its share of the steps before it and of the tables that thin a layer. */
    private static final int LABEL_BYTES = 400;

    /** A last pass is made so narrow that it should take this share of the time that is left. */
    private static final double LAST_SHARE = 0.8;

    /** A pass that ends this far above the best schedule shows that whole jobs are too coarse for the instance. */
    private static final double HOPELESS = 1.04;

    /** On unrelated machines, each pass draws a surcharge between these, in mean weights. It favours short jobs. */
    private static final double LEAST_SURCHARGE = 0.05;

    private static final double MOST_SURCHARGE = 0.35;

    private CorridorSearch() {}

    public static boolean appliesTo(Shop shop) {
        return Support.CLASSICAL.sumsOnly().covers(shop)
                && !shop.shared()
                && shop.resources() <= MOST_MACHINES
                && MachinePool.choices(shop) <= MOST_OPTIONS;
    }

    /** Searches on one thread, each pass at the latest prices, until so many passes in a row have been no better than an earlier one. */
    public static void improve(ShopRun run, Supplier<PriceCurves> prices, int patience, SplittableRandom random) {
        Shop shop = run.shop();
        // Two layers live at once, and the new one is up to twice as wide before it is thinned.
        long widest = MemoryBudget.CORRIDOR.bytes() / (LABEL_BYTES + 3L * Long.BYTES * shop.resources());
        Optional<Rational> record = Optional.empty();
        for (int width = FIRST_WIDTH, fruitless = 0; fruitless < patience && !run.stopped(); ) {
            double seconds = run.run().secondsLeft();
            int labels = width;
            double surcharge = shop.identical()
                    ? 0
                    : random.nextDouble(LEAST_SURCHARGE, MOST_SURCHARGE) * (double) shop.totalWeight() / shop.jobs();
            Optional<Timetable> guide = run.best();
            Optional<CorridorBeam.Outcome> outcome = guide.flatMap(
                    best -> new CorridorBeam(new Corridor(best, prices.get()), labels, surcharge).search(run::stopped));
            if (outcome.isEmpty()) {
                return;
            }
            run.offer(outcome.get().best());
            Rational cost = outcome.get().best().cost();
            fruitless = record.map(cost::isBelow).orElse(true) ? 0 : fruitless + 1;
            record = Optional.of(record.map(cost::min).orElse(cost));
            double left = run.run().secondsLeft();
            double fitting = left < seconds ? LAST_SHARE * width * left / (seconds - left) : Double.POSITIVE_INFINITY;
            int next = (int) Math.min(widest, (long) Math.min(GROWTH * width, fitting));
            boolean hopeless = width > FIRST_WIDTH
                    && cost.doubleValue()
                            > HOPELESS * guide.orElseThrow().cost().doubleValue();
            // A pass with another surcharge is a new try, even if it is no wider.
            if (outcome.get().exact() || hopeless || next <= (surcharge > 0 ? width / GROWTH : width)) {
                return;
            }
            width = next;
        }
    }
}
