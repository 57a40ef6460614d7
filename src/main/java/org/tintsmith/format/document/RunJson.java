package org.tintsmith.format.document;

import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.NamedRun;
import org.tintsmith.sheet.Frame;

/** An animation that the artist named on a sheet, in JSON. */
final class RunJson {
    private RunJson() {}

    static NamedRun read(Json json) {
        json.allowOnly("name", "frames", "ms");
        return new NamedRun(
                json.get("name").text(),
                json.get("frames").items().stream().map(Json::text).toList(),
                json.find("ms")
                        .map(ms -> ms.wholeNumber(1, NamedRun.MAX_MILLIS))
                        .orElse(Frame.DEFAULT_MILLIS));
    }

    static JsonObject write(NamedRun run) {
        return new JsonObject()
                .put("name", run.name())
                .put("frames", run.frames())
                .put("ms", run.millis());
    }
}
