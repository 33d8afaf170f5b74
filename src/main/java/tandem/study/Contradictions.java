package tandem.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Outcome;
import tandem.report.study.StudyRow.Result;
import tandem.run.CrossCheck;
import tandem.run.CrossCheck.Precision;
import tandem.run.Evidence;
import tandem.study.worker.Results;

/** Puts the rows of each instance through a {@link CrossCheck}. */
final class Contradictions {
    private Contradictions() {}

    /** Returns the same rows, with false claims refuted, and those flagged that cannot all be right. */
    static List<StudyRow> flag(List<StudyRow> rows) {
        Map<String, String> reasons = new HashMap<>();
        Map<String, StudyRow> judged = new HashMap<>();
        for (List<StudyRow> ofInstance : rows.stream()
                .collect(Collectors.groupingBy(row -> row.instance().hash()))
                .values()) {
            CrossCheck check = crossCheck(ofInstance);
            collectReasons(ofInstance, check, reasons);
            for (StudyRow row : ofInstance) {
                row.result()
                        .claim()
                        .ifPresent(claim -> judged.put(row.key(), row.withClaim(check.judge(row.method(), claim))));
            }
        }
        return rows.stream()
                .map(row -> judged.getOrDefault(row.key(), row))
                .map(row -> Optional.ofNullable(reasons.get(row.key()))
                        .map(row::withContradiction)
                        .orElse(row))
                .toList();
    }

    private static void collectReasons(List<StudyRow> rows, CrossCheck check, Map<String, String> reasons) {
        for (StudyRow row : rows) {
            internalError(row).ifPresent(note -> reasons.put(row.key(), note));
            check.contradiction(evidence(row)).ifPresent(found -> {
                StudyRow witness =
                        rows.get(check.evidence().indexOf(check.best().orElseThrow()));
                reasons.put(row.key(), found.reason());
                reasons.putIfAbsent(witness.key(), found.reason());
            });
        }
    }

    /** Rows hold a figure without a finite decimal to 15 digits. Ratios and the costs of fleets may be such. */
    private static CrossCheck crossCheck(List<StudyRow> rows) {
        boolean cloud = rows.get(0).instance().problemClass().equals("cloud");
        return new CrossCheck(
                rows.stream().map(Contradictions::evidence).toList(),
                cloud ? Precision.ROUNDED : Precision.ROUNDED_RATIOS);
    }

    private static Evidence evidence(StudyRow row) {
        Result result = row.result();
        return new Evidence(
                row.method(),
                result.objective().filter(value -> result.valid()),
                result.augmented(),
                row.guaranteedRatio(),
                result.lowerBound(),
                result.status() == Outcome.INFEASIBLE);
    }

    private static Optional<String> internalError(StudyRow row) {
        return row.result().notes().stream()
                .filter(note -> row.result().status() == Outcome.ERROR && note.startsWith(Results.INTERNAL_ERROR))
                .findFirst();
    }
}
