package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** One step of a preset, in JSON. A step with an unknown op is kept as it was written. */
final class StepJson {
    /** The keys of every step, besides the fields of its op. */
    static final List<String> KEYS = List.of("op", "only", "parts", "off", "fit", ExampleLinkJson.KEY);

    private static final String EACH_SPRITE = "sprite";

    private StepJson() {}

    /** {@code projectFile} is null in a preset file. */
    static RecipeStep read(Json json, Predicate<String> isPart, @Nullable Path projectFile) {
        Step step = step(json);
        return new RecipeStep(
                step,
                json.find("parts")
                        .map(names -> names.items().stream()
                                .map(name -> PartJson.requireKnown(name.text(), name, isPart))
                                .toList())
                        .orElse(null),
                json.find("off").map(Json::isTrue).orElse(false),
                fitsSprite(json, step.tint()),
                ExampleLinkJson.read(json, projectFile));
    }

    static JsonObject write(RecipeStep step, @Nullable Path projectFolder) {
        Set<Rgb> only = step.step().only();
        JsonObject json = step.tint() instanceof Tint.Unknown unknown
                ? new UnknownKeys(Json.parse(unknown.json()).members()).addTo(new JsonObject())
                : OpJson.write(step.tint()).put("only", only == null ? null : OpFieldJson.writeColors(only));
        if (step.fitsSprite()) {
            json.put("fit", EACH_SPRITE);
        }
        return json.put("parts", step.parts())
                .put("off", step.off() ? true : null)
                .putUnlessEmpty(ExampleLinkJson.KEY, ExampleLinkJson.write(step.links(), projectFolder));
    }

    private static boolean fitsSprite(Json json, Tint tint) {
        Json fit = tint instanceof Tint.Unknown ? null : json.find("fit").orElse(null);
        if (fit == null) {
            return false;
        }
        if (!(tint instanceof Tint.Ramp)) {
            throw fit.failure("is only for a ramp. Remove it");
        }
        if (!fit.text().strip().equalsIgnoreCase(EACH_SPRITE)) {
            throw fit.failure("must be \"" + EACH_SPRITE + "\", or left out");
        }
        return true;
    }

    private static Step step(Json json) {
        String name = json.get("op").text();
        OpJson op = OpJson.named(name).orElse(null);
        if (op == null) {
            return new Step(new Tint.Unknown(
                    name, JsonWriter.text(json.without("parts").without("off").without(ExampleLinkJson.KEY))));
        }
        json.allowOnly(KEYS, op.keys());
        return new Step(
                op.read(json),
                json.find("only")
                        .map(OpFieldJson::readColors)
                        .map(LinkedHashSet::new)
                        .orElse(null));
    }
}
