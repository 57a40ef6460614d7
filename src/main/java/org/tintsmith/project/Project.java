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
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Everything that an artist has set. Names are distinct among the sheets, the parts, the recipes, the figures and the outputs. */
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

    /** A part that is renamed or removed needs {@link PartEdits}. */
    public Project withParts(List<Part> newParts) {
        return new Project(sheets, newParts, recipes, figures, outputs, comments);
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

    /** The export follows the rename. */
    public Project renameFigure(String from, String to) {
        return withFigures(figures.stream()
                        .map(figure -> figure.name().equals(from) ? figure.withName(to) : figure)
                        .toList())
                .changeOutputs(settings -> from.equals(settings.figure()) ? settings.withFigure(to) : settings);
    }

    public Project withOutputs(List<Output> newOutputs) {
        return new Project(sheets, parts, recipes, figures, newOutputs, comments);
    }

    private Project changeOutputs(UnaryOperator<ExportSettings> change) {
        return withOutputs(outputs.stream().map(output -> output.change(change)).toList());
    }

    /** Adds a sheet at the end, numbered if its name is taken. */
    public Project addSheet(SheetEntry sheet) {
        String name = UniqueNames.beside(sheets.stream().map(SheetEntry::name), sheet.name());
        return withSheets(Lists.appended(sheets, sheet.withName(name)));
    }

    public Project changeSheet(String name, UnaryOperator<SheetEntry> change) {
        return withSheets(sheets.stream()
                .map(sheet -> sheet.name().equals(name) ? change.apply(sheet) : sheet)
                .toList());
    }

    public Project removeSheet(String name) {
        return withSheets(
                sheets.stream().filter(sheet -> !sheet.name().equals(name)).toList());
    }

    /** The place of the recipe with this id, or -1. */
    public int indexOfRecipe(int id) {
        return IntStream.range(0, recipes.size())
                .filter(index -> recipes.get(index).id() == id)
                .findFirst()
                .orElse(-1);
    }

    /** Inserts a recipe under a new id, numbered if its name is taken. */
    public Project addRecipe(int index, Recipe recipe) {
        String name = UniqueNames.beside(recipes.stream().map(Recipe::name), recipe.name());
        int id = recipes.stream().mapToInt(Recipe::id).max().orElse(-1) + 1;
        return withRecipes(Lists.inserted(recipes, index, recipe.withName(name).withId(id)));
    }

    /** Adds each recipe that the project does not already have, exactly as it is. Nothing is replaced. */
    public Project importRecipes(List<Recipe> imported) {
        Project result = this;
        for (Recipe recipe : imported) {
            if (recipes.stream().noneMatch(own -> own.equals(recipe.withId(own.id())))) {
                result = result.addRecipe(result.recipes.size(), recipe);
            }
        }
        return result;
    }

    public Project changeRecipe(int id, UnaryOperator<Recipe> change) {
        return withRecipes(recipes.stream()
                .map(recipe -> recipe.id() == id ? change.apply(recipe) : recipe)
                .toList());
    }

    public Project removeRecipe(int id) {
        return withRecipes(recipes.stream().filter(recipe -> recipe.id() != id).toList());
    }

    /** Moves a recipe as near to a place as the list allows. */
    public Project moveRecipe(int id, int place) {
        int from = indexOfRecipe(id);
        return from < 0
                ? this
                : withRecipes(Lists.moved(recipes, from, Math.max(0, Math.min(recipes.size() - 1, place))));
    }

    /** Throws a {@link Failure} if the name is blank, or is another recipe's. */
    public Project renameRecipe(int id, String name) {
        if (name.isBlank()) {
            throw new Failure("A preset needs a name.");
        }
        if (recipes.stream().anyMatch(other -> other.id() != id && other.name().equals(name))) {
            throw new Failure("Another preset is named \"" + name + "\". Choose another name.");
        }
        return changeRecipe(id, recipe -> recipe.withName(name));
    }
}
