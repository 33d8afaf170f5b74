package tandem.report.page;

import java.util.List;
import tandem.format.JsonObject;

/** A menu of sections, of which the page shows one at a time. Those with nothing to show are dropped. */
public record Choice(String label, List<Section> options) implements Block {
    public Choice {
        options = options.stream().filter(option -> !option.isEmpty()).toList();
    }

    @Override
    public boolean isEmpty() {
        return options.isEmpty();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "choice").with("label", label).withEach("options", options, Block::json);
    }
}
