package org.tintsmith.project.edit;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Ramps;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.tint.Step;

/** The edits of a project's list of presets, which are known by their ids. */
public final class PresetEdits {
    private PresetEdits() {}

    /** Adds a preset at the end. */
    public static Project add(Project project, Recipe recipe) {
        return insert(project, project.recipes().size(), recipe);
    }

    /** Inserts a preset under a new id, numbered if its name is taken. */
    public static Project insert(Project project, int index, Recipe recipe) {
        List<Recipe> recipes = project.recipes();
        String name = UniqueNames.beside(
                recipes.stream().map(Recipe::name), recipe.name().isBlank() ? "preset" : recipe.name());
        int id = recipes.stream().mapToInt(Recipe::id).max().orElse(-1) + 1;
        return project.withRecipes(
                Lists.inserted(recipes, index, recipe.withName(name).withId(id)));
    }

    /** Adds each preset that the project does not already have, exactly as it is. Nothing is replaced. */
    public static Project addMissing(Project project, List<Recipe> recipes) {
        Project result = project;
        for (Recipe recipe : recipes) {
            if (project.recipes().stream().noneMatch(own -> own.equals(recipe.withId(own.id())))) {
                result = add(result, recipe);
            }
        }
        return result;
    }

    /** The copy follows the original. */
    public static Project duplicate(Project project, int id) {
        return project.recipe(id)
                .map(recipe -> insert(project, project.indexOfRecipe(id) + 1, recipe))
                .orElse(project);
    }

    public static Project change(Project project, int id, UnaryOperator<Recipe> change) {
        return project.withRecipes(project.recipes().stream()
                .map(recipe -> recipe.id() == id ? change.apply(recipe) : recipe)
                .toList());
    }

    public static Project remove(Project project, int id) {
        return project.withRecipes(
                project.recipes().stream().filter(recipe -> recipe.id() != id).toList());
    }

    /** Moves a preset as near to a place as the list allows. */
    public static Project move(Project project, int id, int place) {
        int from = project.indexOfRecipe(id);
        List<Recipe> recipes = project.recipes();
        return from < 0
                ? project
                : project.withRecipes(Lists.moved(recipes, from, Math.max(0, Math.min(recipes.size() - 1, place))));
    }

    public static Project rename(Project project, int id, String name) {
        return change(project, id, recipe -> {
            Names.checkRename(
                    "preset", recipe.name(), name, project.recipes().stream().map(Recipe::name));
            return recipe.withName(name);
        });
    }

    /** A blank name takes the preset out of its group. */
    public static Project setGroup(Project project, int id, String group) {
        return change(project, id, recipe -> recipe.withGroup(group.strip()));
    }

    /** Adds a preset that turns a part of this art into a material, in the group of that part's name. */
    public static Project addVariant(Project project, String part, Material material, StepEdits.Art art) {
        RecipeStep step = new RecipeStep(new Step(Ramps.spread(material.colors(), 0, 255)), List.of(part), false);
        Project added = add(project, new Recipe(0, material.name(), part, List.of(step)));
        int id = added.recipes().get(project.recipes().size()).id();
        return StepEdits.fitRamp(added, new StepEdits.StepPlace(id, 0), art);
    }
}
