package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** A field of an op, in JSON. Its key is the name of a component of the op's record. */
record OpField(
        Function<Json, Object> reader,
        Function<Object, Object> writer,
        @Nullable Object fallback) {
    private static final Map<String, OpField> BY_KEY = Map.ofEntries(
            Map.entry("color", of(Json::color, Rgb::hex)),
            Map.entry("amount", of(json -> json.wholeNumber(0, 255), amount -> amount)),
            Map.entry("colors", of(OpField::readSwaps, OpField::writeSwaps)),
            Map.entry("stops", of(OpField::readStops, OpField::writeStops)),
            Map.entry("hue", shift(Tint.Hsl.MAX_HUE)),
            Map.entry("saturation", shift(Tint.Hsl.MAX_PERCENT)),
            Map.entry("lightness", shift(Tint.Hsl.MAX_PERCENT)),
            Map.entry("palette", of(OpField::readColors, OpField::writeColors)));

    static OpField named(String key) {
        return Objects.requireNonNull(BY_KEY.get(key), () -> "No OpField is named " + key);
    }

    Object read(Json step, String key) {
        return fallback != null && step.find(key).isEmpty() ? fallback : reader.apply(step.get(key));
    }

    static List<Rgb> readColors(Json list) {
        return list.items().stream().map(Json::color).toList();
    }

    static List<String> writeColors(Collection<Rgb> colors) {
        return colors.stream().map(Rgb::hex).toList();
    }

    @SuppressWarnings("unchecked") // A record takes from the reader the type that it gives to the writer.
    private static <T> OpField of(Function<Json, T> reader, Function<T, Object> writer) {
        return new OpField(reader::apply, value -> writer.apply((T) value), null);
    }

    /** A number that goes as far down as up, and is 0 if left out. */
    private static OpField shift(int max) {
        return new OpField(json -> json.wholeNumber(-max, max), value -> value, 0);
    }

    private static Map<Rgb, Rgb> readSwaps(Json colors) {
        Map<Rgb, Rgb> table = new LinkedHashMap<>();
        for (Json entry : colors.members()) {
            Rgb from = colors.checked(() -> Rgb.parse(entry.key()));
            Rgb to = colors.checked(() -> Rgb.parse(entry.text()));
            if (!to.equals(table.getOrDefault(from, to))) {
                throw colors.failure("sends " + from + " to two colours. Keep one");
            }
            table.put(from, to);
        }
        return table;
    }

    private static JsonObject writeSwaps(Map<Rgb, Rgb> table) {
        JsonObject colors = new JsonObject();
        table.forEach((from, to) -> colors.put(from.hex(), to.hex()));
        return colors;
    }

    private static List<Tint.Ramp.Stop> readStops(Json list) {
        List<Tint.Ramp.Stop> stops = new ArrayList<>();
        for (Json stop : list.items()) {
            stop.allowOnly("at", "color");
            stops.add(new Tint.Ramp.Stop(
                    stop.get("at").wholeNumber(0, 255), stop.get("color").color()));
        }
        return stops;
    }

    private static List<JsonObject> writeStops(List<Tint.Ramp.Stop> stops) {
        return stops.stream()
                .map(stop -> new JsonObject()
                        .put("at", stop.at())
                        .put("color", stop.color().hex()))
                .toList();
    }
}
