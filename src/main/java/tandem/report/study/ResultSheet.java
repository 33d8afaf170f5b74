package tandem.report.study;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.format.JsonOut;
import tandem.report.Escape;
import tandem.solver.Claim;
import tandem.solver.Guarantee;

/** Writes a study's rows as CSV, with a column for each kind of ratio and gap, and one for each generator parameter and detail. */
final class ResultSheet {
    private static final MathContext DIGITS = new MathContext(12);

    private record SheetColumn(String name, Function<Score, Object> value) {}

    private static final List<SheetColumn> COLUMNS = List.of(
            new SheetColumn("instance", Score::instance),
            new SheetColumn("group", Score::group),
            new SheetColumn("class", score -> score.row().instance().problemClass()),
            new SheetColumn("jobs", score -> score.row().instance().jobs()),
            new SheetColumn("tasks", score -> score.row().instance().tasks()),
            new SheetColumn("role", score -> score.row().role().key()),
            new SheetColumn("method", Score::method),
            new SheetColumn("status", score -> score.result().status().key()),
            new SheetColumn("objective", score -> score.result().objective()),
            new SheetColumn("lowerBound", score -> score.result().lowerBound()),
            new SheetColumn("seconds", score -> score.result().seconds()),
            new SheetColumn("optimum", score -> score.interval().optimum()),
            new SheetColumn("bestBound", score -> score.interval().lower()),
            new SheetColumn("bestValue", score -> score.interval().upper()),
            new SheetColumn("ratioToOptimum", Measure.RATIO::of),
            new SheetColumn("ratioToBound", Measure.RATIO_CAP::of),
            new SheetColumn("augmentedRatioToOptimum", Measure.AUGMENTED_RATIO::of),
            new SheetColumn("augmentedRatioToBound", Measure.AUGMENTED_RATIO_CAP::of),
            new SheetColumn("gapToOptimum", Measure.GAP::of),
            new SheetColumn("gapToBestValue", Measure.GAP_CAP::of),
            new SheetColumn("guarantee", score -> score.result().guarantee().map(Guarantee::ratio)),
            new SheetColumn(
                    "guaranteeAgainst",
                    score -> score.result()
                            .guarantee()
                            .map(each -> each.against().key())),
            new SheetColumn("augmented", score -> score.result().augmented()),
            new SheetColumn("fallback", score -> score.result().fallback()),
            new SheetColumn("meanMakespan", score -> score.result().meanMakespan()),
            new SheetColumn(
                    "peakMemoryMb",
                    score -> score.result().peakMemoryMb().stream().boxed().findAny()),
            new SheetColumn("timeLimit", score -> score.row().setup().timeLimit()),
            new SheetColumn("threads", score -> score.row().setup().threads()),
            new SheetColumn("seed", score -> score.row().setup().seed()),
            new SheetColumn("instanceHash", score -> score.row().instance().hash()),
            new SheetColumn("version", score -> score.result().versions().getOrDefault("tandem", "")),
            new SheetColumn("contradiction", score -> score.row().contradiction()),
            new SheetColumn("notes", score -> String.join(" | ", score.result().notes())),
            new SheetColumn("cutShort", score -> score.result().cutShort()),
            new SheetColumn("claimed", score -> score.result().claimed()),
            new SheetColumn("claimedLowerBound", score -> score.result().claim().flatMap(Claim::lowerBound)),
            new SheetColumn("modelObjective", score -> score.result().claim().flatMap(Claim::modelObjective)),
            new SheetColumn("refuted", score -> score.result().refutation().isPresent()),
            new SheetColumn("refutation", score -> score.result().refutation()),
            new SheetColumn("certified", score -> score.interval().certified()),
            new SheetColumn(
                    "caveats",
                    score -> String.join(" | ", score.row().instance().caveats())),
            new SheetColumn("key", score -> score.row().key()));

    private ResultSheet() {}

    static void write(List<Score> scores, Writer out) throws IOException {
        List<SheetColumn> columns = new ArrayList<>(COLUMNS);
        columns.addAll(
                spread("generator.", scores, score -> score.row().instance().generator()));
        columns.addAll(spread("details.", scores, score -> score.result().details()));
        out.write(line(columns.stream().map(SheetColumn::name)));
        for (Score score : scores) {
            out.write(line(columns.stream().map(column -> column.value().apply(score))));
        }
    }

    /** Returns a column for each key that any row has in some map. */
    private static List<SheetColumn> spread(String prefix, List<Score> scores, Function<Score, Map<String, ?>> map) {
        return scores.stream()
                .flatMap(score -> map.apply(score).keySet().stream())
                .distinct()
                .sorted()
                .map(name -> new SheetColumn(
                        prefix + name,
                        score -> Optional.ofNullable(map.apply(score).get(name))))
                .toList();
    }

    static String line(Stream<?> values) {
        return values.map(ResultSheet::cell).collect(Collectors.joining(",", "", "\n"));
    }

    private static String cell(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(ResultSheet::cell).orElse("");
        }
        if (value instanceof String text) {
            return Escape.csv(text);
        }
        return JsonOut.line(
                value instanceof Double real ? BigDecimal.valueOf(real).round(DIGITS) : value);
    }
}
