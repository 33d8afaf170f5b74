package tandem.study.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import tandem.format.solution.SolutionWriter;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.Violation;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRow.Point;
import tandem.report.study.StudyRow.Result;
import tandem.report.study.StudyRow.Role;
import tandem.solver.Claim;
import tandem.solver.Progress;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.text.Excerpts;
import tandem.text.Figures;
import tandem.text.Versions;

/** Makes the result of a row. */
public final class Results {
    /** How the note of a row starts if Tandem caught itself out. */
    public static final String INTERNAL_ERROR = "internal error: ";

    private static final int HISTORY_POINTS = 24;
    private static final int VIOLATIONS_KEPT = 3;
    private static final Map<String, String> VERSIONS = new TreeMap<>(Map.of(
            "tandem", Versions.tandem(),
            "ortools", Versions.orTools(),
            "ojalgo", Versions.ojAlgo(),
            "java", Versions.java()));

    private Results() {}

    static Result of(Role role, Instance instance, Solution solution, OptionalLong peakMemoryMb) {
        boolean bounded = role == Role.BOUND
                && (solution.lowerBound().isPresent()
                        || (solution.status() != Status.ERROR
                                && solution.claim().flatMap(Claim::lowerBound).isPresent()));
        return new Result(
                bounded ? Outcome.BOUND : Outcome.valueOf(solution.status().name()),
                solution.objective(),
                solution.lowerBound(),
                solution.guarantee(),
                solution.augmented(),
                solution.fallback(),
                instance instanceof CloudInstance cloud
                        ? SolutionWriter.meanMakespan(SolutionWriter.figures(cloud, solution))
                        : Optional.empty(),
                solution.seconds(),
                peakMemoryMb,
                thinned(solution.history()),
                notes(solution),
                VERSIONS,
                solution.cutShort(),
                solution.claim(),
                solution.details());
    }

    /** Returns the result of a run that was skipped, or that left nothing. */
    static Result empty(Outcome status, double seconds, String cause) {
        return new Result(
                status,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                false,
                false,
                Optional.empty(),
                seconds,
                OptionalLong.empty(),
                List.of(),
                List.of(cause),
                VERSIONS,
                false,
                Optional.empty(),
                Map.of());
    }

    private static List<String> notes(Solution solution) {
        List<String> notes = new ArrayList<>();
        List<Violation> violations = solution.violations();
        violations.stream()
                .limit(VIOLATIONS_KEPT)
                .forEach(violation -> notes.add(violation.rule().key() + ": " + violation.message()));
        if (violations.size() > VIOLATIONS_KEPT) {
            notes.add("and " + Figures.count(violations.size() - VIOLATIONS_KEPT, "more violation"));
        }
        notes.addAll(solution.notes());
        return notes;
    }

    private static List<Point> thinned(List<Progress> history) {
        return Excerpts.evenly(history, HISTORY_POINTS).stream()
                .map(point -> new Point(point.seconds(), point.objective(), point.lowerBound()))
                .toList();
    }
}
