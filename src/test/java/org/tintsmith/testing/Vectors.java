package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;

/** The right answers in {@code src/test/resources/vectors}. */
public final class Vectors {
    private Vectors() {}

    public static List<Json> read(String name) {
        return Json.read(Path.of("src/test/resources/vectors", name + ".json")).items();
    }

    /** The vectors under their own names, for a parameterised test. */
    public static Stream<Named<Json>> named(String name) {
        return read(name).stream().map(vector -> Named.of(vector.get("name").text(), vector));
    }

    public static List<Double> numbers(Json list) {
        return list.items().stream().map(Json::number).toList();
    }

    public static List<String> texts(Json list) {
        return list.items().stream().map(Json::text).toList();
    }

    public static Point point(Json pair) {
        return new Point(numbers(pair).get(0), numbers(pair).get(1));
    }

    public static Rect rect(Json list) {
        int[] values = list.items().stream().mapToInt(Json::rounded).toArray();
        return new Rect(values[0], values[1], values[2], values[3]);
    }
}
