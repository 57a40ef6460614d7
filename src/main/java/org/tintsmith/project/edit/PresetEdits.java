package org.tintsmith.project.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.PresetIdentifier;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;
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

    /** Inserts a preset under a new id, numbered if its name, or its identifier in exported code, is taken. */
    public static Project insert(Project project, int index, Recipe recipe) {
        List<Recipe> recipes = project.recipes();
        String name = UniqueNames.beside(
                recipes.stream().map(Recipe::name),
                recipe.name().isBlank() ? "preset" : recipe.name(),
                PresetIdentifier::of);
        int id = recipes.stream().mapToInt(Recipe::id).max().orElse(-1) + 1;
        return project.withRecipes(
                Lists.inserted(recipes, index, recipe.withName(name).withId(id)));
    }

    /** Adds each preset that the project lacks. One that it has, exactly as it is, is shared with the new one's sheets. Nothing is replaced. */
    public static Project addMissing(Project project, List<Recipe> recipes) {
        Project result = project;
        for (Recipe recipe : recipes) {
            Optional<Recipe> same = project.recipes().stream()
                    .filter(own -> own.equals(recipe.withId(own.id()).withSheets(own.sheets())))
                    .findFirst();
            result = same.isPresent()
                    ? change(
                            result,
                            same.get().id(),
                            own -> own.withSheets(own.sheets().plus(recipe.sheets())))
                    : add(result, recipe);
        }
        return result;
    }

    /** Makes a preset concern a sheet. If the sheet has none of the parts that it needs, they are shared too. */
    public static Project share(Project project, int id, String sheet) {
        Project result =
                change(project, id, recipe -> recipe.withSheets(recipe.sheets().plus(SheetScope.of(sheet))));
        Optional<Recipe> idle = result.recipe(id).filter(recipe -> !recipe.concerns(sheet, project.parts()));
        if (idle.isPresent()) {
            SheetScope home = project.recipe(id).orElseThrow().sheets();
            for (String name : idle.get().partNames()) {
                Part part = result.parts().stream()
                        .filter(each -> each.name().equals(name))
                        .min(Comparator.comparing(each -> !each.sheets().overlaps(home)))
                        .orElseThrow();
                result = PartEdits.setSheets(result, part, part.sheets().plus(SheetScope.of(sheet)));
            }
        }
        return result;
    }

    /** The copy follows the original, and belongs to this sheet alone. */
    public static Project duplicate(Project project, int id, String sheet) {
        return project.recipe(id)
                .map(recipe ->
                        insert(project, project.indexOfRecipe(id) + 1, recipe.withSheets(project.scopeOf(sheet))))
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

    /** It refuses a name that would take another preset's identifier in exported code. */
    public static Project rename(Project project, int id, String name) {
        return change(project, id, recipe -> {
            Names.checkRename(
                    "preset", recipe.name(), name, project.recipes().stream().map(Recipe::name));
            for (Recipe other : project.recipes()) {
                if (other.id() != id
                        && !name.equals(recipe.name())
                        && PresetIdentifier.of(name).equals(PresetIdentifier.of(other.name()))) {
                    throw new Failure("Another preset is named \"" + other.name()
                            + "\", and a game's code could not tell the two apart. Choose another name.");
                }
            }
            return recipe.withName(name);
        });
    }

    /** A blank name takes the preset out of its group. */
    public static Project setGroup(Project project, int id, String group) {
        return change(project, id, recipe -> recipe.withGroup(group.strip()));
    }

    /**
     * Gives a sheet a preset that turns a part into a material, in the group of that part's name. If other sheets have such a
     * preset, it is shared as it is, so that one "gold" serves them all. Otherwise one is added, and fitted to each sprite if the art is of items, or else to all of it. Tiles and unnamed frames must match each other, so they share no preset that fits each sprite.
     */
    public static Project addVariant(Project project, String part, Material material, StepEdits.Art art) {
        Optional<Recipe> elsewhere = project.recipes().stream()
                .filter(recipe -> recipe.name().matches(Pattern.quote(material.name()) + "( \\d+)?")
                        && recipe.group().equals(part)
                        && recipe.partNames().contains(part)
                        && (art.items() || !recipe.usesFit())
                        && !recipe.sheets().includes(art.sheet()))
                .findFirst();
        if (elsewhere.isPresent()) {
            return share(project, elsewhere.get().id(), art.sheet());
        }
        RecipeStep step = new RecipeStep(new Step(material.ramp()), List.of(part), false, art.items(), List.of());
        Recipe recipe = new Recipe(0, material.name(), part, List.of(step), project.scopeOf(art.sheet()));
        return add(
                project,
                art.items()
                        ? recipe
                        : recipe.withSteps(List.of(
                                step.withTint(art.inputOf(project, recipe, 0).lay(material)))));
    }
}
