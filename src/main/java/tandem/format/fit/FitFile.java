package tandem.format.fit;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tandem.cloud.fit.Configuration;
import tandem.cloud.fit.Measurement;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.Version;
import tandem.format.fit.PricedTypes.PricedType;
import tandem.format.options.Values;
import tandem.format.source.Source;
import tandem.format.source.Syntax;
import tandem.format.source.Tokens;
import tandem.problem.BadInputException;
import tandem.problem.Rational;

/**
 * A stored fit. It holds the runs, from which the same model follows on every reading, since margins need more of them
 * than the constants tell.
 *
 * @param vmTypes the measured types
 * @param runs the runs
 * @param confidence the probability with which a run stays under its upper time
 * @param warnings what was wrong with the runs, which every use repeats
 */
public record FitFile(List<PricedType> vmTypes, List<Measurement> runs, double confidence, List<String> warnings) {
    private static final int VERSION = 1;
    private static final List<String> KEYS =
            List.of("version", "confidence", "vmTypes", "runs", "warnings", "assumptions", "summary");

    private record Row(String type, int count, Rational inputMb, Rational seconds) {}

    /** Returns the document, with a summary that is for people and is not read back. */
    public JsonObject json(Object summary) {
        return JsonObject.of("version", VERSION)
                .with("confidence", BigDecimal.valueOf(confidence))
                .with("summary", summary)
                .withEach(
                        "vmTypes",
                        vmTypes,
                        type -> JsonObject.of("id", type.id())
                                .with("vcpus", type.vcpus())
                                .with("pricePerHour", JsonOut.exact(type.pricePerHour())))
                .withEach(
                        "runs",
                        runs,
                        run -> json(run.configuration())
                                .with(
                                        "seconds",
                                        BigDecimal.valueOf(run.seconds()).stripTrailingZeros()))
                .with("warnings", warnings);
    }

    /** Returns a configuration as a JSON object, to which more may be added. */
    public static JsonObject json(Configuration configuration) {
        JsonObject object = JsonObject.of("type", configuration.type()).with("count", configuration.count());
        if (configuration.inputMb() > 0) {
            object.put("inputMb", BigDecimal.valueOf(configuration.inputMb()).stripTrailingZeros());
        }
        return object;
    }

    public static FitFile read(Path file) {
        return Source.read(file, note -> {}, source -> {
            source.requireText();
            if (!source.head().stripLeading().startsWith("{")) {
                throw new BadInputException(
                        "this is not a stored fit; make one with: tandem fit RUNS --vms LIST -o FILE");
            }
            return Tokens.read(source, Syntax.JSON, in -> {
                in.nextDocument();
                return Version.guard(in, VERSION, () -> read(in));
            });
        });
    }

    private static FitFile read(Tokens in) {
        List<PricedType> types = null;
        List<Row> rows = null;
        Double confidence = null;
        List<String> warnings = List.of();
        Tokens.Keys keys = in.object(KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "version" -> Version.check(in, VERSION);
                case "confidence" -> confidence = Values.confidence(in.text());
                case "vmTypes" -> types = list(in, () -> type(in));
                case "runs" -> rows = list(in, () -> row(in));
                case "warnings" -> warnings = list(in, in::text);
                default -> in.skip();
            }
        }
        PricedTypes known = new PricedTypes(Tokens.required(types, "vmTypes"));
        List<Measurement> runs = Tokens.required(rows, "runs").stream()
                .map(row -> RunLimits.measurement(
                        RunLimits.configuration(known.named(row.type()), row.count(), row.inputMb()), row.seconds()))
                .toList();
        return new FitFile(List.copyOf(known.all()), runs, Tokens.required(confidence, "confidence"), warnings);
    }

    private static <T> List<T> list(Tokens in, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        in.list();
        while (in.nextItem()) {
            items.add(item.get());
            RunLimits.checkRows(items.size());
        }
        return items;
    }

    private static PricedType type(Tokens in) {
        String id = null;
        Integer vcpus = null;
        Rational price = null;
        Tokens.Keys keys = in.object(List.of("id", "vcpus", "pricePerHour"));
        while (keys.next()) {
            switch (keys.name()) {
                case "id" -> id = in.text();
                case "vcpus" -> vcpus = RunLimits.count(in.number());
                default -> price = Values.notNegative(in.number());
            }
        }
        return new PricedType(
                Tokens.required(id, "id"), Tokens.required(vcpus, "vcpus"), Tokens.required(price, "pricePerHour"));
    }

    private static Row row(Tokens in) {
        String type = null;
        Integer count = null;
        Rational inputMb = Rational.ZERO;
        Rational seconds = null;
        Tokens.Keys keys = in.object(List.of("type", "count", "inputMb", "seconds"));
        while (keys.next()) {
            switch (keys.name()) {
                case "type" -> type = in.text();
                case "count" -> count = RunLimits.count(in.number());
                case "inputMb" -> inputMb = Values.positive(in.number());
                default -> seconds = Values.positive(in.number());
            }
        }
        return new Row(
                Tokens.required(type, "type"),
                Tokens.required(count, "count"),
                inputMb,
                Tokens.required(seconds, "seconds"));
    }
}
