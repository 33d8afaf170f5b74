package tandem.format.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tandem.problem.BadInputException;

/** A small part of a log, such as one event, cut down to the keys that its reader wants. */
public final class LogRecord {
    /** The deepest that wanted values may be nested. */
    public static final int DEEPEST = 32;

    /** The most wanted values in one part. */
    public static final int MOST_VALUES = 500_000;

    private static final LogRecord ABSENT = new LogRecord(null, Map.of(), List.of());
    /** Far above any time in milliseconds or size in bytes, and low enough for a few of them to add up safely. */
    private static final long LARGEST = 1L << 60;

    private final @Nullable String scalar;
    private final Map<String, LogRecord> members;
    private final List<LogRecord> items;

    private LogRecord(@Nullable String scalar, Map<String, LogRecord> members, List<LogRecord> items) {
        this.scalar = scalar;
        this.members = members;
        this.items = items;
    }

    /** Returns the node that stands for null, and for anything of no interest. */
    public static LogRecord absent() {
        return ABSENT;
    }

    /** Returns text or a number. */
    public static LogRecord of(String scalar) {
        return new LogRecord(scalar, Map.of(), List.of());
    }

    /** Returns an object. */
    public static LogRecord of(Map<String, LogRecord> members) {
        return new LogRecord(null, members, List.of());
    }

    /** Returns a list. */
    public static LogRecord of(List<LogRecord> items) {
        return new LogRecord(null, Map.of(), items);
    }

    /** Reads the current value, and skips every key, at any depth, that is not wanted. */
    public static LogRecord read(Tokens in, Predicate<String> wanted) {
        return read(in, wanted, 0, new Allowance());
    }

    /** The same for a value that must be an object. */
    public static LogRecord readObject(Tokens in, Predicate<String> wanted) {
        in.expect(in.isObject(), "an object");
        return read(in, wanted);
    }

    private static LogRecord read(Tokens in, Predicate<String> wanted, int depth, Allowance budget) {
        budget.spend(depth);
        if (in.isList()) {
            List<LogRecord> items = new ArrayList<>();
            while (in.nextItem()) {
                items.add(read(in, wanted, depth + 1, budget));
            }
            return of(items);
        }
        if (!in.isObject()) {
            return in.isNull() ? ABSENT : of(in.isText() || in.isNumber() ? in.text() : Boolean.toString(in.bool()));
        }
        Map<String, LogRecord> members = new HashMap<>();
        while (in.nextKey()) {
            String key = in.key();
            in.toValue();
            if (!wanted.test(key)) {
                in.skip();
            } else if (members.put(key, read(in, wanted, depth + 1, budget)) != null) {
                throw Tokens.duplicate(key);
            }
        }
        return of(members);
    }

    /** Holds one part of a log to the limits. */
    public static final class Allowance {
        private int values;

        /** Counts one value at some depth. */
        public void spend(int depth) {
            if (depth > DEEPEST || ++values > MOST_VALUES) {
                throw new BadInputException("one record is past the limit of " + Phrases.count(MOST_VALUES, "value")
                        + " or " + DEEPEST + " levels");
            }
        }
    }

    /** Returns a member, which is absent if this is no object or lacks the key. */
    public LogRecord get(String key) {
        return members.getOrDefault(key, ABSENT);
    }

    /** Returns whether a member is there and is not null. */
    public boolean has(String key) {
        return !get(key).equals(ABSENT);
    }

    /** Returns the one member of an object that only names a type, as Avro's unions do, or else this. */
    public LogRecord unwrapped() {
        return members.size() == 1 ? members.values().iterator().next() : this;
    }

    /** Returns the items of a member that is a list, or is absent. */
    public List<LogRecord> list(String key) {
        LogRecord list = get(key);
        if (list.scalar != null || !list.members.isEmpty()) {
            throw new BadInputException("\"" + key + "\" must be a list");
        }
        return list.items;
    }

    /** Returns the text of a member that must be there. */
    public String text(String key) {
        return Tokens.required(get(key).scalar, key);
    }

    /** Returns the text of a member, or a fallback. */
    public String text(String key, String fallback) {
        return Objects.requireNonNullElse(get(key).scalar, fallback);
    }

    /** Returns a whole number that must be there. */
    public long whole(String key) {
        return Tokens.required(has(key) ? get(key) : null, key).asWhole(key);
    }

    /** Returns a whole number, or a fallback if the member is absent. */
    public long whole(String key, long fallback) {
        return has(key) ? whole(key) : fallback;
    }

    /** Returns this value, which was found under a key, as a whole number. */
    public long asWhole(String key) {
        try {
            return Numbers.whole(Numbers.parse(Objects.requireNonNullElse(scalar, "")), LARGEST);
        } catch (BadInputException mistake) {
            throw new BadInputException("\"" + key + "\": " + mistake.getMessage(), mistake);
        }
    }
}
