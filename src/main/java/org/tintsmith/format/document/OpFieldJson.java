package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Tint;

/** A field of an op, in JSON. Its key is its name, and its form follows from its kind. */
final class OpFieldJson {
    private OpFieldJson() {}

    static Object read(TintField field, Json step) {
        String key = field.name();
        return switch (field.kind()) {
            case COLOR -> step.get(key).color();
            case NUMBER ->
                field.range().optional() && step.find(key).isEmpty()
                        ? 0
                        : step.get(key)
                                .wholeNumber(field.range().min(), field.range().max());
            case CHOICE ->
                step.find(key).isEmpty() ? field.choices().get(0) : readChoice(step.get(key), field.choices());
            case COLOR_PAIRS -> readSwaps(step.get(key));
            case PALETTE -> readColors(step.get(key));
            case STOPS -> readStops(step.get(key));
        };
    }

    /** Null for a value that is left out. */
    @SuppressWarnings("unchecked") // The kind tells the value's type.
    static @Nullable Object write(TintField field, Object value) {
        return switch (field.kind()) {
            case COLOR -> ((Rgb) value).hex();
            case NUMBER -> value;
            case CHOICE -> value.equals(field.choices().get(0)) ? null : word((Enum<?>) value);
            case COLOR_PAIRS -> writeSwaps((Map<Rgb, Rgb>) value);
            case PALETTE -> writeColors((List<Rgb>) value);
            case STOPS -> writeStops((List<Tint.Ramp.Stop>) value);
        };
    }

    static List<Rgb> readColors(Json list) {
        return list.items().stream().map(Json::color).toList();
    }

    static List<String> writeColors(Collection<Rgb> colors) {
        return colors.stream().map(Rgb::hex).toList();
    }

    private static Enum<?> readChoice(Json json, List<Enum<?>> choices) {
        return choices.stream()
                .filter(choice -> word(choice).equalsIgnoreCase(json.text().strip()))
                .findFirst()
                .orElseThrow(() -> json.failure("must be one of "
                        + choices.stream().map(OpFieldJson::word).collect(Collectors.joining(", "))));
    }

    private static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Map<Rgb, Rgb> readSwaps(Json colors) {
        Map<Rgb, Rgb> table = new LinkedHashMap<>();
        for (Json entry : colors.distinctMembers()) {
            Rgb from = colors.checked(() -> Rgb.parse(entry.key()));
            Rgb to = colors.checked(() -> Rgb.parse(entry.text()));
            if (!to.equals(table.getOrDefault(from, to))) {
                throw colors.failure("sends " + from + " to two colours. Keep one");
            }
            table.put(from, to);
        }
        return table;
    }

    static JsonObject writeSwaps(Map<Rgb, Rgb> table) {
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
