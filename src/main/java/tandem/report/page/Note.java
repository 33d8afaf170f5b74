package tandem.report.page;

import tandem.format.JsonObject;

/** A paragraph, which may be set off as a warning. */
public record Note(String text, boolean warning) implements Block {
    public static Note of(String text) {
        return new Note(text, false);
    }

    @Override
    public boolean isEmpty() {
        return text.isEmpty();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "note").with("text", text).with("warning", warning);
    }
}
