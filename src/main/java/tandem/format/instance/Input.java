package tandem.format.instance;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tandem.cloud.fit.Fit;
import tandem.format.options.Caveats;
import tandem.format.trace.LoggedRun;
import tandem.problem.Instance;

/**
 * An instance, with what else was learnt in reading it.
 *
 * @param instance the instance
 * @param caveats what every figure about it rests on
 * @param logged the real run, if this is a scheduling instance from a log
 * @param fit the fit, if this is a cloud instance whose times come from one
 */
public record Input(Instance instance, Caveats caveats, Optional<LoggedRun> logged, Optional<Fit> fit) {
    public Input withWarnings(List<String> warnings) {
        return new Input(instance, caveats.withWarnings(warnings), logged, fit);
    }

    public Input withAssumption(String assumption) {
        return new Input(instance, caveats.withAssumptions(List.of(assumption)), logged, fit);
    }

    /** Returns the instance, and tells a listener of its caveats. */
    public Instance telling(Consumer<String> notes) {
        caveats.all().forEach(notes);
        return instance;
    }
}
