package org.tintsmith.recipe;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.tint.Preset;

/**
 * A preset as the artist edits it.
 *
 * @param id tells it from the others of its list, through renames, moves and undo. It is not stored
 * @param group the name that it shares with its alternatives, or empty
 * @param sheets those that it belongs to
 */
public record Recipe(int id, String name, String group, List<RecipeStep> steps, SheetScope sheets) {
    public static final Recipe ORIGINAL = of(Preset.ORIGINAL);

    public Recipe {
        steps = List.copyOf(steps);
    }

    /** A recipe of every sheet. */
    public Recipe(int id, String name, String group, List<RecipeStep> steps) {
        this(id, name, group, steps, SheetScope.ALL);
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

    /** Whether a ramp is fitted to each sprite. {@link #lower} knows no sprite, and takes such a ramp as it is written. */
    public boolean usesFit() {
        return steps.stream().anyMatch(RecipeStep::usesFit);
    }

    /**
     * Whether it is shown on a sheet and made of it: it belongs to the sheet, and has no steps, or one that names no part
     * or a part of the sheet. A step that is off counts, so that switching it takes no file away.
     */
    public boolean concerns(String sheet, List<Part> parts) {
        return sheets.includes(sheet)
                && (steps.isEmpty()
                        || steps.stream()
                                .map(RecipeStep::parts)
                                .anyMatch(names -> names == null
                                        || names.isEmpty()
                                        || parts.stream()
                                                .anyMatch(part -> names.contains(part.name())
                                                        && part.sheets().includes(sheet))));
    }

    /** The parts that its steps name. */
    public Set<String> partNames() {
        return steps.stream()
                .flatMap(step -> Stream.ofNullable(step.parts()))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    /** Replaces each part of each step by those that {@code rename} returns. */
    public Recipe withPartsRenamed(Function<String, List<String>> rename) {
        return withSteps(steps.stream()
                .map(step -> step.parts() == null
                        ? step
                        : step.withParts(step.parts().stream()
                                .flatMap(part -> rename.apply(part).stream())
                                .toList()))
                .toList());
    }

    /** Its steps without any other part than these. */
    public Recipe withPartsAmong(Set<String> parts) {
        return withPartsRenamed(part -> parts.contains(part) ? List.of(part) : List.of());
    }

    public Recipe withSheets(SheetScope newSheets) {
        return new Recipe(id, name, group, steps, newSheets);
    }

    public Recipe withId(int newId) {
        return new Recipe(newId, name, group, steps, sheets);
    }

    public Recipe withName(String newName) {
        return new Recipe(id, newName, group, steps, sheets);
    }

    public Recipe withGroup(String newGroup) {
        return new Recipe(id, name, newGroup, steps, sheets);
    }

    public Recipe withSteps(List<RecipeStep> newSteps) {
        return new Recipe(id, name, group, newSteps, sheets);
    }
}
