package tandem.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tandem.cloud.fit.Configuration;
import tandem.cloud.fit.Fit;
import tandem.cloud.fit.Terms;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.fit.FitFile;
import tandem.format.source.Phrases;
import tandem.text.Figures;
import tandem.text.TextTable;

/** A fit and its predictions, as {@code fit} prints them. */
public final class FitReport {
    private static final MathContext DIGITS = new MathContext(5);
    private static final int MOST_FLAGGED = 5;

    /** With a larger error on left-out runs, the model is of doubtful use. */
    private static final double POOR = 0.2;

    private final Fit fit;
    private final Fit.Validation validation;
    private final Configuration next;
    private final List<Configuration> asked;

    /** One VM of each measured type, on the largest measured input. */
    private final List<Configuration> types;

    public FitReport(Fit fit, List<Configuration> asked) {
        this.fit = fit;
        this.asked = asked;
        validation = fit.validate();
        next = fit.nextRun();
        types = fit.configurations().stream()
                .map(each -> Configuration.of(
                        each.type(), each.vcpus(), 1, fit.inputs().getMax()))
                .distinct()
                .toList();
    }

    /** Returns a warning if the fit did badly on left-out runs. */
    public List<String> fitWarnings() {
        return validation.medianError() > POOR
                ? List.of("the fit is " + percent(validation.medianError())
                        + " off on a typical left-out run; measure more before you rely on it")
                : List.of();
    }

    /** Returns warnings of the predictions that lie far from the measured runs. */
    public List<String> predictionWarnings() {
        List<String> far = asked.stream()
                .distinct()
                .filter(each -> !fit.extrapolations(each).isEmpty())
                .map(each -> "the prediction for " + each.fleet() + " is an extrapolation: "
                        + String.join("; ", fit.extrapolations(each)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (far.size() > MOST_FLAGGED) {
            int more = far.size() - MOST_FLAGGED;
            far.subList(MOST_FLAGGED, far.size()).clear();
            far.add("so are " + Phrases.count(more, "more prediction") + ", which are marked as far");
        }
        return far;
    }

    public JsonObject summary() {
        return JsonObject.of("runs", fit.runs().size())
                .with("configurations", fit.configurations().size())
                .with("scatter", figure(fit.scatter()))
                .with(
                        "leftOut",
                        JsonObject.of("medianError", figure(validation.medianError()))
                                .with("worstError", figure(validation.worstError()))
                                .with("underUpper", figure(validation.underUpper()))
                                .with("medianMargin", figure(validation.medianMargin())))
                .with("startSeconds", figure(fit.terms(types.get(0)).start()))
                .with("secondsPerVm", figure(fit.terms(types.get(0)).delay()))
                .withEach(
                        "types",
                        types,
                        type -> JsonObject.of("type", type.type())
                                .with("family", type.family())
                                .with("serialSeconds", figure(fit.terms(type).serial()))
                                .with("slotSeconds", figure(slotSeconds(type))))
                .with("nextRun", FitFile.json(next));
    }

    public Iterable<Object> predictions() {
        return JsonOut.each(asked, each -> {
            Fit.Prediction prediction = fit.predict(each);
            return FitFile.json(each)
                    .with("seconds", figure(prediction.seconds()))
                    .with("upper", figure(prediction.upper()))
                    .with("far", !fit.extrapolations(each).isEmpty());
        });
    }

    public List<String> lines() {
        Terms shared = fit.terms(types.get(0));
        List<String> lines = new ArrayList<>(List.of(
                "Fitted to " + Figures.count(fit.runs().size(), "run") + " of "
                        + Figures.count(fit.configurations().size(), "configuration") + ".",
                "On left-out runs the median error is " + percent(validation.medianError()) + ", and the worst "
                        + percent(validation.worstError()) + ".",
                "At " + percent(fit.confidence()) + " confidence, " + percent(validation.underUpper())
                        + " of them stayed under their upper time, with a median margin of "
                        + String.format(Locale.ROOT, "%.2f.", validation.medianMargin()),
                "",
                "seconds = " + shown(shared.start()) + " + " + shown(shared.delay()) + " × VMs + serial + work / vCPUs"
                        + input(types.get(0))));
        TextTable table = new TextTable("type", "family", "serial", "work");
        types.forEach(type ->
                table.row(type.type(), type.family(), shown(fit.terms(type).serial()), shown(slotSeconds(type))));
        lines.addAll(table.lines());
        lines.addAll(List.of("", "The run that would narrow the margins most: " + next.fleet() + input(next) + "."));
        if (!asked.isEmpty()) {
            lines.add("");
            lines.addAll(predictionTable().lines());
        }
        return lines;
    }

    private TextTable predictionTable() {
        TextTable table = new TextTable("type", "count", "input MB", "seconds", "upper", "note");
        for (Configuration each : asked) {
            Fit.Prediction prediction = fit.predict(each);
            table.row(
                    each.type(),
                    Integer.toString(each.count()),
                    each.inputMb() > 0 ? megabytes(each) : "-",
                    shown(prediction.seconds()),
                    shown(prediction.upper()),
                    fit.extrapolations(each).isEmpty() ? "" : "far");
        }
        return table;
    }

    private double slotSeconds(Configuration oneVm) {
        return fit.terms(oneVm).parallel() * oneVm.vcpus();
    }

    private static String input(Configuration configuration) {
        return configuration.inputMb() > 0 ? ", on " + megabytes(configuration) + " MB" : "";
    }

    private static String megabytes(Configuration configuration) {
        return Figures.value(BigDecimal.valueOf(configuration.inputMb()));
    }

    private static BigDecimal figure(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros();
    }

    private static String shown(double seconds) {
        return BigDecimal.valueOf(seconds)
                .round(new MathContext(seconds < 1000 ? 3 : 4))
                .toPlainString();
    }

    private static String percent(double part) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * part).replace(".0%", "%");
    }
}
