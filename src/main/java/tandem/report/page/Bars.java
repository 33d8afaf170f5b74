package tandem.report.page;

import java.util.List;
import java.util.Optional;
import tandem.format.JsonObject;

/**
 * A chart with one horizontal bar for each method.
 *
 * @param title its heading
 * @param caption how to read it
 * @param axis what the bars measure
 * @param origin the value at which the bars begin
 * @param markNames what the bars' own values and then their marks stand for
 * @param bars the bars, from the top
 */
public record Bars(String title, String caption, String axis, double origin, List<String> markNames, List<Bar> bars)
        implements Block {
    /** A bar, its value as the tables show it, and that value and then its marks in the order of their names. */
    public record Bar(String name, String shown, List<Optional<Double>> values) {
        public static Bar of(String name, String shown, double value) {
            return new Bar(name, shown, List.of(Optional.of(value)));
        }
    }

    @Override
    public boolean isEmpty() {
        return bars.isEmpty();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "bars")
                .with("title", title)
                .with("caption", caption)
                .with("axis", axis)
                .with("origin", origin)
                .with("markNames", markNames)
                .withEach(
                        "bars",
                        bars,
                        bar -> JsonObject.of("name", bar.name())
                                .with("shown", bar.shown())
                                .with("values", bar.values()));
    }
}
