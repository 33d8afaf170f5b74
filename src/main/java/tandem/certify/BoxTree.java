package tandem.certify;

import static tandem.certify.Exact.fraction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tandem.check.BoxRelaxation;
import tandem.check.Budget;
import tandem.check.CloudFile;
import tandem.check.FleetBox;
import tandem.check.FleetKnapsack;
import tandem.check.Fraction;
import tandem.engine.MemoryBudget;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.problem.Rational;

/** Splits the boxes of one cloud job until the checker's own search gets through each, and lists the steps. */
final class BoxTree {
    /** The partial fleets that a search may hold while a stage of its box could still be split. */
    private static final int TRIAL_FLEETS = 400;
    /** After that it may hold so many over the looseness of its makespans, so failed searches are a small share. */
    private static final int FLEETS_BY_LOOSENESS = 100;

    private final Rational threshold;
    private final Rational secondPrice;
    private final BooleanSupplier stopped;
    private final List<Object> steps = new ArrayList<>();
    private boolean plansFound;

    BoxTree(Rational threshold, Rational secondPrice, BooleanSupplier stopped) {
        this.threshold = threshold;
        this.secondPrice = secondPrice;
        this.stopped = stopped;
    }

    /** Returns the job's hints, unless time or memory runs out. */
    Optional<Object> hints(CloudFile cloud, CloudFile.Job job) {
        return closeAll(FleetBox.roots(cloud, job, unlimited()))
                ? Optional.of(
                        JsonObject.of("threshold", JsonOut.exact(threshold)).with("steps", steps))
                : Optional.empty();
    }

    /** Returns whether some true plan is charged less than the threshold. */
    boolean plansFound() {
        return plansFound;
    }

    private boolean closeAll(List<FleetBox> boxes) {
        return boxes.stream().allMatch(box -> !stopped.getAsBoolean() && close(box));
    }

    private boolean close(FleetBox box) {
        BoxRelaxation relaxation = new BoxRelaxation(box, fraction(threshold), fraction(secondPrice), unlimited());
        List<Rational> weights = BoxWeights.find(box, relaxation);
        if (relaxation.corners().isEmpty()) {
            return leaf(weights);
        }
        Optional<BoxSplit> ofStage = loosest(BoxSplit.ofStage(box, 0), BoxSplit.ofStage(box, 1));
        Optional<BoxSplit> ofSeconds = BoxSplit.ofSeconds(
                box, relaxation, secondPrice.dividedBy(threshold).doubleValue());
        double fleets = ofStage.isPresent()
                ? TRIAL_FLEETS
                : FLEETS_BY_LOOSENESS / ofSeconds.map(BoxSplit::looseness).orElse(0.0);
        Optional<Boolean> found = search(relaxation, weights, Math.max(TRIAL_FLEETS, fleets));
        // Until both stages are exact, what a search lists may be better than any true plan.
        if (found.isPresent() && (!found.get() || ofStage.isEmpty())) {
            plansFound |= found.get();
            return leaf(weights);
        }
        Optional<BoxSplit> split = found.isPresent() ? ofStage : loosest(ofStage, ofSeconds);
        split.ifPresent(chosen -> steps.add(chosen.step()));
        return split.isPresent() && closeAll(split.get().parts());
    }

    private boolean leaf(List<Rational> weights) {
        return steps.add(weights.stream().map(JsonOut::exact).toList());
    }

    /** Returns whether the search lists anything, if it gets by with so many partial fleets. */
    private Optional<Boolean> search(BoxRelaxation relaxation, List<Rational> weights, double fleets) {
        List<Fraction> six = weights.stream().map(Exact::fraction).toList();
        long bytes = (long) Math.min(fleets * FleetKnapsack.BYTES, (double) MemoryBudget.FLEET_KNAPSACK.bytes());
        return FleetKnapsack.attempt(
                        relaxation,
                        new BoxRelaxation.Weights(
                                six.get(0), six.get(1), six.get(2), six.get(3), six.get(4), six.get(5)),
                        new Budget(Double.POSITIVE_INFINITY, bytes, stopped))
                .map(listed -> !listed.isEmpty());
    }

    private static Optional<BoxSplit> loosest(Optional<BoxSplit> one, Optional<BoxSplit> other) {
        return Stream.concat(one.stream(), other.stream()).max(Comparator.comparingDouble(BoxSplit::looseness));
    }

    private static Budget unlimited() {
        return Budget.of(Double.POSITIVE_INFINITY, () -> false);
    }
}
