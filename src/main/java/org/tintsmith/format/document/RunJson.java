package org.tintsmith.format.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.NamedRun;
import org.tintsmith.sheet.Frame;

/** The animations that the artist named on a sheet, in JSON. */
final class RunJson {
    private RunJson() {}

    static List<NamedRun> readAll(List<Json> list) {
        Map<String, NamedRun> runs = new LinkedHashMap<>();
        for (Json json : list) {
            json.allowOnly("name", "frames", "ms");
            Json name = json.get("name");
            if (name.text().isBlank() || runs.containsKey(name.text())) {
                throw name.failure(name.text().isBlank() ? "is empty" : "is the same in two animations. Rename one");
            }
            runs.put(
                    name.text(),
                    new NamedRun(
                            name.text(),
                            json.get("frames").items().stream().map(Json::text).toList(),
                            json.find("ms")
                                    .map(ms -> ms.wholeNumber(1, NamedRun.MAX_MILLIS))
                                    .orElse(Frame.DEFAULT_MILLIS)));
        }
        return List.copyOf(runs.values());
    }

    static @Nullable List<JsonObject> writeAll(List<NamedRun> runs) {
        return runs.isEmpty()
                ? null
                : runs.stream()
                        .map(run -> new JsonObject()
                                .put("name", run.name())
                                .put("frames", run.frames())
                                .put("ms", run.millis()))
                        .toList();
    }
}
