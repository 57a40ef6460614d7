package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tintsmith.format.io.Json;
import org.tintsmith.support.Failure;

/** Reads a list of objects that each have a name of their own, such as a file's presets. */
final class NamedList {
    private NamedList() {}

    /** Refuses a blank or a repeated name. Any failure starts with the {@code noun} and the object's name. */
    static <T> List<T> read(List<Json> items, String noun, Function<Json, T> reader) {
        Map<String, Json> names = new HashMap<>();
        return readWithNamesakes(items, noun, item -> {
            Json name = item.get("name");
            Json first = names.putIfAbsent(name.text(), name);
            if (first != null) {
                throw name.failure(
                        "is the same in two " + noun + "s, here and on line " + first.line() + ". Rename one");
            }
            return reader.apply(item);
        });
    }

    /** As {@link #read}, where a name may be repeated. */
    static <T> List<T> readWithNamesakes(List<Json> items, String noun, Function<Json, T> reader) {
        List<T> values = new ArrayList<>();
        for (Json item : items) {
            Json name = Failure.about(noun + " " + (values.size() + 1), () -> item.get("name"));
            values.add(Failure.about(noun + " \"" + name.text() + "\"", () -> {
                if (name.text().isBlank()) {
                    throw name.failure("is empty");
                }
                return reader.apply(item);
            }));
        }
        return values;
    }
}
