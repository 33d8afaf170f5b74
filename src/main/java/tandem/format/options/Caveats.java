package tandem.format.options;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tandem.format.JsonObject;

/**
 * What a figure rests on. It goes with the figure into JSON, pages and pictures. Each entry is a phrase with no capital
 * and no full stop.
 *
 * @param assumptions what was assumed, rounded, merged or left out in reading the input
 * @param warnings reasons not to act on the figure as it stands
 * @param modelCheck for cloud jobs from a log, how the cost model fares on the log's own cluster
 */
public record Caveats(List<String> assumptions, List<String> warnings, Optional<ModelCheck> modelCheck) {
    public static final Caveats NONE = new Caveats(List.of(), List.of(), Optional.empty());

    public Caveats {
        assumptions = List.copyOf(assumptions);
        warnings = warnings.stream().distinct().toList();
    }

    public Caveats withWarnings(List<String> more) {
        return new Caveats(
                assumptions, Stream.concat(warnings.stream(), more.stream()).toList(), modelCheck);
    }

    public Caveats withAssumptions(List<String> more) {
        return new Caveats(Stream.concat(assumptions.stream(), more.stream()).toList(), warnings, modelCheck);
    }

    /** Returns the assumptions and then the warnings. */
    public List<String> all() {
        return Stream.concat(assumptions.stream(), warnings.stream()).toList();
    }

    /** Adds whatever there is to a JSON object. */
    public void putIn(JsonObject document) {
        if (!warnings.isEmpty()) {
            document.put("warnings", warnings);
        }
        if (!assumptions.isEmpty()) {
            document.put("assumptions", assumptions);
        }
        modelCheck.ifPresent(check -> document.put("ownCluster", check.json()));
    }

    /** Returns each warning as a sentence. */
    public List<String> warningLines() {
        return warnings.stream().map(warning -> "Warning: " + warning + ".").toList();
    }
}
