package tandem.report.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tandem.compare.size.Sizing;
import tandem.format.JsonObject;
import tandem.format.instance.InstanceWriter;
import tandem.problem.Machines;
import tandem.report.Wording;
import tandem.text.TextTable;

/** A {@link Sizing} as the text and the JSON that {@code size} prints. */
public record SizingReport(Sizing sizing) {
    private static final String CUT_SHORT = "†";

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Sizing.Need need : sizing.needs()) {
            need.failure().ifPresent(cause -> warnings.add(need.solver() + " gave no valid schedule: " + cause));
            need.missesAgain()
                    .ifPresent(more -> warnings.add(need.solver() + " misses the target again on " + count(more)
                            + ", so adding machines is not always safe"));
            if (!need.complete() && need.failure().isEmpty()) {
                warnings.add(need.solver() + " was not run to its end on every size, so fewer machines may do; raise"
                        + " --time-limit");
            }
        }
        return warnings;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(
                Wording.headline(sizing.instance()),
                "For a " + Wording.objective(sizing.instance()) + " of at most " + Wording.value(sizing.target())
                        + (Wording.hasDeadlines(sizing.instance()) ? ", with every deadline met:" : ":")));
        if (!sizing.outOfReach()) {
            sizing.needs().forEach(need -> lines.add("  " + need.solver() + " " + answer(need) + "."));
        }
        lines.add("  " + optimum() + ".");
        lines.add("");
        lines.addAll(table());
        if (sizing.curve().stream()
                .flatMap(point -> point.values().stream())
                .anyMatch(value -> value.cutShort() && value.objective().isPresent())) {
            lines.add(CUT_SHORT + " cut short by its share of the time");
        }
        if (Wording.hasDeadlines(sizing.instance())) {
            lines.add("A solver has no value where it missed a deadline, or was not run.");
        }
        return lines;
    }

    private static String answer(Sizing.Need need) {
        return need.machines()
                .map(machines -> "needs " + (need.complete() ? "" : "at most ") + count(machines) + ", and gives "
                        + Wording.value(need.objective().orElseThrow()))
                .orElse(need.complete() ? "misses it on any number of machines" : "did not reach it");
    }

    private String optimum() {
        if (sizing.outOfReach()) {
            return "No number of machines is enough: "
                    + sizing.curve()
                            .get(sizing.curve().size() - 1)
                            .lowerBound()
                            .filter(sizing.target()::isBelow)
                            .map(bound -> "the optimum is never below " + Wording.bound(bound))
                            .orElse("the deadlines cannot be met on any");
        }
        String tooFew = sizing.tooFew()
                .map(few -> "; no schedule meets it on " + few + " (proven)")
                .orElse("");
        return sizing.enough()
                        .map(enough ->
                                "The best schedule needs " + (sizing.settled() ? "" : "at most ") + count(enough))
                        .orElse("No schedule was found that meets it")
                + tooFew;
    }

    private static String count(Machines machines) {
        return machines + (machines.equals(Machines.shared(1)) ? " machine" : " machines");
    }

    private List<String> table() {
        List<String> headings = new ArrayList<>(List.of("machines"));
        sizing.needs().forEach(need -> headings.add(need.solver()));
        headings.addAll(List.of("best found", "bound"));
        TextTable table = new TextTable(headings);
        for (Sizing.Point point : sizing.curve()) {
            List<String> cells = new ArrayList<>(List.of(point.machines().toString()));
            point.values().forEach(value -> cells.add(cell(value)));
            cells.add(point.upperBound().map(Wording::value).orElse("-"));
            cells.add(point.lowerBound().map(Wording::bound).orElse("-"));
            table.row(cells);
        }
        return table.lines();
    }

    private static String cell(Sizing.Value value) {
        return value.objective()
                .map(objective -> Wording.value(objective) + (value.cutShort() ? CUT_SHORT : ""))
                .orElse("-");
    }

    /** Returns the JSON, which has the first solver's answer at its top. */
    public JsonObject json() {
        JsonObject document =
                JsonObject.of("instance", sizing.instance().name()).with("target", sizing.target());
        document.putAll(json(sizing.needs().get(0)));
        return document.with("tooFew", json(sizing.tooFew()))
                .with("enough", json(sizing.enough()))
                .with("settled", sizing.settled())
                .withEach("solvers", sizing.needs(), SizingReport::json)
                .withEach("curve", sizing.curve(), this::json);
    }

    private static JsonObject json(Sizing.Need need) {
        return JsonObject.of("solver", need.solver())
                .with("machines", json(need.machines()))
                .with("objective", need.objective())
                .with("complete", need.complete());
    }

    private JsonObject json(Sizing.Point point) {
        return JsonObject.of("machines", InstanceWriter.machines(point.machines()))
                .with("lowerBound", point.lowerBound())
                .with("upperBound", point.upperBound())
                .with(
                        "values",
                        IntStream.range(0, point.values().size())
                                .mapToObj(index -> JsonObject.of(
                                                "solver",
                                                sizing.needs().get(index).solver())
                                        .with(
                                                "objective",
                                                point.values().get(index).objective())
                                        .with(
                                                "cutShort",
                                                point.values().get(index).cutShort()))
                                .toList());
    }

    private static Optional<?> json(Optional<Machines> machines) {
        return machines.map(InstanceWriter::machines);
    }
}
