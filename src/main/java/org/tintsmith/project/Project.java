package org.tintsmith.project;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Everything that an artist has set. It can always be saved and opened again: the constructor throws a {@link Failure} for anything that a file may not hold. */
public record Project(
        List<SheetEntry> sheets,
        List<Part> parts,
        List<Recipe> recipes,
        List<Figure> figures,
        List<Output> outputs,
        List<Comment> comments) {
    public static final Project EMPTY = new Project(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public Project {
        sheets = List.copyOf(sheets);
        parts = List.copyOf(parts);
        recipes = List.copyOf(recipes);
        figures = List.copyOf(figures);
        outputs = List.copyOf(outputs);
        comments = List.copyOf(comments);
        Invariants.check(sheets, parts, recipes, figures, outputs);
    }

    public static Project of(List<SheetEntry> sheets, List<Preset> presets) {
        return new Project(
                sheets,
                List.of(),
                Recipe.numbered(presets.stream().map(Recipe::of).toList()),
                List.of(),
                List.of(),
                List.of());
    }

    /** A new project: no sheets, and a few presets to start from. */
    public static Project starter() {
        return of(
                List.of(),
                List.of(
                        Preset.ORIGINAL,
                        Preset.of("shadow", Tint.multiply(128, 128, 160)),
                        Preset.of("hit", Tint.mix(Rgb.WHITE, 192)),
                        Preset.of("frozen", Tint.mix(110, 200, 255, 110)),
                        Preset.of("poisoned", Tint.multiply(150, 255, 110))));
    }

    public Optional<SheetEntry> sheet(String name) {
        return sheets.stream().filter(sheet -> sheet.name().equals(name)).findFirst();
    }

    public Project withSheets(List<SheetEntry> newSheets) {
        return new Project(newSheets, parts, recipes, figures, outputs, comments);
    }

    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    public Project withParts(List<Part> newParts) {
        return new Project(sheets, newParts, recipes, figures, outputs, comments);
    }

    /** Replaces the parts together with the recipes and the sheets, whose steps and paint name them. */
    public Project withParts(List<Part> newParts, List<Recipe> newRecipes, List<SheetEntry> newSheets) {
        return new Project(newSheets, newParts, newRecipes, figures, outputs, comments);
    }

    public Optional<Recipe> recipe(int id) {
        return recipes.stream().filter(recipe -> recipe.id() == id).findFirst();
    }

    /** Whatever names a recipe follows its rename. An export forgets one that has gone, and a figure says that it misses it. */
    public Project withRecipes(List<Recipe> newRecipes) {
        List<Figure> followed = figures.stream()
                .map(figure -> figure.changeLayers(
                        layer -> layer.withPreset(Combinations.renamed(layer.preset(), recipes, newRecipes)
                                .orElse(layer.preset()))))
                .toList();
        return new Project(sheets, parts, newRecipes, followed, outputs, comments)
                .changeOutputs(settings -> settings.following(recipes, newRecipes));
    }

    public Optional<Figure> figure(String name) {
        return figures.stream().filter(figure -> figure.name().equals(name)).findFirst();
    }

    public Project withFigures(List<Figure> newFigures) {
        return new Project(sheets, parts, recipes, newFigures, outputs, comments);
    }

    public Project withOutputs(List<Output> newOutputs) {
        return new Project(sheets, parts, recipes, figures, newOutputs, comments);
    }

    private Project changeOutputs(UnaryOperator<ExportSettings> change) {
        return withOutputs(outputs.stream().map(output -> output.change(change)).toList());
    }

    public Project changeSheet(String name, UnaryOperator<SheetEntry> change) {
        return withSheets(sheets.stream()
                .map(sheet -> sheet.name().equals(name) ? change.apply(sheet) : sheet)
                .toList());
    }

    /** The place of the recipe with this id, or -1. */
    public int indexOfRecipe(int id) {
        return IntStream.range(0, recipes.size())
                .filter(index -> recipes.get(index).id() == id)
                .findFirst()
                .orElse(-1);
    }
}
