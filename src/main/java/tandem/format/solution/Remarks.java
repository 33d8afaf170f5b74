package tandem.format.solution;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tandem.format.source.Column;
import tandem.format.source.Numbers;
import tandem.problem.Rational;
import tandem.verify.Submission;
import tandem.verify.Submission.Criterion;

/** Collects what a solution says beside its answer, so that each statement is checked or else named as unchecked. */
final class Remarks {
    private static final Pattern LINE =
            Pattern.compile("[#\\s,;|\"]*(\\p{L}[\\p{L} _()-]{0,40}?)[\\s:=,;|\"]+(\\d+(?:\\.\\d+)?)[\\s,;|\"]*");

    private final List<Submission.Figure> figures = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private Optional<Rational> objective = Optional.empty();

    /** Returns the figure of a whole schedule that a key or a label names. */
    static Optional<Criterion> measure(String label) {
        String words = Column.wordsWithoutUnit(label).replace(" ", "");
        return Stream.of(Criterion.values())
                .filter(measure -> words.matches(labels(measure)))
                .findFirst();
    }

    private static String labels(Criterion measure) {
        String sum = "(total|sum(of)?)?(weighted)?";
        return switch (measure) {
            case MAKESPAN -> "(total)?makespan|cmax";
            case FLOWTIME -> sum + "flow(time)?s?";
            case COMPLETION -> sum + "completion(time)?s?";
            case TARDINESS -> sum + "tardiness";
            case LATE_JOBS -> sum + "(numberof)?(late|tardy)jobs";
            case MAX_TARDINESS -> "max(imum)?tardiness|tmax";
            case MAX_FLOWTIME -> "max(imum)?flow(time)?|fmax";
        };
    }

    /** Takes a line such as {@code Makespan: 23}, and returns whether it is one. */
    boolean takeLine(String line) {
        Matcher parts = LINE.matcher(line);
        if (line.length() > 200 || !parts.matches()) {
            return false;
        }
        if (Column.words(parts.group(1)).matches("objective( value)?")) {
            objective(Numbers.parse(parts.group(2)));
            return true;
        }
        Optional<Criterion> measure = measure(parts.group(1));
        measure.ifPresent(what -> add(new Submission.Total(what, Numbers.parse(parts.group(2)))));
        return measure.isPresent();
    }

    void objective(Rational value) {
        objective = Optional.of(value);
    }

    void add(Submission.Figure figure) {
        // Each row of a job may repeat it.
        if (!figures.subList(Math.max(0, figures.size() - 2), figures.size()).contains(figure)) {
            figures.add(figure);
        }
    }

    void note(String note) {
        notes.add(note);
    }

    Submission on(Submission.Body body) {
        return on(body, Optional.empty(), "", Optional.empty());
    }

    Submission on(Submission.Body body, Optional<String> instanceHash, String status, Optional<Rational> lowerBound) {
        return new Submission(body, objective, instanceHash, new Submission.Stated(figures, status, lowerBound), notes);
    }
}
