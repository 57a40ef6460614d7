package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.support.FileNames;

/** A project's remembered export, in JSON. */
final class ExportSettingsJson {
    private ExportSettingsJson() {}

    static ExportSettings read(Json json, Path projectFile) {
        json.allowOnly(
                "target",
                "folder",
                "sprites",
                "presets",
                "indexed",
                "padding",
                "extrude",
                "trim",
                "texelsPerUnit",
                "allowUnknown");
        Json target = json.get("target");
        ExportOptions usual = ExportOptions.DEFAULT;
        return new ExportSettings(
                ExportTarget.byId(target.text())
                        .orElseThrow(() -> target.failure("names no export that this version has")),
                json.find("folder")
                        .map(folder -> FileNames.beside(projectFile, folder.text()))
                        .orElse(null),
                json.find("sprites")
                        .map(sheets -> sheets.members().stream()
                                .collect(Collectors.toMap(Json::key, ExportSettingsJson::names, (first, last) -> last)))
                        .orElse(null),
                json.find("presets").map(ExportSettingsJson::names).orElse(null),
                new ExportOptions(
                        json.find("indexed").map(Json::isTrue).orElse(usual.indexed()),
                        json.find("padding")
                                .map(value -> value.wholeNumber(0, ExportOptions.MAX_PADDING))
                                .orElse(usual.padding()),
                        json.find("extrude")
                                .map(value -> value.wholeNumber(0, ExportOptions.MAX_PADDING))
                                .orElse(usual.extrude()),
                        json.find("trim").map(Json::isTrue).orElse(usual.trim()),
                        json.find("texelsPerUnit")
                                .map(value -> Math.max(0, value.number()))
                                .orElse(usual.texelsPerUnit()),
                        json.find("allowUnknown").map(Json::isTrue).orElse(usual.allowUnknown())));
    }

    static JsonObject write(ExportSettings settings, Path projectFolder) {
        Path folder = settings.folder();
        JsonObject json = new JsonObject()
                .put("target", settings.target().id())
                .put("folder", folder == null ? null : FileNames.relative(projectFolder, folder));
        if (settings.sprites() != null) {
            JsonObject sprites = new JsonObject();
            new TreeMap<>(settings.sprites()).forEach((sheet, keys) -> sprites.put(sheet, sorted(keys)));
            json.put("sprites", sprites);
        }
        ExportOptions options = settings.options();
        return json.put("presets", settings.presets() == null ? null : sorted(settings.presets()))
                .put("indexed", options.indexed())
                .put("padding", options.padding())
                .put("extrude", options.extrude())
                .put("trim", options.trim())
                .put("texelsPerUnit", options.texelsPerUnit())
                .put("allowUnknown", options.allowUnknown());
    }

    private static Set<String> names(Json list) {
        return list.items().stream().map(Json::text).collect(Collectors.toUnmodifiableSet());
    }

    private static List<String> sorted(Set<String> names) {
        return names.stream().sorted().toList();
    }
}
