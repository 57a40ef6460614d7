package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.recipe.Recipe;

/** The presets of a preset file or of a project, in JSON. The caller deals with a preset's unknown keys. */
final class RecipeJson {
    static final List<String> KEYS = List.of("name", "group", ScopeJson.KEY, "steps");

    private RecipeJson() {}

    /** {@code projectFile} is null in a preset file. */
    static List<Recipe> readAll(Json list, Predicate<String> isPart, @Nullable Path projectFile) {
        return Recipe.numbered(NamedList.read(list.items(), "preset", json -> read(json, isPart, projectFile)));
    }

    static JsonObject write(Recipe recipe, @Nullable Path projectFolder) {
        return new JsonObject()
                .put("name", recipe.name())
                .put("group", recipe.group().isEmpty() ? null : recipe.group())
                .put(ScopeJson.KEY, ScopeJson.write(recipe.sheets()))
                .put(
                        "steps",
                        recipe.steps().stream()
                                .map(step -> StepJson.write(step, projectFolder))
                                .toList());
    }

    private static Recipe read(Json json, Predicate<String> isPart, @Nullable Path projectFile) {
        return new Recipe(
                0,
                json.get("name").text(),
                json.find("group").map(Json::text).orElse(""),
                json.get("steps").items().stream()
                        .map(step -> StepJson.read(step, isPart, projectFile))
                        .toList(),
                ScopeJson.read(json));
    }
}
