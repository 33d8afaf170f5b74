package tandem.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tandem.solver.Claim;
import tandem.solver.Conflict;
import tandem.solver.Progress;
import tandem.solver.Solution;
import tandem.solver.Status;

/** Makes and amends results outside a run. */
public final class Solutions {
    private Solutions() {}

    /** Returns a result that holds nothing but a status and notes. */
    public static Solution empty(String name, Status status, String... notes) {
        return new Solution(
                name,
                status,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                false,
                0,
                Map.of(),
                List.of(notes),
                Optional.empty(),
                List.of());
    }

    public static Solution withClaim(Solution solution, Claim claim) {
        return copy(
                solution,
                solution.seconds(),
                solution.details(),
                solution.notes(),
                solution.history(),
                solution.cutShort(),
                Optional.of(claim),
                solution.conflict());
    }

    /** Returns a copy with a conflict, which took so many more seconds to find. */
    public static Solution withConflict(Solution solution, Conflict conflict, double seconds) {
        return copy(
                solution,
                solution.seconds() + seconds,
                solution.details(),
                solution.notes(),
                solution.history(),
                solution.cutShort(),
                solution.claim(),
                Optional.of(conflict));
    }

    public static Solution cutShort(Solution solution) {
        return copy(
                solution,
                solution.seconds(),
                solution.details(),
                solution.notes(),
                solution.history(),
                true,
                solution.claim(),
                solution.conflict());
    }

    /** Returns a copy with more details and notes, for a result that came all at once after so many seconds. */
    public static Solution reported(
            Solution solution, double seconds, Map<String, Object> moreDetails, List<String> moreNotes) {
        Map<String, Object> details = new LinkedHashMap<>(solution.details());
        details.putAll(moreDetails);
        List<String> notes =
                Stream.concat(solution.notes().stream(), moreNotes.stream()).toList();
        List<Progress> history = solution.valid()
                ? List.of(new Progress(solution.solver(), seconds, solution.objective(), Optional.empty()))
                : List.of();
        return copy(
                solution, seconds, details, notes, history, solution.cutShort(), solution.claim(), solution.conflict());
    }

    private static Solution copy(
            Solution solution,
            double seconds,
            Map<String, Object> details,
            List<String> notes,
            List<Progress> history,
            boolean cutShort,
            Optional<Claim> claim,
            Optional<Conflict> conflict) {
        return new Solution(
                solution.solver(),
                solution.status(),
                solution.objective(),
                solution.lowerBound(),
                solution.answer(),
                solution.violations(),
                solution.guarantee(),
                solution.fallback(),
                seconds,
                details,
                notes,
                solution.explanation(),
                history,
                cutShort,
                claim,
                conflict);
    }
}
