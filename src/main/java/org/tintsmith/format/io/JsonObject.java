package org.tintsmith.format.io;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of a JSON object that is being written, in order. */
public final class JsonObject {
    private final Map<String, Object> members = new LinkedHashMap<>();

    /** A value is a string, number, boolean, list, {@link Json} or another object. Null leaves the member out. */
    public JsonObject put(String key, @Nullable Object value) {
        if (value != null) {
            members.put(key, value);
        }
        return this;
    }

    public Map<String, Object> members() {
        return Collections.unmodifiableMap(members);
    }
}
