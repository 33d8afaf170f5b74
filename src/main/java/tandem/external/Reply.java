package tandem.external;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tandem.engine.MemoryBudget;
import tandem.run.Solutions;
import tandem.solver.Solution;
import tandem.solver.Status;

/**
 * What a program did with one instance.
 *
 * @param output what it printed on standard output
 * @param failure why that is no answer, as in "ended with exit code 3"
 * @param cancelled whether the failure is that the user interrupted it
 * @param late whether it printed only when it was told that its time was up
 * @param errorText the end of what it printed on standard error
 * @param seconds how long it took
 */
public record Reply(
        byte[] output, Optional<String> failure, boolean cancelled, boolean late, String errorText, double seconds) {
    static final String INTERRUPTED = "interrupted before it had a result";

    private static final long OUTPUT_PER_INSTANCE_BYTE = 64;

    static Reply failed(String cause, String errorText, double seconds) {
        return new Reply(new byte[0], Optional.of(cause), cause.equals(INTERRUPTED), false, errorText, seconds);
    }

    /** Returns the most that a program may print. */
    static int cap(long outputBytes, long instanceBytes) {
        long room = MemoryBudget.EXTERNAL_ANSWER.bytes();
        return (int) Math.min(room, outputBytes + OUTPUT_PER_INSTANCE_BYTE * instanceBytes);
    }

    static String tooLong(int cap) {
        return "printed more than " + (cap >> 20) + " MiB, and was killed";
    }

    /** Returns the result of a program that gave no answer, if this one did not. */
    public Optional<Solution> asFailure(String label) {
        return failure.map(cause -> Solutions.empty(label, cancelled ? Status.UNKNOWN : Status.ERROR, cause));
    }

    /** Gives a result the program's time, its details, and its error text as the last note. */
    Solution complete(Solution solution, Map<String, Object> details, List<String> remarks) {
        List<String> notes = new ArrayList<>(remarks);
        if (!errorText.isEmpty()) {
            notes.add("its error text:\n" + errorText);
        }
        return Solutions.reported(solution, seconds, details, notes);
    }
}
