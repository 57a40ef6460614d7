package org.tintsmith.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeRequest;

/**
 * What an output makes, from what, and where.
 *
 * @param target an exporter's id
 * @param folder null if none has been chosen
 * @param sprites the chosen sprite keys by sheet name, with no keys for a whole sheet; null for every sheet
 * @param presets the chosen names, which may be {@code a+b}. Null is every preset, later ones too, or none if groups are combined. Either way, a sheet gets only those that concern it
 * @param combine the groups of which every combination is made
 * @param figure the figure that takes the place of {@code sprites}, if any. With no preset or group named, it is made once, untinted
 */
public record ExportSettings(
        String target,
        @Nullable Path folder,
        @Nullable Map<String, Set<String>> sprites,
        @Nullable Set<String> presets,
        List<String> combine,
        @Nullable String figure,
        ExportOptions options) {
    public static final ExportSettings DEFAULT =
            new ExportSettings("same", null, null, null, List.of(), null, ExportOptions.DEFAULT);

    public ExportSettings {
        combine = List.copyOf(combine);
    }

    public ExportSettings withTarget(String id) {
        return new ExportSettings(id, folder, sprites, presets, combine, figure, options);
    }

    public ExportSettings withFolder(Path path) {
        return new ExportSettings(target, path, sprites, presets, combine, figure, options);
    }

    public ExportSettings withSprites(@Nullable Map<String, Set<String>> keys) {
        return new ExportSettings(target, folder, keys, presets, combine, figure, options);
    }

    public ExportSettings withPresets(@Nullable Set<String> names) {
        return new ExportSettings(target, folder, sprites, names, combine, figure, options);
    }

    public ExportSettings withCombine(List<String> groups) {
        return new ExportSettings(target, folder, sprites, presets, groups, figure, options);
    }

    public ExportSettings withOptions(ExportOptions values) {
        return new ExportSettings(target, folder, sprites, presets, combine, figure, values);
    }

    public ExportSettings withFigure(@Nullable String name) {
        return new ExportSettings(target, folder, sprites, presets, combine, name, options);
    }

    public boolean includes(OpenSprite sprite) {
        Set<String> keys = sprites == null ? Set.of() : sprites.get(sprite.sheetName());
        return keys != null && (keys.isEmpty() || keys.contains(sprite.sprite().key()));
    }

    /** Whether single sprites are chosen, and not whole sheets. */
    public boolean picksSprites() {
        return sprites != null && !sprites.values().stream().allMatch(Set::isEmpty);
    }

    public boolean includes(SheetEntry sheet) {
        return sprites == null || sprites.containsKey(sheet.name());
    }

    public boolean includes(Recipe recipe) {
        return presets == null ? combine.isEmpty() && figure == null : presets.contains(recipe.name());
    }

    /** The combinations that {@link #presets} names, in the order of their names. */
    public List<Recipe> namedCombinations(List<Recipe> recipes) {
        return Stream.ofNullable(presets)
                .flatMap(Set::stream)
                .sorted()
                .map(name -> Combinations.members(recipes, name))
                .filter(members -> members.size() > 1)
                .map(Combinations::of)
                .toList();
    }

    /** The sheets whose parts and presets it takes, if it makes no figure. */
    public List<String> sheetsOf(Project project) {
        return sprites == null
                ? project.sheetNames()
                : sprites.keySet().stream().sorted().toList();
    }

    /** What it asks for of a project's recipes, without the names that none of them has. Empty for a figure as it is drawn. */
    public Optional<RecipeRequest> request(List<Recipe> recipes) {
        if (figure != null && combine.isEmpty() && (presets == null || presets.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new RecipeRequest(
                Stream.concat(recipes.stream().filter(this::includes), namedCombinations(recipes).stream())
                        .map(Recipe::name)
                        .toList(),
                combine));
    }

    /** Follows the renames of recipes and of groups, and forgets what has gone. Recipes are told by their ids. */
    public ExportSettings following(List<Recipe> before, List<Recipe> after) {
        Map<Integer, Recipe> byId = after.stream().collect(Collectors.toMap(Recipe::id, recipe -> recipe));
        List<String> groups = combine.stream()
                .flatMap(group -> followGroup(group, before, byId).stream())
                .toList();
        Set<String> names = presets == null
                ? null
                : presets.stream()
                        .flatMap(name -> Combinations.renamed(name, before, after).stream())
                        .collect(Collectors.toUnmodifiableSet());
        // Losing the last group must not turn the export into one of every preset.
        boolean emptied = names == null && groups.isEmpty() && !combine.isEmpty();
        return new ExportSettings(target, folder, sprites, emptied ? Set.of() : names, groups, figure, options);
    }

    /** A group that has gone was renamed if one of its members is now in a new group. */
    private static Optional<String> followGroup(String group, List<Recipe> before, Map<Integer, Recipe> after) {
        if (after.values().stream().anyMatch(recipe -> recipe.group().equals(group))) {
            return Optional.of(group);
        }
        Map<String, List<Recipe>> old = Combinations.groups(before);
        return old.getOrDefault(group, List.of()).stream()
                .flatMap(member -> Stream.ofNullable(after.get(member.id())))
                .map(Recipe::group)
                .filter(name -> !name.isEmpty() && !old.containsKey(name))
                .findFirst();
    }
}
