package org.tintsmith.format.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.tintsmith.format.io.JsonObject;

/**
 * All that version 1 can hold. It judges the JSON that is about to be written, so any new key, grip or export target
 * makes a file version 2 with no change here. A writer need only leave out what is at its default.
 */
final class Version1 {
    private static final Predicate<Object> SCALAR = Version1::isScalar;
    private static final Predicate<Object> NAMES = listOf(SCALAR);
    private static final Predicate<Object> GRIP =
            text("handle(-bottom-right|-top-left|-top-right)?|centroid|center|pivot|[^,]+,[^,]+");
    private static final Predicate<Object> TARGET =
            text("same|split|atlas|glb|obj|grips-json|grips-csv|json|glsl|godot4|godot3|luanti|rust");

    private static final Predicate<Object> STEP = object(
            List.of("op", "color", "amount", "hue", "saturation", "lightness"),
            Map.of(
                    "only",
                    NAMES,
                    "palette",
                    NAMES,
                    "colors",
                    tableOf(SCALAR),
                    "stops",
                    listOf(object(List.of("at", "color"), Map.of()))));
    private static final Predicate<Object> PRESET = object(List.of("name"), Map.of("steps", listOf(STEP)));
    private static final Predicate<Object> SLICING = text("islands")
            .or(object(
                    List.of(),
                    Map.of(
                            "width",
                            SCALAR,
                            "height",
                            SCALAR,
                            "margin",
                            Number.class::isInstance,
                            "spacing",
                            Number.class::isInstance)));
    private static final Predicate<Object> SHEET = object(
            List.of("name", "path", "key", "foreground"),
            Map.of(
                    "mode",
                    text("mask"),
                    "slicing",
                    SLICING,
                    "grip",
                    GRIP,
                    "sprites",
                    tableOf(object(List.of("name"), Map.of("grip", GRIP)))));
    private static final Predicate<Object> EXPORT = object(
            List.of("folder", "indexed", "padding", "extrude", "trim", "texelsPerUnit", "allowUnknown"),
            Map.of("target", TARGET, "sprites", tableOf(NAMES), "presets", NAMES));
    private static final Predicate<Object> DOCUMENT = object(
            List.of("format", "version"), Map.of("sheets", listOf(SHEET), "presets", listOf(PRESET), "export", EXPORT));

    private Version1() {}

    static boolean holds(JsonObject document) {
        return DOCUMENT.test(document);
    }

    static boolean hasTarget(String id) {
        return TARGET.test(id);
    }

    private static boolean isScalar(Object value) {
        return value instanceof String || value instanceof Number || value instanceof Boolean;
    }

    private static Predicate<Object> object(List<String> scalars, Map<String, Predicate<Object>> others) {
        Map<String, Predicate<Object>> rules = new HashMap<>(others);
        scalars.forEach(key -> rules.put(key, SCALAR));
        return value -> value instanceof JsonObject object
                && object.members().entrySet().stream()
                        .allMatch(member -> rules.getOrDefault(member.getKey(), any -> false)
                                .test(member.getValue()));
    }

    private static Predicate<Object> tableOf(Predicate<Object> member) {
        return value -> value instanceof JsonObject object
                && object.members().values().stream().allMatch(member);
    }

    private static Predicate<Object> listOf(Predicate<Object> item) {
        return value -> value instanceof List<?> list && list.stream().allMatch(item);
    }

    private static Predicate<Object> text(String regex) {
        Predicate<String> matches = Pattern.compile(regex).asMatchPredicate();
        return value -> value instanceof String text && matches.test(text);
    }
}
