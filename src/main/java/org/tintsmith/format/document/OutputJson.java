package org.tintsmith.format.document;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.support.FileNames;

/** One output of a project, in JSON. Any key besides the common ones is an option, which its exporter judges. */
final class OutputJson {
    private static final List<String> COMMON_KEYS =
            List.of("name", "target", "folder", "sprites", "presets", "combine", "figure");
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d{1,20})?(E-?\\d{1,3})?");

    private OutputJson() {}

    static Output read(Json json, Path projectFile) {
        Map<String, String> options = new HashMap<>();
        json.distinctMembers().stream()
                .map(Json::key)
                .filter(key -> !COMMON_KEYS.contains(key))
                .forEach(key -> json.find(key).ifPresent(value -> options.put(key, value.text())));
        return new Output(
                json.get("name").text(),
                new ExportSettings(
                        json.get("target").text().toLowerCase(Locale.ROOT),
                        json.find("folder")
                                .map(folder -> FileNames.beside(projectFile, folder.text()))
                                .orElse(null),
                        json.find("sprites")
                                .map(sheets -> sheets.distinctMembers().stream()
                                        .collect(Collectors.toMap(Json::key, OutputJson::names)))
                                .orElse(null),
                        json.find("presets").map(OutputJson::names).orElse(null),
                        json.itemsOf("combine").stream().map(Json::text).toList(),
                        json.find("figure").map(Json::text).orElse(null),
                        new ExportOptions(options)));
    }

    static JsonObject write(Output output, Path projectFolder) {
        ExportSettings settings = output.settings();
        Path folder = settings.folder();
        JsonObject json = new JsonObject()
                .put("name", output.name())
                .put("target", settings.target())
                .put("folder", folder == null ? null : FileNames.relative(projectFolder, folder));
        if (settings.sprites() != null) {
            JsonObject sprites = new JsonObject();
            new TreeMap<>(settings.sprites()).forEach((sheet, keys) -> sprites.put(sheet, sorted(keys)));
            json.put("sprites", sprites);
        }
        json.put("presets", settings.presets() == null ? null : sorted(settings.presets()))
                .putUnlessEmpty("combine", settings.combine())
                .put("figure", settings.figure());
        new TreeMap<>(settings.options().values()).forEach((key, text) -> json.put(key, typed(text)));
        return json;
    }

    /** An option's text as a number or a boolean, where that reads back as the same text. */
    private static Object typed(String text) {
        if (NUMBER.matcher(text).matches()
                && (new BigDecimal(text).toString().equals(text)
                        || Double.toString(Double.parseDouble(text)).equals(text))) {
            return new BigDecimal(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    private static Set<String> names(Json list) {
        return list.items().stream().map(Json::text).collect(Collectors.toUnmodifiableSet());
    }

    private static List<String> sorted(Set<String> names) {
        return names.stream().sorted().toList();
    }
}
