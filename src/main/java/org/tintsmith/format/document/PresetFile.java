package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonComments;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Comment;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeRequest;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;

/** The {@code .tints.json} file. */
public final class PresetFile {
    public static final String ENDING = ".tints.json";

    static final String FORMAT = "tintsmith-presets";
    static final List<String> KEYS = List.of("format", "version", "parts", "presets");

    /**
     * All that a file holds.
     *
     * @param unknown the unknown keys at the top level
     * @param unknownByPreset those of each preset, by its name
     * @param sheets the names of those that it is used on; empty if nothing says
     */
    public record Contents(
            List<Part> parts,
            List<Recipe> recipes,
            UnknownKeys unknown,
            Map<String, UnknownKeys> unknownByPreset,
            List<Comment> comments,
            List<String> sheets) {
        public Contents {
            parts = List.copyOf(parts);
            recipes = List.copyOf(recipes);
            unknownByPreset = Map.copyOf(unknownByPreset);
            comments = List.copyOf(comments);
            sheets = List.copyOf(sheets);
        }

        public static Contents of(List<Recipe> recipes) {
            return new Contents(List.of(), recipes, UnknownKeys.NONE, Map.of(), List.of(), List.of());
        }

        /** A project's parts and recipes. */
        public static Contents of(Project project) {
            return of(project.recipes()).withParts(project.parts()).withSheets(project.sheetNames());
        }

        public Contents withParts(List<Part> newParts) {
            return new Contents(newParts, recipes, unknown, unknownByPreset, comments, sheets);
        }

        private Contents withSheets(List<String> newSheets) {
            return new Contents(parts, recipes, unknown, unknownByPreset, comments, newSheets);
        }

        /**
         * What an export makes on its {@link #sheets}. It holds nothing of any other sheet, and names sheets only where they
         * differ, so other sheets' settings cannot show in a file that is made from it.
         */
        public Contents choose(RecipeRequest request) {
            List<Recipe> chosen = request.resolve(recipes, parts, sheets);
            if (sheets.isEmpty()) {
                return narrowedTo(chosen);
            }
            List<Part> own = parts.stream()
                    .map(part -> part.withSheets(part.sheets().within(sheets)))
                    .filter(part -> !part.sheets().isEmpty())
                    .toList();
            Set<String> known = own.stream().map(Part::name).collect(Collectors.toSet());
            List<Recipe> trimmed =
                    chosen.stream().map(recipe -> recipe.withPartsAmong(known)).toList();
            Contents whole = narrowedTo(chosen);
            boolean keepsParts = !whole.parts.isEmpty()
                    || chosen.equals(RecipeRequest.all(recipes).resolve(recipes, parts, sheets));
            return whole.withParts(keepsParts ? own : List.of()).withRecipes(trimmed);
        }

        /** The same with the art as it is drawn, first and on every sheet, unless a preset that tints has taken its name. */
        public Contents withOriginal() {
            return withRecipes(
                    recipes.stream().noneMatch(recipe -> recipe.name().equals(Recipe.ORIGINAL.name()))
                            ? Lists.inserted(recipes, 0, Recipe.ORIGINAL)
                            : recipes.stream()
                                    .map(recipe -> recipe.name().equals(Recipe.ORIGINAL.name()) && recipe.isIdentity()
                                            ? recipe.withSheets(SheetScope.ALL)
                                            : recipe)
                                    .toList());
        }

        /** The same for use on the sheets or the figure that an output takes from a project. */
        public Contents usedBy(ExportSettings settings, Project project) {
            return Optional.ofNullable(settings.figure())
                    .flatMap(project::figure)
                    .map(this::forFigure)
                    .orElseGet(() -> withSheets(settings.sheetsOf(project)));
        }

        /** A figure is one sheet, with the presets of all its layers' sheets, and their parts from the back: the first of each name. */
        private Contents forFigure(Figure figure) {
            List<String> layers =
                    figure.layers().stream().map(Figure.Layer::sheet).toList();
            Map<String, Part> byName = new LinkedHashMap<>();
            layers.forEach(sheet -> Part.onSheet(parts, sheet)
                    .forEach(part -> byName.putIfAbsent(part.name(), part.withSheets(SheetScope.ALL))));
            return withParts(List.copyOf(byName.values()))
                    .withRecipes(recipes.stream()
                            .map(recipe -> recipe.withSheets(
                                    recipe.sheets().overlaps(SheetScope.of(layers)) ? SheetScope.ALL : SheetScope.of()))
                            .toList())
                    .withSheets(List.of(figure.name()));
        }

        /**
         * Imports it into a project. What names some of the project's sheets goes to those, and the rest to {@code sheet}.
         * Where that would give a sheet two parts of one name, the later part is kept on no sheet.
         */
        public Project addTo(Project project, String sheet) {
            UnaryOperator<SheetScope> placed =
                    scope -> scope.isAll() || scope.among(project.sheetNames()).isEmpty()
                            ? project.scopeOf(sheet)
                            : SheetScope.of(scope.among(project.sheetNames()));
            List<Part> imported = new ArrayList<>();
            for (Part part : parts) {
                SheetScope wanted = placed.apply(part.sheets());
                boolean taken = imported.stream()
                        .anyMatch(other -> other.name().equals(part.name())
                                && other.sheets().overlaps(wanted));
                imported.add(part.withSheets(taken ? SheetScope.of() : wanted));
            }
            return PresetEdits.addMissing(
                    PartEdits.withImported(project, imported),
                    recipes.stream()
                            .map(recipe -> recipe.withSheets(placed.apply(recipe.sheets())))
                            .toList());
        }

        /**
         * What an export of these recipes needs. Any part may take texels from another, so the parts stay or go together.
         * They go if no step names one, unless the whole file is chosen. A preset that is left out takes its comments along.
         */
        public Contents narrowedTo(List<Recipe> chosen) {
            boolean namesParts =
                    chosen.stream().flatMap(recipe -> recipe.steps().stream()).anyMatch(step -> step.parts() != null);
            Set<String> leftOut = recipes.stream().map(Recipe::name).collect(Collectors.toCollection(HashSet::new));
            chosen.forEach(recipe -> leftOut.remove(recipe.name()));
            List<Comment> kept = comments.stream()
                    .filter(comment -> leftOut.stream().noneMatch(name -> comment.isAbout("presets", name)))
                    .toList();
            return new Contents(
                    namesParts || chosen.equals(recipes) ? parts : List.of(),
                    chosen,
                    unknown,
                    unknownByPreset,
                    kept,
                    sheets);
        }

        /** The same file with these recipes alone. Each has the unknown keys of the preset of its name. */
        public Contents withRecipes(List<Recipe> newRecipes) {
            return new Contents(parts, newRecipes, unknown, unknownByPreset, comments, sheets);
        }

        /** Adds a preset at the end, or gives its steps to the one of the same name, which keeps its place and group. */
        public Contents withRecipe(Recipe added) {
            int place = recipes.stream().map(Recipe::name).toList().indexOf(added.name());
            return withRecipes(
                    place < 0
                            ? Recipe.numbered(Lists.appended(recipes, added))
                            : Lists.replaced(recipes, place, recipes.get(place).withSteps(added.steps())));
        }

        public String text() {
            return DocumentFile.text(
                    FORMAT,
                    comments,
                    root -> unknown.addTo(root)
                            .putUnlessEmpty("parts", PartJson.writeAll(parts))
                            .put(
                                    "presets",
                                    recipes.stream()
                                            .map(recipe -> unknownByPreset
                                                    .getOrDefault(recipe.name(), UnknownKeys.NONE)
                                                    .addTo(RecipeJson.write(recipe, null)))
                                            .toList()));
        }
    }

