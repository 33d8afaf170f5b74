package tandem.format.trace;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import tandem.format.source.LocatedException;
import tandem.format.source.LogRecord;
import tandem.problem.BadInputException;

/**
 * Reads binary Avro records as nodes. Avro's own generic reader allocates by the lengths and counts that the data
 * states, so this walks the schema itself and holds each of them to a limit first.
 */
final class AvroEvents {
    private static final int LONGEST_TEXT = 1_000_000;

    private final BinaryDecoder in;
    private final Predicate<String> wanted;
    private final LogRecord.Allowance budget = new LogRecord.Allowance();

    private AvroEvents(BinaryDecoder in, Predicate<String> wanted) {
        this.in = in;
        this.wanted = wanted;
    }

    static void read(
            String file, String schemaText, InputStream bytes, Predicate<String> wanted, Consumer<LogRecord> listener)
            throws IOException {
        Schema schema = schema(file, schemaText);
        BinaryDecoder in = DecoderFactory.get().binaryDecoder(bytes, null);
        for (long event = 1; !in.isEnd(); event++) {
            String place = file + ", event " + event;
            try {
                listener.accept(new AvroEvents(in, wanted).value(schema, 0, /* keep= */ true));
            } catch (EOFException cut) {
                throw LocatedException.at(place, new BadInputException("the file is cut short", cut));
            } catch (IOException | AvroRuntimeException failure) {
                throw LocatedException.at(place, new BadInputException("the binary data is damaged", failure));
            } catch (BadInputException mistake) {
                throw LocatedException.at(place, mistake);
            }
        }
    }

    private static Schema schema(String file, String text) {
        try {
            Schema schema = new Schema.Parser().parse(text);
            // With a field that takes up bytes, every event moves on through the file.
            Schema.Type type = schema.getField("type").schema().getType();
            if (type != Schema.Type.ENUM && type != Schema.Type.STRING) {
                throw new BadInputException("events have no type");
            }
            return schema;
        } catch (RuntimeException | StackOverflowError failure) {
            throw LocatedException.at(
                    file + ", line 2",
                    new BadInputException("this is not the Avro schema of job-history events", failure));
        }
    }

    private LogRecord value(Schema schema, int depth, boolean keep) throws IOException {
        budget.spend(depth);
        return switch (schema.getType()) {
            case RECORD -> record(schema, depth, keep);
            case UNION -> value(pick(schema.getTypes()), depth + 1, keep);
            case ENUM -> LogRecord.of(pick(schema.getEnumSymbols()));
            case ARRAY -> items(schema.getElementType(), /* keyed= */ false, depth, keep);
            case MAP -> items(schema.getValueType(), /* keyed= */ true, depth, /* keep= */ false);
            case STRING, BYTES -> text(in.readLong(), keep);
            case FIXED -> text(schema.getFixedSize(), /* keep= */ false);
            case INT, LONG -> LogRecord.of(Long.toString(in.readLong()));
            case FLOAT -> text(Float.BYTES, /* keep= */ false);
            case DOUBLE -> text(Double.BYTES, /* keep= */ false);
            case BOOLEAN -> LogRecord.of(Boolean.toString(in.readBoolean()));
            case NULL -> LogRecord.absent();
        };
    }

    private LogRecord record(Schema schema, int depth, boolean keep) throws IOException {
        Map<String, LogRecord> members = new HashMap<>();
        for (Schema.Field field : schema.getFields()) {
            boolean kept = keep && wanted.test(field.name());
            LogRecord member = value(field.schema(), depth + 1, kept);
            if (kept) {
                members.put(field.name(), member);
            }
        }
        return LogRecord.of(members);
    }

    private LogRecord items(Schema schema, boolean keyed, int depth, boolean keep) throws IOException {
        List<LogRecord> items = new ArrayList<>();
        for (long count = in.readLong(); count != 0; count = in.readLong()) {
            if (count < 0) {
                in.readLong(); // A negative count is followed by the size of its block.
            }
            for (long left = count; left != 0; left -= Long.signum(count)) {
                if (keyed) {
                    text(in.readLong(), /* keep= */ false);
                }
                items.add(value(schema, depth + 1, keep));
            }
        }
        return LogRecord.of(items);
    }

    private LogRecord text(long length, boolean keep) throws IOException {
        if (length < 0 || length > (keep ? LONGEST_TEXT : Integer.MAX_VALUE)) {
            throw new BadInputException("the binary data is damaged: it states a length of " + length);
        }
        if (!keep) {
            in.skipFixed((int) length);
            return LogRecord.absent();
        }
        byte[] bytes = new byte[(int) length];
        in.readFixed(bytes);
        return LogRecord.of(new String(bytes, StandardCharsets.UTF_8));
    }

    private <T> T pick(List<T> choices) throws IOException {
        int index = in.readInt();
        if (index < 0 || index >= choices.size()) {
            throw new BadInputException("the binary data is damaged: it does not fit the schema");
        }
        return choices.get(index);
    }
}
