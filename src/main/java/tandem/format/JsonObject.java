package tandem.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object for {@link JsonOut} to write, with its keys in the order in which they were added. */
public final class JsonObject extends LinkedHashMap<String, @Nullable Object> {
    public static JsonObject of(String key, @Nullable Object value) {
        return new JsonObject().with(key, value);
    }

    /** Sets a key, and returns this object. */
    public JsonObject with(String key, @Nullable Object value) {
        put(key, value);
        return this;
    }

    /** Sets a key to a list whose elements are made as they are written, and returns this object. */
    public <T> JsonObject withEach(String key, List<T> items, Function<T, Object> toValue) {
        return with(key, JsonOut.each(items, toValue));
    }
}
