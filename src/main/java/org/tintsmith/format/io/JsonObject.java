package org.tintsmith.format.io;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of a JSON object that is being written, in order. */
public final class JsonObject {
    /** By key. A kept member is its own key here, since the keys of such members may repeat. */
    private final Map<Object, Object> entries = new LinkedHashMap<>();

    /** A value is a string, number, boolean, list, map, {@link Json} or another object. Null leaves the member out. */
    public JsonObject put(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(key, value);
        }
        return this;
    }

    /** An empty list is left out. */
    public JsonObject putUnlessEmpty(String key, List<?> items) {
        return put(key, items.isEmpty() ? null : items);
    }

    /** Adds a member that was read and not understood. It replaces no other. */
    public JsonObject keep(Json member) {
        entries.put(member, member);
        return this;
    }

    void writeTo(JsonGenerator out) throws IOException {
        JsonWriter.writeValue(out, entries);
    }
}
