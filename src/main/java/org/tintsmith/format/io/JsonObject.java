package org.tintsmith.format.io;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a JSON object that is being written, in order. */
public final class JsonObject {
    /** {@code source} is null for a member that was put. It tells kept members apart, since their keys may repeat. */
    record Key(String text, @Nullable Json source) {}

    private final Map<Key, Object> entries = new LinkedHashMap<>();

    /** A value is a string, number, boolean, list, {@link Json} or another object. Null leaves the member out. */
    public JsonObject put(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(new Key(key, null), value);
        }
        return this;
    }

    /** An empty list is left out. */
    public JsonObject putUnlessEmpty(String key, List<?> items) {
        return put(key, items.isEmpty() ? null : items);
    }

    /** Adds a member that was read and not understood. It replaces no other. */
    public JsonObject keep(Json member) {
        entries.put(new Key(member.key(), member), member);
        return this;
    }

    Set<Map.Entry<Key, Object>> entries() {
        return entries.entrySet();
    }
}
