package org.tintsmith.recipe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;

/**
 * What an export asks for. Each sheet gets as much of it as concerns that sheet, so a preset or a group that is added for
 * one sheet gives no other a new file.
 *
 * @param names of presets, and of combinations such as {@code a+b}. A sheet gets a combination if each member concerns it
 * @param groups those that are combined. On each sheet, only the members that concern it count, and a group with none is left out
 */
public record RecipeRequest(List<String> names, List<String> groups) {
    public static RecipeRequest all(List<Recipe> recipes) {
        return new RecipeRequest(recipes.stream().map(Recipe::name).toList(), List.of());
    }

    /**
     * The recipes to make, each belonging to just those sheets of which it is made. With no sheets, nothing is left out.
     *
     * @throws Failure for an unknown name or group, or too many combinations on one sheet
     */
    public List<Recipe> resolve(List<Recipe> recipes, List<Part> parts, List<String> sheets) {
        if (sheets.isEmpty()) {
            return Combinations.choose(recipes, names, groups);
        }
        groups.forEach(group -> Combinations.choose(recipes, List.of(), List.of(group)));
        Map<Recipe, List<String>> madeOf = new LinkedHashMap<>();
        Combinations.choose(recipes, names, List.of()).forEach(named -> madeOf.put(named, new ArrayList<>()));
        Map<List<Recipe>, List<String>> alike = sheets.stream()
                .collect(Collectors.groupingBy(
                        sheet -> recipes.stream()
                                .filter(recipe -> recipe.concerns(sheet, parts))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        alike.forEach((own, sharing) -> chooseAmong(own, recipes)
                .forEach(recipe -> madeOf.computeIfAbsent(recipe, added -> new ArrayList<>())
                        .addAll(sharing)));
        return madeOf.entrySet().stream()
                .filter(made -> !made.getValue().isEmpty())
                .map(made ->
                        made.getKey().withSheets(SheetScope.of(made.getValue()).within(sheets)))
                .toList();
    }

    private List<Recipe> chooseAmong(List<Recipe> own, List<Recipe> all) {
        Set<String> ownNames = own.stream().map(Recipe::name).collect(Collectors.toSet());
        return Combinations.choose(
                own,
                names.stream()
                        .filter(name -> ownNames.contains(name)
                                || Combinations.members(all, name).stream()
                                        .allMatch(member -> ownNames.contains(member.name())))
                        .toList(),
                groups.stream().filter(Combinations.groups(own)::containsKey).toList());
    }
}
