package tandem.heuristic.corridor;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tandem.engine.BeamLayer;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Sorting;
import tandem.shop.Timetable;

/**
 * The dynamic program over a {@link Corridor}, a job a layer. A layer that outgrows its width keeps the labels with the
 * lowest estimates: what their jobs have cost, the price of the machine time that is gone, and the open jobs' costs to
 * go.
 */
final class CorridorBeam {
    /**
     * What a search found.
     *
     * @param exact whether no layer was cut, so that nothing in the corridor is better
     */
    record Outcome(Timetable best, boolean exact) {}

    /** A label is compared with only so many others of the same jobs. */
    private static final int MOST_RIVALS = 64;

    private final Corridor corridor;
    private final int width;
    private final double surcharge;
    private final Shop shop;
    private final int maps;
    private final MachineClocks before;
    private final MachineClocks mapped;
    private final MachineClocks after;

    /** The places that may follow the label in hand. */
    private final int[] open = new int[Corridor.CHOICES];

    private final double[] reducedCost = new double[Corridor.CHOICES];
    private int choices;
    private double totalReducedCost;
    private double reducersUsed;
    private long lookBack;
    /** The estimate above which the next layer takes no label; it is finite once the width has cut some off. */
    private double threshold;

    /**
     * Prepares a search with at most so many labels a layer.
     *
     * @param surcharge what an estimate adds for each tick of work that its jobs need
     */
    CorridorBeam(Corridor corridor, int width, double surcharge) {
        this.surcharge = surcharge;
        this.width = width;
        this.corridor = corridor;
        shop = corridor.shop;
        maps = shop.usefulMachines(Stage.MAP);
        before = corridor.clocks();
        mapped = corridor.clocks();
        after = corridor.clocks();
    }

    /** Returns nothing if it is stopped first. */
    Optional<Outcome> search(BooleanSupplier stopped) {
        List<CorridorLabel> labels = List.of(corridor.start());
        long leastMove = shop.hasReleases() ? 0 : Long.MIN_VALUE;
        boolean exact = true;
        for (int depth = 0; depth < corridor.places(); depth++) {
            // In one layer, the taken places tell the first open one too.
            BeamLayer<CorridorLabel> next = new BeamLayer<>(
                    CorridorLabel::taken,
                    (one, other) -> one.dominates(other, leastMove),
                    label -> Sorting.ordinal(label.estimate()),
                    MOST_RIVALS);
            threshold = Double.POSITIVE_INFINITY;
            lookBack = corridor.lookBack(depth);
            for (CorridorLabel label : labels) {
                if (stopped.getAsBoolean()) {
                    return Optional.empty();
                }
                extend(label, next);
                if (next.size() > 2 * width) {
                    truncate(next);
                }
            }
            truncate(next);
            labels = next.labels();
            labels.sort(Comparator.comparingDouble(CorridorLabel::estimate));
            exact &= threshold == Double.POSITIVE_INFINITY;
        }
        CorridorLabel best = Collections.min(labels, Comparator.comparingDouble(CorridorLabel::cost));
        return Optional.of(new Outcome(corridor.timetable(best), exact));
    }

    private void truncate(BeamLayer<CorridorLabel> layer) {
        layer.truncate(width).ifPresent(dropped -> threshold = dropped.estimate());
    }

    private void extend(CorridorLabel label, BeamLayer<CorridorLabel> next) {
        takeUp(label);
        double standing = label.excess() + used(before, 0, maps) + reducersUsed + totalReducedCost;
        for (int choice = 0; choice < choices; choice++) {
            JobCostToGo costToGo = corridor.costToGo(open[choice]);
            for (int way = 0, ways = before.ways(corridor.job(open[choice]), Stage.MAP); way < ways; way++) {
                if (standing - reducedCost[choice] + costToGo.reducedCostOn(way, before) <= threshold) {
                    append(label, choice, way, next);
                }
            }
        }
    }

