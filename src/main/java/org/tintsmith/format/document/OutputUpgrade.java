package org.tintsmith.format.document;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.format.io.Json;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.ShortTemplates;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;

/** The part of {@link Upgrade} that concerns a project's outputs. */
final class OutputUpgrade {
    /** Version 1 wrote each of its options, even at these defaults. */
    private static final Map<String, String> VERSION_1_DEFAULTS = Map.of(
            "indexed", "false",
            "padding", "2",
            "extrude", "0",
            "trim", "true",
            "texelsPerUnit", "0.0",
            "allowUnknown", "false");

    private OutputUpgrade() {}

    /** {@code root} is a project of version 1 or 2. */
    static Json all(Json root) {
        return exportAsOutput(root).changeItems("outputs", output -> output(output, root));
    }

    /** Version 1 has one "export", which becomes the output "default". */
    private static Json exportAsOutput(Json root) {
        Optional<Json> export = root.find("export");
        if (export.isEmpty()) {
            return root.without("export");
        }
        Json output = export.get().with("name", "default");
        for (Json option : export.get().members()) {
            if (option.scalar().equals(VERSION_1_DEFAULTS.get(option.key()))) {
                output = output.without(option.key());
            }
        }
        if (output.find("texelsPerUnit").filter(scale -> scale.number() <= 0).isPresent()) {
            output = output.without("texelsPerUnit");
        }
        return root.without("export").withFirstItem("outputs", output);
    }

    /**
     * Each frame of an atlas had its own pivot and its own duration for Phaser, and each of several pages a number. "same"
     * and "palette" named files after their images, and names were {@link ShortTemplates}. PNGs held nothing but pixels. An atlas
     * left its clear texels as they were, and knew no filters.
     */
    private static Json output(Json output, Json root) {
        String target = output.find("target").map(Json::text).orElse("").toLowerCase(Locale.ROOT);
        boolean severalSheets =
                output.find("figure").isEmpty() && root.itemsOf("sheets").size() > 1;
        Optional<String> names = ShortTemplates.template(target, severalSheets, variantCount(output, root) > 1);
        Json upgraded = target.equals("same") || target.equals("split") ? withDefault(output, "png", "bare") : output;
        if (target.equals("atlas") || target.equals("apng")) {
            upgraded = withDefault(upgraded, "profile", "false");
        }
        if (target.equals("same") || target.equals("palette")) {
            upgraded = withDefault(upgraded, "nameBySheet", "false");
        } else if (target.equals("atlas")) {
            upgraded = withDefault(withDefault(upgraded, "pivots", "each"), "bleed", "false");
            if (output.find("atlasFormat")
                    .filter(format -> format.text().equalsIgnoreCase("libgdx"))
                    .isPresent()) {
                upgraded = withDefault(upgraded, "pagesByFilter", "false");
            }
            if (output.find("atlasFormat").map(Json::text).orElse("json").equalsIgnoreCase("json")) {
                upgraded = withDefault(upgraded, "frameDurations", "true");
            }
            if (output.find("maxSize").isPresent()) {
                upgraded = withDefault(upgraded, "keepFirstName", "false");
            }
            // Only an atlas read this key. Another target may hold it from the time when its output was one.
            names = output.find("names")
                    .map(given -> ShortTemplates.withFullNames(given.text(), severalSheets))
                    .or(() -> ShortTemplates.template(target, severalSheets, true));
        }
        return names.isPresent() ? upgraded.with("names", names.get()) : upgraded;
    }

    private static Json withDefault(Json output, String key, String value) {
        return output.find(key).isPresent() ? output : output.with(key, value);
    }

    /** How many presets and combinations the output makes. It is 0 if it cannot be built. */
    private static int variantCount(Json output, Json root) {
        try {
            List<Recipe> recipes = Recipe.numbered(root.itemsOf("presets").stream()
                    .map(preset -> Recipe.ORIGINAL
                            .withName(preset.get("name").text())
                            .withGroup(preset.find("group").map(Json::text).orElse("")))
                    .toList());
            return ExportSettings.DEFAULT
                    .withPresets(output.find("presets")
                            .map(list -> Set.copyOf(texts(list.items())))
                            .orElse(null))
                    .withCombine(texts(output.itemsOf("combine")))
                    .withFigure(output.find("figure").map(Json::text).orElse(null))
                    .request(recipes)
                    .map(request ->
                            request.resolve(recipes, List.of(), List.of()).size())
                    .orElse(1);
        } catch (Failure reportedByTheReaderOrTheBuild) {
            return 0;
        }
    }

    private static List<String> texts(List<Json> items) {
        return items.stream().map(Json::text).toList();
    }
}
