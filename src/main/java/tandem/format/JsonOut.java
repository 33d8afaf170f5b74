package tandem.format;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tandem.problem.Rational;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes JSON in Tandem's one layout: a key a line, and a list of objects an element a line, so that files read and
 * diff well at any size.
 *
 * <p>A value is null, a String, Boolean, Number, {@link Rational} (exact, or else to 15 significant digits), {@link
 * Optional} (empty is null), a Map with String keys, or an Iterable, which is walked once and so may be lazy.
 */
public final class JsonOut {
    private static final int LONGEST_EXACT_DIGITS = 40;
    private static final MathContext DIGITS = new MathContext(15);

    private final Appendable out;
    private final StringBuilder buffer = new StringBuilder();

    /** A value that writes its own JSON, for lists so long that a Map for each element would take most of the time. */
    public interface Direct {
        void appendTo(StringBuilder text);
    }

    private JsonOut(Appendable out) {
        this.out = out;
    }

    /** Returns a list whose elements are made as they are written, so a million of them need no memory. */
    public static <T> Iterable<Object> each(List<T> items, Function<T, Object> toValue) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return toValue.apply(items.get(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    /** Returns a value that is never rounded: a number, or a string such as {@code "28/3"}. */
    public static Object exact(Rational value) {
        Optional<BigDecimal> decimal = value.exactDecimal();
        return decimal.isPresent() ? decimal.get() : value.toString();
    }

    /** Appends what {@link #exact(Rational)} stands for. */
    public static void exact(Rational value, StringBuilder text) {
        if (value.isWhole() && Math.abs(value.doubleValue()) < 0x1p62) {
            text.append(value.longValueExact());
        } else {
            inline(exact(value), text);
        }
    }

    public static void quote(String string, StringBuilder text) {
        JsonStringEncoder.getInstance().quoteAsString(string, text.append('"'));
        text.append('"');
    }

    /** Writes a document and a final line break. */
    public static void write(Map<String, ? extends @Nullable Object> document, Appendable out) throws IOException {
        JsonOut writer = new JsonOut(out);
        writer.block(document, "");
        out.append(writer.buffer).append('\n');
    }

    /** Returns a value on one line, with no line break. */
    public static String line(@Nullable Object value) {
        StringBuilder text = new StringBuilder();
        inline(value, text);
        return text.toString();
    }

    private void block(Map<?, ?> object, String indent) throws IOException {
        String inner = indent + "  ";
        String separator = "{\n";
        for (Map.Entry<?, ?> member : object.entrySet()) {
            inline(member.getKey(), buffer.append(separator).append(inner));
            buffer.append(": ");
            Object value = member.getValue();
            if (value instanceof Iterable<?> list) {
                list(list, inner);
            } else if (value instanceof Map<?, ?> nested
                    && nested.values().stream().anyMatch(Iterable.class::isInstance)) {
                block(nested, inner);
            } else {
                inline(value, buffer);
            }
            separator = ",\n";
        }
        buffer.append(object.isEmpty() ? "{}" : "\n" + indent + "}");
    }

    private void list(Iterable<?> elements, String indent) throws IOException {
        boolean empty = true;
        for (Object element : elements) {
            inline(element, buffer.append(empty ? "[\n" : ",\n").append(indent).append("  "));
            empty = false;
            if (buffer.length() > 1 << 16) {
                out.append(buffer);
                buffer.setLength(0);
            }
        }
        buffer.append(empty ? "[]" : "\n" + indent + "]");
    }

    private static void inline(@Nullable Object value, StringBuilder text) {
        if (value instanceof String string) {
            quote(string, text);
        } else if (value instanceof Direct direct) {
            direct.appendTo(text);
        } else if (value instanceof Rational number) {
            BigDecimal decimal = number.toDecimal();
            inline(decimal.precision() > LONGEST_EXACT_DIGITS ? number.round(DIGITS) : decimal, text);
        } else if (value instanceof BigDecimal decimal) {
            text.append((decimal.scale() > 0 ? decimal.stripTrailingZeros() : decimal).toPlainString());
        } else if (value instanceof Double real) {
            inline(Double.isFinite(real) ? BigDecimal.valueOf(real).round(DIGITS) : null, text);
        } else if (value instanceof Optional<?> optional) {
            inline(optional.orElse(null), text);
        } else if (value instanceof Map<?, ?> object) {
            String separator = "";
            text.append('{');
            for (Map.Entry<?, ?> member : object.entrySet()) {
                inline(member.getKey(), text.append(separator));
                inline(member.getValue(), text.append(": "));
                separator = ", ";
            }
            text.append('}');
        } else if (value instanceof Iterable<?> elements) {
            String separator = "";
            text.append('[');
            for (Object element : elements) {
                inline(element, text.append(separator));
                separator = ", ";
            }
            text.append(']');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else {
            throw new IllegalArgumentException("no JSON form for " + value.getClass());
        }
    }
}
