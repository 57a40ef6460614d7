package org.tintsmith.project;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;

/**
 * What must hold for a project to be saved and opened again. A drag makes a project at each frame, so nothing here walks
 * a sheet's sprites: {@link SpriteSettings} checks itself.
 */
final class Invariants {
    private Invariants() {}

    static void check(
            List<SheetEntry> sheets,
            List<Part> parts,
            List<Recipe> recipes,
            List<Figure> figures,
            List<Output> outputs) {
        if (parts.size() > Part.MAX_COUNT) {
            throw new Failure("A project can have 255 parts. Merge or delete one first.");
        }
        distinctNames("sheet", sheets, SheetEntry::name);
        distinctNames("preset", recipes, Recipe::name);
        distinctNames("figure", figures, Figure::name);
        distinctNames("output", outputs, Output::name);
        Set<String> partNames = distinctNames("part", parts, Part::name);
        parts.forEach(Invariants::checkPart);
        recipes.forEach(recipe -> checkRecipe(recipe, partNames));
        sheets.forEach(sheet -> checkSheet(sheet, partNames));
    }

    static void checkName(String kind, String name) {
        if (name.isBlank()) {
            throw new Failure("The " + kind + " needs a name.");
        }
    }

    /** {@code what} starts the message, as in "A figure's padding". */
    static void checkRange(String what, double value, int min, int max) {
        if (!(value >= min && value <= max)) {
            throw new Failure(what + " must be from " + String.format(Locale.ROOT, "%,d to %,d.", min, max));
        }
    }

    private static <T> Set<String> distinctNames(String kind, List<T> items, Function<T, String> name) {
        Set<String> names = new HashSet<>();
        for (T item : items) {
            if (!names.add(name.apply(item))) {
                throw new Failure("Two " + kind + "s are named \"" + name.apply(item) + "\". Rename one.");
            }
        }
        return names;
    }

    private static void checkPart(Part part) {
        checkName("part", part.name());
        for (ColorRange range : part.ranges()) {
            range.spans().forEach((channel, span) -> {
                checkRange("The start of a range", span.first(), 0, channel.max());
                checkRange("The end of a range", span.last(), 0, channel.max());
            });
        }
    }

    private static void checkRecipe(Recipe recipe, Set<String> parts) {
        checkName("preset", recipe.name());
        for (RecipeStep step : recipe.steps()) {
            for (String part : Objects.requireNonNullElse(step.parts(), List.<String>of())) {
                if (!parts.contains(part)) {
                    throw unknownPart("The preset \"" + recipe.name() + "\"", part);
                }
            }
        }
    }

    private static void checkSheet(SheetEntry sheet, Set<String> parts) {
        for (String part : sheet.paintedParts()) {
            if (!part.equals(Part.NONE) && !parts.contains(part)) {
                throw unknownPart("Paint on the sheet \"" + sheet.name() + "\"", part);
            }
        }
        checkRange("A key colour's tolerance", sheet.keyTolerance(), 0, 255);
        checkRange("An alpha threshold", sheet.alphaThreshold(), 1, 255);
        distinctNames("animation", sheet.animations(), NamedRun::name);
    }

    private static Failure unknownPart(String subject, String part) {
        return new Failure(subject + " names the part \"" + part + "\", which does not exist.");
    }
}
