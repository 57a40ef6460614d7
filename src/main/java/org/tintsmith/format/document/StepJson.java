package org.tintsmith.format.document;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** One step of a preset, in JSON. */
final class StepJson {
    private StepJson() {}

    static Step read(Json json) {
        String op = json.get("op").text();
        return OpJson.named(op).map(known -> {
            json.allowOnly(Stream.concat(Stream.of("op", "only"), known.keys().stream()).toArray(String[]::new));
            return new Step(known.read(json), json.find("only").map(OpField::readColors).map(LinkedHashSet::new).orElse(null));
        }).orElseGet(() -> new Step(new Tint.Unknown(op, JsonWriter.text(json))));
    }

    static Object write(Step step) {
        if (step.tint() instanceof Tint.Unknown unknown) { return Json.parse(unknown.json()); }
        Set<Rgb> only = step.only();
        return OpJson.write(step.tint()).put("only", only == null ? null : OpField.writeColors(only));
    }
}
