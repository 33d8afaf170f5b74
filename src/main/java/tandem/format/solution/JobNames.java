package tandem.format.solution;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tandem.format.source.Phrases;
import tandem.problem.Job;
import tandem.problem.SchedulingInstance;
import tandem.verify.Submission;

/** Matches a solution's names for jobs with their ids. People write 2 or J2 for the j2 that Tandem made up. */
final class JobNames {
    private static final String NUMBERED = "(?i)(?:j|job)?[ _-]?0*(\\d{1,7})";

    private final List<String> ids;
    private final Set<String> known;

    JobNames(SchedulingInstance instance) {
        ids = instance.jobs().stream().map(Job::id).toList();
        known = new HashSet<>(ids);
    }

    /** Returns the id for each name, if all have one. */
    Optional<Map<String, String>> resolve(Collection<String> names) {
        if (known.containsAll(names)) {
            return Optional.of(Map.of());
        }
        return bySpelling(names).or(() -> byNumber(names));
    }

    private Optional<Map<String, String>> bySpelling(Collection<String> names) {
        Map<String, String> byKey = new HashMap<>();
        ids.forEach(id -> byKey.put(key(id), id));
        Map<String, String> resolved = new HashMap<>();
        names.forEach(name -> Optional.ofNullable(byKey.get(key(name))).ifPresent(id -> resolved.put(name, id)));
        return Optional.of(resolved)
                .filter(all -> byKey.size() == ids.size() && all.keySet().containsAll(names));
    }

    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** Among the ids J3, J1, J2, "1" could be J1 or the first, so numbers count only where both readings agree. */
    private Optional<Map<String, String>> byNumber(Collection<String> names) {
        boolean clear = IntStream.range(0, ids.size())
                .allMatch(job -> !ids.get(job).matches(".*\\d") || ids.get(job).matches("\\D+0*" + (job + 1)));
        if (!clear || !names.stream().allMatch(name -> name.matches(NUMBERED) && !known.contains(name))) {
            return Optional.empty();
        }
        int base = names.stream().anyMatch(name -> number(name) == 0) ? 0 : 1;
        Map<String, String> resolved = new HashMap<>();
        names.stream()
                .filter(name -> number(name) - base < ids.size())
                .forEach(name -> resolved.put(name, ids.get(number(name) - base)));
        return Optional.of(resolved).filter(all -> all.keySet().containsAll(names));
    }

    private static int number(String name) {
        return Integer.parseInt(name.replaceFirst(NUMBERED, "$1"));
    }

    /** Returns a submission that calls the jobs by their ids, with a note. One with a name that fits none stays. */
    Submission apply(Submission submission) {
        List<String> names = submission.body() instanceof Submission.Pieces pieces
                ? pieces.entries().stream()
                        .map(Submission.StatedPiece::job)
                        .distinct()
                        .toList()
                : submission.body() instanceof Submission.Order order ? order.jobs() : List.of();
        Map<String, String> resolved = resolve(names).orElse(Map.of());
        if (resolved.isEmpty()) {
            return submission;
        }
        UnaryOperator<String> id = name -> resolved.getOrDefault(name, name);
        List<String> notes = new ArrayList<>(submission.notes());
        notes.add("matched the solution's jobs with the instance's: "
                + Phrases.some(names.stream()
                        .filter(name -> !known.contains(name))
                        .map(name -> name + " is " + id.apply(name))
                        .toList()));
        Submission.Stated stated = submission.stated();
        List<Submission.Figure> figures = stated.figures().stream()
                .map(figure -> figure instanceof Submission.OfJob of
                        ? new Submission.OfJob(id.apply(of.job()), of.measure(), of.value())
                        : figure)
                .toList();
        return new Submission(
                renamed(submission.body(), names, id),
                submission.objective(),
                submission.instanceHash(),
                new Submission.Stated(figures, stated.status(), stated.lowerBound()),
                notes);
    }

    private static Submission.Body renamed(Submission.Body body, List<String> order, UnaryOperator<String> id) {
        return body instanceof Submission.Pieces pieces
                ? new Submission.Pieces(
                        pieces.entries().stream()
                                .map(entry -> new Submission.StatedPiece(
                                        id.apply(entry.job()),
                                        entry.stage(),
                                        entry.task(),
                                        entry.machine(),
                                        entry.start(),
                                        entry.end()))
                                .toList(),
                        pieces.speed(),
                        pieces.machines())
                : new Submission.Order(order.stream().map(id).toList());
    }
}
