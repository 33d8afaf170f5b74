package tandem.study.worker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tandem.certify.Certificate;
import tandem.certify.Certifier;
import tandem.format.AtomicFile;
import tandem.format.solution.SolutionWriter;
import tandem.problem.Instance;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Result;
import tandem.run.Solutions;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.study.plan.Kept;

/** The files that a study keeps of one run. They are made in the worker, after the run's time and memory are measured. */
public final class RunFiles {
    private static final String NO_CERTIFICATE = "No certificate can hold this instance: ";

    private RunFiles() {}

    /** Returns whether a run that ended so must have left a file of this kind. */
    public static boolean isDue(Kept kind, Result result) {
        return switch (kind) {
            case INSTANCES -> false;
            case SOLUTIONS -> result.valid();
            case CERTIFICATES ->
                isCertifiable(result) && result.notes().stream().noneMatch(note -> note.startsWith(NO_CERTIFICATE));
        };
    }

    /** Returns whether a run has both ends of an interval. A solver without a bound would only repeat another's proof. */
    static boolean isCertifiable(Result result) {
        return result.upperBound().isPresent() && result.lowerBound().isPresent();
    }

    /** Adds a run's certificate to its files, and returns the solution with the bound that it certifies. */
    static Solution certify(Instance instance, Solution solution, Settings settings, Map<Kept, String> files) {
        Map<String, Object> details = new LinkedHashMap<>();
        List<String> notes = new ArrayList<>();
        Optional<String> objection = Certifier.objection(instance);
        if (objection.isPresent()) {
            notes.add(NO_CERTIFICATE + objection.get());
        } else {
            Certificate certificate = Certifier.certify(instance, solution, settings);
            files.put(Kept.CERTIFICATES, certificate.text());
            details.put(StudyRow.CERTIFIED_BOUND, certificate.lowerBound());
            certificate.shortfall().ifPresent(cause -> notes.add("The certificate leaves a gap: " + cause + "."));
        }
        return Solutions.reported(solution, solution.seconds(), details, notes);
    }

    static Optional<String> solutionFile(Instance instance, Solution solution) {
        return solution.answer()
                .map(answer -> AtomicFile.text(out -> SolutionWriter.write(instance, solution, Optional.empty(), out)));
    }
}
