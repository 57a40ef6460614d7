package org.tintsmith.format.document;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.support.FileNames;

/**
 * An output's settings, in JSON. Version 1 has a closed set of targets and keys, which is recorded here and
 * never grows. From version 2 on, any other key is an option, kept as it is for its exporter to judge.
 */
final class ExportSettingsJson {
    /** An option of version 1, which always writes them all, in this order. */
    private record Version1Option(String key, Object defaultValue, Function<Json, Object> reader) {}

    private static final String COMBINE = "combine";
    private static final String FIGURE = "figure";
    private static final List<String> COMMON_KEYS = List.of("target", "folder", "sprites", "presets");

    private static final List<Version1Option> VERSION_1_OPTIONS = List.of(
            new Version1Option("indexed", false, Json::isTrue),
            new Version1Option("padding", 2, json -> json.wholeNumber(0, 256)),
            new Version1Option("extrude", 0, json -> json.wholeNumber(0, 256)),
            new Version1Option("trim", true, Json::isTrue),
            new Version1Option("texelsPerUnit", 0.0, json -> Math.max(0, json.number())),
            new Version1Option("allowUnknown", false, Json::isTrue));
    private static final List<String> VERSION_1_KEYS =
            VERSION_1_OPTIONS.stream().map(Version1Option::key).toList();
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d{1,20})?(E-?\\d{1,3})?");

    private ExportSettingsJson() {}

    /** Version 1 refuses a target or a key that it does not have. */
    static ExportSettings read(Json json, FileVersion version, Path projectFile) {
        if (version == FileVersion.V1) {
            json.allowOnly(
                    Stream.concat(COMMON_KEYS.stream(), VERSION_1_KEYS.stream()).toArray(String[]::new));
            if (!Version1.hasTarget(target(json))) {
                throw json.get("target").failure("names no export that this version has");
            }
        }
        return new ExportSettings(
                target(json),
                json.find("folder")
                        .map(folder -> FileNames.beside(projectFile, folder.text()))
                        .orElse(null),
                json.find("sprites")
                        .map(sheets -> sheets.members().stream()
                                .collect(Collectors.toMap(Json::key, ExportSettingsJson::names, (first, last) -> last)))
                        .orElse(null),
                json.find("presets").map(ExportSettingsJson::names).orElse(null),
                json.itemsOf(COMBINE).stream().map(Json::text).toList(),
                json.find(FIGURE).map(Json::text).orElse(null),
                options(json));
    }

    static JsonObject write(JsonObject json, ExportSettings settings, FileVersion version, Path projectFolder) {
        Path folder = settings.folder();
        json.put("target", settings.target())
                .put("folder", folder == null ? null : FileNames.relative(projectFolder, folder));
        if (settings.sprites() != null) {
            JsonObject sprites = new JsonObject();
            new TreeMap<>(settings.sprites()).forEach((sheet, keys) -> sprites.put(sheet, sorted(keys)));
            json.put("sprites", sprites);
        }
        json.put("presets", settings.presets() == null ? null : sorted(settings.presets()));
        json.put(COMBINE, settings.combine().isEmpty() ? null : settings.combine());
        json.put(FIGURE, settings.figure());
        if (version == FileVersion.V1) {
            VERSION_1_OPTIONS.forEach(option -> json.put(option.key, option.defaultValue));
        }
        new TreeMap<>(settings.options().values()).forEach((key, text) -> json.put(key, typed(text)));
        return json;
    }

    private static Object typed(String text) {
        if (NUMBER.matcher(text).matches()
                && (new BigDecimal(text).toString().equals(text)
                        || Double.toString(Double.parseDouble(text)).equals(text))) {
            return new BigDecimal(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    private static String target(Json json) {
        return json.get("target").text().toLowerCase(Locale.ROOT);
    }

    private static ExportOptions options(Json json) {
        Map<String, String> values = new HashMap<>();
        for (Version1Option option : VERSION_1_OPTIONS) {
            json.find(option.key)
                    .map(option.reader)
                    .filter(value -> !value.equals(option.defaultValue))
                    .ifPresent(value -> values.put(option.key, value.toString()));
        }
        json.members().stream()
                .map(Json::key)
                .filter(key -> !List.of("name", COMBINE, FIGURE).contains(key)
                        && !COMMON_KEYS.contains(key)
                        && !VERSION_1_KEYS.contains(key))
                .forEach(key -> json.find(key).ifPresent(value -> values.put(key, value.text())));
        return new ExportOptions(values);
    }

    private static Set<String> names(Json list) {
        return list.items().stream().map(Json::text).collect(Collectors.toUnmodifiableSet());
    }

    private static List<String> sorted(Set<String> names) {
        return names.stream().sorted().toList();
    }
}
