package org.tintsmith.format.document;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** One step of a preset, in JSON. */
final class StepJson {
    /** Version 1 files from before these ops may use their names for something else, and must still open. */
    private static final Set<Class<?>> LATER_OPS = Set.of(Tint.Hsl.class, Tint.Snap.class);

    /** In version 2, this op holds an unknown step of version 1 that would otherwise be misread. */
    private static final String WRAPPER = "version-1-step";

    private StepJson() {}

    static RecipeStep read(Json json, FileVersion version, Predicate<String> isPart, Consumer<String> warnings) {
        return new RecipeStep(
                step(json, version, warnings),
                Keys.STEP
                        .find(json, "parts", version)
                        .map(names -> names.items().stream()
                                .map(name -> PartJson.requireKnown(name.text(), name, isPart))
                                .toList())
                        .orElse(null),
                Keys.STEP.find(json, "off", version).map(Json::isTrue).orElse(false));
    }

    static JsonObject write(RecipeStep step, FileVersion version) {
        Set<Rgb> only = step.step().only();
        JsonObject json = step.tint() instanceof Tint.Unknown unknown
                ? writeUnknown(unknown, version)
                : OpJson.write(step.tint()).put("only", only == null ? null : OpField.writeColors(only));
        return json.put("parts", step.parts()).put("off", step.off() ? true : null);
    }

    private static Step step(Json json, FileVersion version, Consumer<String> warnings) {
        String name = json.get("op").text();
        OpJson op = OpJson.named(name).orElse(null);
        if (op == null) {
            if (version != FileVersion.V1 && name.equals(WRAPPER)) {
                Keys.STEP.check(json, version, List.of("step"));
                return readUnknown(json.get("step"), FileVersion.V1);
            }
            return readUnknown(json, version);
        }
        try {
            Keys.STEP.check(json, version, op.keys());
            return new Step(
                    op.read(json),
                    json.find("only")
                            .map(OpField::readColors)
                            .map(LinkedHashSet::new)
                            .orElse(null));
        } catch (Failure invalid) {
            if (version != FileVersion.V1 || !LATER_OPS.contains(op.type())) {
                throw invalid;
            }
            warnings.accept(invalid.getMessage() + " This \"" + name + "\" is kept as an unknown op.");
            return readUnknown(json, version);
        }
    }

    private static Step readUnknown(Json json, FileVersion version) {
        return new Step(
                new Tint.Unknown(json.get("op").text(), JsonWriter.text(copy(json, Keys.STEP.addedIn(version)))));
    }

    private static JsonObject writeUnknown(Tint.Unknown unknown, FileVersion version) {
        Json json = Json.parse(unknown.json());
        boolean misread = OpJson.named(unknown.op()).isPresent()
                || unknown.op().equals(WRAPPER)
                || json.members().stream().map(Json::key).anyMatch(Keys.STEP.addedIn(version)::contains);
        return version != FileVersion.V1 && misread
                ? new JsonObject().put("op", WRAPPER).put("step", json)
                : copy(json, List.of());
    }

    private static JsonObject copy(Json json, List<String> leftOut) {
        JsonObject copy = new JsonObject();
        json.members().stream()
                .filter(member -> !leftOut.contains(member.key()))
                .forEach(member -> copy.keep(member.key(), member));
        return copy;
    }
}
