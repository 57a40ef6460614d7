package org.tintsmith.format.document;

import java.util.function.BiConsumer;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;

/** A version of the preset file and of the project file, which move together. */
enum FileVersion {
    V1,
    V2;

    /** Refuses a file of another format, or of a later version. */
    static FileVersion of(Json root, String format) {
        return values()[root.requireFormat(format, values().length) - 1];
    }

    /** A file's text in the oldest version that can hold it. {@code body} adds all that follows the version. */
    static String oldestText(String format, BiConsumer<JsonObject, FileVersion> body) {
        JsonObject first = V1.document(format, body);
        return JsonWriter.text(Version1.holds(first) ? first : V2.document(format, body));
    }

    private JsonObject document(String format, BiConsumer<JsonObject, FileVersion> body) {
        JsonObject root = new JsonObject().put("format", format).put("version", this == V1 ? 1 : 2);
        body.accept(root, this);
        return root;
    }
}