    private void takeUp(CorridorLabel label) {
        before.set(label.free());
        reducersUsed = used(before, maps, shop.resources());
        choices = 0;
        totalReducedCost = 0;
        for (long rest = ~label.taken(); rest != 0 && choices < open.length; rest &= rest - 1) {
            int place = label.first() + Long.numberOfTrailingZeros(rest);
            if (place < corridor.places()) {
                open[choices] = place;
                reducedCost[choices] = corridor.costToGo(place).reducedCost(before);
                totalReducedCost += reducedCost[choices++];
            }
        }
    }

    private void append(CorridorLabel label, int choice, int mapWay, BeamLayer<CorridorLabel> next) {
        int job = corridor.job(open[choice]);
        mapped.set(before);
        long barrier = mapped.appendMaps(job, mapWay);
        if (barrier == MachineClocks.NO_WAY) {
            return;
        }
        double mapsUsed = used(mapped, 0, maps);
        int ways = mapped.ways(job, Stage.REDUCE);
        double allowance = threshold
                - (label.excess() - credit(choice))
                - (mapsUsed + reducersUsed + totalReducedCost - reducedCost[choice]);
        for (int way = 0; way < ways; way++) {
            if (ways > 1 && leastOfReduce(job, way, barrier) > allowance) {
                continue;
            }
            after.set(mapped);
            long end = after.appendReduces(job, way, barrier);
            if (end == MachineClocks.NO_WAY) {
                continue;
            }
            double excess = label.excess() + (double) shop.weight(job) * (double) end - credit(choice);
            double estimate = withOpenJobs(excess + mapsUsed + used(after, maps, shop.resources()), choice);
            if (estimate <= threshold) {
                CorridorLabel.Step step = new CorridorLabel.Step(label.last(), job, mapWay, way);
                next.add(
                        label.then(step, open[choice], after.times().clone(), shop.weight(job), end, excess, estimate));
            }
        }
    }

    /** Returns what an estimate takes off the cost of a job that it holds. */
    private double credit(int choice) {
        return corridor.costToGo(open[choice]).least() - surcharge * (double) shop.volume(corridor.job(open[choice]));
    }

    /** Returns what a job's one reduce adds to an estimate at least, which rules most machines out before any is tried. */
    private double leastOfReduce(int job, int machine, long barrier) {
        long free = before.free(maps + machine);
        long end = Math.max(barrier, free) + shop.time(shop.firstTask(job, Stage.REDUCE), machine);
        return (double) shop.weight(job) * (double) end + corridor.prices.between(maps + machine, free, end);
    }

    /** Adds to an estimate what the other jobs lose. Their reduced cost only grows, so it gives up once past the threshold. */
    private double withOpenJobs(double spent, int choice) {
        double estimate = spent + totalReducedCost - reducedCost[choice];
        estimate += estimate <= threshold ? leftBehind() : 0;
        for (int other = 0; other < choices && estimate <= threshold; other++) {
            estimate += other == choice ? 0 : corridor.costToGo(open[other]).reducedCost(after) - reducedCost[other];
        }
        return estimate;
    }

    /** Returns the price of the time of some machines that is used or wasted. */
    private double used(MachineClocks clocks, int first, int last) {
        double sum = 0;
        for (int resource = first; resource < last; resource++) {
            sum += corridor.prices.upTo(resource, clocks.free(resource));
        }
        return sum;
    }

    /** Returns the price of the time of map machines that lies too far behind the reduces for any job to want it. */
    private double leftBehind() {
        long wanted = after.firstFree(Stage.REDUCE) - lookBack;
        double sum = 0;
        for (int resource = 0; resource < maps && after.firstFree(Stage.MAP) < wanted; resource++) {
            sum += after.free(resource) < wanted ? corridor.prices.between(resource, after.free(resource), wanted) : 0;
        }
        return sum;
    }
}
