package tandem.certify;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tandem.format.AtomicFile;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.instance.InstanceWriter;
import tandem.format.solution.SolutionWriter;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.solver.Solution;
import tandem.solver.Status;

/** The file format of a certificate. The instance and the solution are laid out once, for many claims. */
final class CertificateText {
    private static final int VERSION = 1;

    private final JsonOut.Direct instance;
    private final Optional<JsonOut.Direct> solution;
    private final List<String> notes;

    CertificateText(Instance instance, Optional<Solution> solution, List<String> notes) {
        this.instance = nested(out -> InstanceWriter.write(instance, out));
        this.solution =
                solution.map(each -> nested(out -> SolutionWriter.write(instance, bare(each), Optional.empty(), out)));
        this.notes = notes;
    }

    String of(Rational lowerBound, JsonObject proof) {
        return of(JsonObject.of("version", VERSION).with("lowerBound", JsonOut.exact(lowerBound)), proof);
    }

    String ofInfeasibility(JsonObject proof) {
        return of(JsonObject.of("version", VERSION).with("infeasible", true), proof);
    }

    private String of(JsonObject document, JsonObject proof) {
        if (!notes.isEmpty()) {
            document.put("notes", notes);
        }
        document.put("instance", instance);
        solution.ifPresent(each -> document.put("solution", each));
        document.put("proof", proof);
        return AtomicFile.text(out -> JsonOut.write(document, out));
    }

    /** Drops the solver's own claims, which the checker does not judge and a reader might take for certified. */
    private static Solution bare(Solution solution) {
        return new Solution(
                solution.solver(),
                Status.FEASIBLE,
                solution.objective(),
                Optional.empty(),
                solution.answer(),
                List.of(),
                Optional.empty(),
                false,
                0,
                Map.of(),
                List.of(),
                Optional.empty(),
                List.of());
    }

    private static JsonOut.Direct nested(AtomicFile.Content content) {
        String indented = AtomicFile.text(content).strip().replace("\n", "\n  ");
        return text -> text.append(indented);
    }
}
