package tandem.report.page;

import java.util.List;
import tandem.format.JsonObject;

/** Blocks under a heading. Those with nothing to show are dropped. */
public record Section(String title, List<? extends Block> blocks) implements Block {
    public Section {
        blocks = blocks.stream().filter(block -> !block.isEmpty()).toList();
    }

    public static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks));
    }

    @Override
    public boolean isEmpty() {
        return blocks.isEmpty();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "section").with("title", title).withEach("blocks", blocks, Block::json);
    }
}
