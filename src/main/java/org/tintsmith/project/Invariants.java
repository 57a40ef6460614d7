package org.tintsmith.project;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartClashes;
import org.tintsmith.part.SheetScope;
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
        Set<String> sheetNames = distinctNames("sheet", sheets, SheetEntry::name);
        distinctNames("preset", recipes, Recipe::name);
        distinctNames("figure", figures, Figure::name);
        distinctNames("output", outputs, Output::name);
        Set<String> partNames = parts.stream().map(Part::name).collect(Collectors.toSet());
        PartClashes.check(parts);
        parts.forEach(Invariants::checkPart);
        parts.forEach(part -> checkScope("part", part.name(), part.sheets(), sheetNames));
        recipes.forEach(recipe -> checkRecipe(recipe, partNames));
        recipes.forEach(recipe -> checkScope("preset", recipe.name(), recipe.sheets(), sheetNames));
        sheets.forEach(sheet -> checkSheet(sheet, parts));
    }

    private static void checkScope(String kind, String name, SheetScope scope, Set<String> sheets) {
        for (String sheet : scope.listed()) {
            if (!sheets.contains(sheet)) {
                throw new Failure("The " + kind + " \"" + name + "\" belongs to the sheet \"" + sheet
                        + "\", which does not exist. Correct its \"sheets\".");
            }
        }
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
                    throw new Failure("The preset \"" + recipe.name() + "\" names the part \"" + part
                            + "\", which does not exist.");
                }
            }
        }
    }

    private static void checkSheet(SheetEntry sheet, List<Part> parts) {
        for (String part : sheet.paintedParts()) {
            if (!part.equals(Part.NONE)
                    && Part.onSheet(parts, sheet.name()).stream()
                            .noneMatch(own -> own.name().equals(part))) {
                throw new Failure("Paint on the sheet \"" + sheet.name() + "\" names the part \"" + part
                        + "\", which does not exist on that sheet.");
            }
        }
        checkRange("A key colour's tolerance", sheet.keyTolerance(), 0, 255);
        checkRange("An alpha threshold", sheet.minSolidAlpha(), 1, 255);
        distinctNames("animation", sheet.animations(), NamedRun::name);
    }
}
