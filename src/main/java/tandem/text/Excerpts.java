package tandem.text;

import java.util.List;
import java.util.stream.IntStream;

/** Shortens lists that are too long to show. */
public final class Excerpts {
    private Excerpts() {}

    /** Returns at most so many items: the first, the last, and others evenly between them. */
    public static <T> List<T> evenly(List<T> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(index -> all.get((int) ((long) index * (all.size() - 1) / Math.max(1, most - 1))))
                        .toList();
    }
}
