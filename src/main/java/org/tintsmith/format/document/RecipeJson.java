package org.tintsmith.format.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;

/** The presets of a preset file or of a project, in JSON. The caller deals with a preset's unknown keys. */
final class RecipeJson {
    private RecipeJson() {}

    static List<Recipe> readAll(Json list, FileVersion version, Predicate<String> isPart, Consumer<String> warnings) {
        Map<String, Recipe> recipes = new LinkedHashMap<>();
        for (Json json : list.items()) {
            Json name = Failure.about("preset " + (recipes.size() + 1), () -> json.get("name"));
            String subject = "preset \"" + name.text() + "\"";
            recipes.put(name.text(), Failure.about(subject, () -> {
                if (name.text().isBlank() || recipes.containsKey(name.text())) {
                    throw name.failure(name.text().isBlank() ? "is empty" : "is the same in two presets. Rename one");
                }
                return read(json, version, isPart, warning -> warnings.accept(subject + ": " + warning));
            }));
        }
        return Recipe.numbered(List.copyOf(recipes.values()));
    }

    static JsonObject write(Recipe recipe, FileVersion version) {
        return new JsonObject()
                .put("name", recipe.name())
                .put("group", recipe.group().isEmpty() ? null : recipe.group())
                .put(
                        "steps",
                        recipe.steps().stream()
                                .map(step -> StepJson.write(step, version))
                                .toList());
    }

    private static Recipe read(Json json, FileVersion version, Predicate<String> isPart, Consumer<String> warnings) {
        return new Recipe(
                0,
                json.get("name").text(),
                Keys.PRESET.find(json, "group", version).map(Json::text).orElse(""),
                json.get("steps").items().stream()
                        .map(step -> StepJson.read(step, version, isPart, warnings))
                        .toList());
    }
}
