package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.Output;
import org.tintsmith.support.Failure;

/** A project's outputs, in JSON. Version 1 has room for one, as its "export", which is the output "default". */
final class OutputJson {
    private OutputJson() {}

    static List<Output> readAll(Json root, FileVersion version, Path projectFile) {
        Map<String, Output> outputs = new LinkedHashMap<>();
        root.find("export")
                .ifPresent(json -> outputs.put(
                        Output.DEFAULT_NAME,
                        new Output(Output.DEFAULT_NAME, ExportSettingsJson.read(json, version, projectFile))));
        for (Json json : root.itemsOf("outputs")) {
            Json name = json.get("name");
            if (name.text().isBlank() || outputs.containsKey(name.text())) {
                throw name.failure(name.text().isBlank() ? "is empty" : "is the same in two outputs. Rename one");
            }
            outputs.put(
                    name.text(),
                    new Output(
                            name.text(),
                            Failure.about(
                                    "output \"" + name.text() + "\"",
                                    () -> ExportSettingsJson.read(json, version, projectFile))));
        }
        return List.copyOf(outputs.values());
    }

    static JsonObject addAll(JsonObject root, List<Output> outputs, FileVersion version, Path projectFolder) {
        if (version == FileVersion.V1
                && outputs.size() == 1
                && outputs.get(0).name().equals(Output.DEFAULT_NAME)) {
            return root.put(
                    "export",
                    ExportSettingsJson.write(new JsonObject(), outputs.get(0).settings(), version, projectFolder));
        }
        return root.put(
                "outputs",
                outputs.isEmpty()
                        ? null
                        : outputs.stream()
                                .map(output -> ExportSettingsJson.write(
                                        new JsonObject().put("name", output.name()),
                                        output.settings(),
                                        version,
                                        projectFolder))
                                .toList());
    }
}
