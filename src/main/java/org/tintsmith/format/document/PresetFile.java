package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Preset;

/** The {@code .tints.json} file, and the list of presets that a project shares with it. */
public final class PresetFile {
    public static final String ENDING = ".tints.json";

    private static final String FORMAT = "tintsmith-presets";
    private static final int VERSION = 1;

    private PresetFile() {}

    public static List<Preset> read(Path file) {
        Json root = Json.read(file);
        return Failure.in(file, () -> {
            root.requireFormat(FORMAT, VERSION);
            return fromJson(root.get("presets"));
        });
    }

    public static String text(List<Preset> presets) {
        return JsonWriter.text(
                new JsonObject().put("format", FORMAT).put("version", VERSION).put("presets", toJson(presets)));
    }

    static List<Preset> fromJson(Json list) {
        Map<String, Preset> presets = new LinkedHashMap<>();
        for (Json json : list.items()) {
            Json name = Failure.about("preset " + (presets.size() + 1), () -> json.get("name"));
            presets.put(name.text(), Failure.about("preset \"" + name.text() + "\"", () -> {
                if (name.text().isBlank() || presets.containsKey(name.text())) {
                    throw name.failure(name.text().isBlank() ? "is empty" : "is the same in two presets. Rename one");
                }
                return new Preset(
                        name.text(),
                        json.get("steps").items().stream().map(StepJson::read).toList());
            }));
        }
        return List.copyOf(presets.values());
    }

    static List<JsonObject> toJson(List<Preset> presets) {
        return presets.stream()
                .map(preset -> new JsonObject()
                        .put("name", preset.name())
                        .put(
                                "steps",
                                preset.steps().stream().map(StepJson::write).toList()))
                .toList();
    }
}
