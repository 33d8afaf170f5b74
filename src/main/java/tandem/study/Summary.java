package tandem.study;

import java.util.List;
import tandem.report.study.StudyRow;

/**
 * The state of a study when a command ends.
 *
 * @param name the study's title
 * @param planned how many runs the study, or its shard, asks for
 * @param added how many rows this command added
 * @param rows the current rows, in the study's order
 */
public record Summary(String name, int planned, int added, List<StudyRow> rows) {
    /** Returns how many runs have no row yet. */
    public int missing() {
        return planned - rows.size();
    }

    /** Returns the rows that are invalid or errors. */
    public List<StudyRow> failed() {
        return rows.stream().filter(row -> row.result().failed()).toList();
    }

    /** Returns the rows of a user's method whose claim is false. */
    public List<StudyRow> refuted() {
        return rows.stream()
                .filter(row -> row.result().refutation().isPresent())
                .toList();
    }

    /** Returns the rows that show a fault of Tandem's. */
    public List<StudyRow> contradicted() {
        return rows.stream().filter(row -> row.contradiction().isPresent()).toList();
    }
}
