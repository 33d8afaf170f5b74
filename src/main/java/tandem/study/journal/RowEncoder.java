package tandem.study.journal;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.solution.ClaimFields;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Result;
import tandem.report.study.StudyRow.Subject;
import tandem.solver.Guarantee;

/**
 * Writes a row as a line of results.jsonl, and a result as a worker's reply. It does without Jackson's mapper, which
 * would cost each worker a third of a second to load.
 */
public final class RowEncoder {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private RowEncoder() {}

    public static String line(StudyRow row) {
        Subject instance = row.instance();
        JsonObject generator = new JsonObject();
        instance.generator().forEach((name, text) -> generator.put(name, typed(text)));
        JsonObject fields =
                JsonObject.of("instance", instance.name()).with(row.role().key(), row.method());
        fields.putAll(fields(row.result()));
        fields.putAll(JsonObject.of("instanceHash", instance.hash())
                .with("group", instance.group())
                .with("class", instance.problemClass())
                .with("jobs", instance.jobs())
                .with("tasks", instance.tasks())
                .with("generator", generator)
                .with("timeLimit", row.setup().timeLimit())
                .with("threads", row.setup().threads())
                .with("seed", row.setup().seed())
                .with("key", row.key()));
        if (!instance.caveats().isEmpty()) {
            fields.put("caveats", instance.caveats());
        }
        return JsonOut.line(fields);
    }

    public static String line(Result result) {
        return JsonOut.line(fields(result));
    }

    private static Object typed(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
    }

    private static JsonObject fields(Result result) {
        JsonObject fields = JsonObject.of("status", result.status().key())
                .with("objective", result.objective())
                .with("lowerBound", result.lowerBound())
                .with("seconds", micros(result.seconds()))
                .with("guarantee", result.guarantee().map(Guarantee::ratio))
                .with(
                        "guaranteeAgainst",
                        result.guarantee().map(guarantee -> guarantee.against().key()))
                .with("augmented", result.augmented())
                .with("fallback", result.fallback())
                .with("meanMakespan", result.meanMakespan())
                .with(
                        "peakMemoryMb",
                        result.peakMemoryMb().isPresent()
                                ? result.peakMemoryMb().getAsLong()
                                : null)
                .with("notes", result.notes())
                .withEach(
                        "history",
                        result.history(),
                        point -> JsonObject.of("seconds", micros(point.seconds()))
                                .with("objective", point.objective())
                                .with("lowerBound", point.lowerBound()))
                .with("versions", result.versions())
                .with("cutShort", result.cutShort())
                .with("details", result.details());
        fields.putAll(ClaimFields.of(result.claim()));
        return fields;
    }

    private static BigDecimal micros(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 1e6), 6);
    }
}