    private PresetFile() {}

    /** Each warning is one line that names the file. */
    public static Contents read(Path file, Consumer<String> warnings) {
        return read(file, List.of(), warnings);
    }

    /** For use on a project, whose parts the file's steps may name too. The contents hold the file's own parts alone. */
    public static Contents read(Path file, List<Part> projectParts, Consumer<String> warnings) {
        return parse(file, PartJson.isAmong(projectParts), warnings);
    }

    private static Contents parse(Path file, Predicate<String> isOtherPart, Consumer<String> warnings) {
        Json stored = Json.read(file);
        Consumer<String> inFile = warning -> warnings.accept(file + ": " + warning);
        return Failure.in(file, () -> {
            Json root = Upgrade.presetFile(stored, inFile);
            List<Part> parts = PartJson.readAll(root.itemsOf("parts"));
            List<Recipe> recipes = RecipeJson.readAll(
                    root.get("presets"), PartJson.isAmong(parts).or(isOtherPart), null);
            UnknownKeys unknown = UnknownKeys.read(root, KEYS, inFile);
            Map<String, UnknownKeys> byPreset = new HashMap<>();
            for (Json preset : root.get("presets").items()) {
                String name = preset.get("name").text();
                byPreset.put(
                        name,
                        UnknownKeys.read(
                                preset,
                                RecipeJson.KEYS,
                                warning -> inFile.accept("preset \"" + name + "\": " + warning)));
            }
            return new Contents(
                    parts,
                    recipes,
                    unknown,
                    byPreset,
                    JsonComments.read(file, root),
                    Stream.concat(
                                    parts.stream().map(Part::sheets),
                                    recipes.stream().map(Recipe::sheets))
                            .flatMap(scope -> scope.listed().stream())
                            .distinct()
                            .toList());
        });
    }

    /** For adding to a file. One that is missing or has no bytes holds nothing; any other must be a preset file. */
    public static Contents readOrEmpty(Path file, Consumer<String> warnings) {
        return file.toFile().length() == 0 ? Contents.of(List.of()) : parse(file, anyName -> true, warnings);
    }

    public static void write(Contents contents, Path file) {
        DocumentFile.write(file, contents.text());
    }
}
