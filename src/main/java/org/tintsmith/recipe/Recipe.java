package org.tintsmith.recipe;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tintsmith.part.Part;
import org.tintsmith.tint.Preset;

/**
 * A preset as the artist edits it.
 *
 * @param id tells it from the others of its list, through renames, moves and undo. It is not stored
 * @param group the name that it shares with its alternatives, or empty
 */
public record Recipe(int id, String name, String group, List<RecipeStep> steps) {
    public static final Recipe ORIGINAL = of(Preset.ORIGINAL);

    public Recipe {
        steps = List.copyOf(steps);
    }

    /** A recipe that gets its id when it joins a list. */
    public static Recipe of(Preset preset) {
        return new Recipe(
                0,
                preset.name(),
                "",
                preset.steps().stream().map(RecipeStep::new).toList());
    }

    /** The recipes with their places in the list as their ids. */
    public static List<Recipe> numbered(List<Recipe> recipes) {
        return IntStream.range(0, recipes.size())
                .mapToObj(place -> recipes.get(place).withId(place))
                .toList();
    }

    /** The plain preset that runs on one part's texels. */
    public Preset lower(String part) {
        return new Preset(
                name,
                steps.stream()
                        .filter(step -> step.touches(part))
                        .map(RecipeStep::step)
                        .toList());
    }

    /** The plain preset that runs on texels of no part, which is all of it unless it {@link #usesParts}. */
    public Preset lower() {
        return lower(Part.NONE);
    }

    /** Whether it leaves all art as it is. */
    public boolean isIdentity() {
        return !usesParts() && lower().isIdentity();
    }

    public boolean usesParts() {
        return steps.stream().anyMatch(RecipeStep::usesParts);
    }

    /** Gives each step the parts that {@code rename} returns. */
    public Recipe withPartsRenamed(Function<String, Optional<String>> rename) {
        return withSteps(steps.stream()
                .map(step -> step.parts() == null
                        ? step
                        : step.withParts(step.parts().stream()
                                .flatMap(part -> rename.apply(part).stream())
                                .toList()))
                .toList());
    }

    public Recipe withId(int newId) {
        return new Recipe(newId, name, group, steps);
    }

    public Recipe withName(String newName) {
        return new Recipe(id, newName, group, steps);
    }

    public Recipe withGroup(String newGroup) {
        return new Recipe(id, name, newGroup, steps);
    }

    public Recipe withSteps(List<RecipeStep> newSteps) {
        return new Recipe(id, name, group, newSteps);
    }
}
