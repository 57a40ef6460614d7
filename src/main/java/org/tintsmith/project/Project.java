package org.tintsmith.project;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Preset;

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

    public Optional<SheetEntry> sheet(String name) {
        return sheets.stream().filter(sheet -> sheet.name().equals(name)).findFirst();
    }

    public Project withSheets(List<SheetEntry> newSheets) {
        return new Project(newSheets, parts, recipes, figures, outputs, comments);
    }

    public List<String> sheetNames() {
        return sheets.stream().map(SheetEntry::name).toList();
    }

    /** The parts that a sheet has, in their order. */
    public List<Part> partsOn(String sheet) {
        return Part.onSheet(parts, sheet);
    }

    /** The part of this name that a sheet has. */
    public Optional<Part> part(String sheet, String name) {
        return partsOn(sheet).stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** The recipes that concern a sheet, in their order. */
    public List<Recipe> recipesOn(String sheet) {
        return recipes.stream().filter(recipe -> recipe.concerns(sheet, parts)).toList();
    }

    /** The scope of what is made while this sheet is the current one. Before there is a sheet, it is every sheet. */
    public SheetScope scopeOf(String sheet) {
        return sheet(sheet).isPresent() ? SheetScope.of(sheet) : SheetScope.ALL;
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
