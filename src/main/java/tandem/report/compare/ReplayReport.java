package tandem.report.compare;

import java.util.List;
import java.util.Optional;
import tandem.compare.Replay;
import tandem.format.JsonObject;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.report.Wording;
import tandem.solver.Comparison;

/** The real run of a log, told beside the optimum of a comparison. */
public record ReplayReport(Replay replay, Comparison comparison) {
    private static final Rational NOTABLE_SHARE = Rational.of(1, 10);

    /** Returns a warning for advice that stands on the model alone, if the model misses much of the real run. */
    public static Optional<String> unseenTime(Replay replay, Instance instance) {
        return Optional.of(replay.outsideModel())
                .filter(outside -> outside.isAbove(replay.logged().times(NOTABLE_SHARE)))
                .map(outside -> "the log's own " + replay.machines() + " machines had a " + Wording.objective(instance)
                        + " of " + Wording.value(replay.logged()) + ", of which " + Wording.value(outside)
                        + " is outside the model, so a real cluster will be slower than these values");
    }

    public void putIn(JsonObject document) {
        document.put("logged", replay.logged());
        document.put("replayed", replay.replayed());
        document.put("outsideModel", replay.outsideModel());
    }

    public List<String> sentences() {
        return List.of(
                "The cluster's " + Wording.objective(comparison.instance()) + " was " + Wording.value(replay.logged())
                        + ". The same tasks in the same order give " + Wording.value(replay.replayed())
                        + " in the model.",
                replay.outsideModel().signum() == 0
                        ? "So none of it is outside the model."
                        : "So " + Wording.value(replay.outsideModel()) + share()
                                + " is outside the model: start-up delays, shuffles, failed attempts and idle slots.",
                replay.asLogged()
                        ? gain()
                        : "Both are for the log's own releases and " + replay.machines()
                                + " machines, which this instance changes.");
    }

    private String share() {
        return comparison
                .lowerBound()
                .filter(bound -> replay.asLogged() && bound.isBelow(replay.logged()))
                .map(bound -> replay.outsideModel()
                        .times(100)
                        .dividedBy(replay.logged().minus(bound)))
                .map(percent -> ", or " + (comparison.optimum().isPresent() ? "" : "at least ") + percent.floor()
                        + "% of the difference from the optimum,")
                .orElse("");
    }

    private String gain() {
        Rational gain = replay.replayed().minus(comparison.lowerBound().orElse(Rational.ZERO));
        return gain.signum() == 0
                ? "No schedule is better than the cluster's order."
                : "A better schedule gains " + (comparison.optimum().isPresent() ? "" : "at most ") + Wording.cap(gain)
                        + " in the model.";
    }
}
