package org.tintsmith.recipe;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** At most one recipe from each group. */
public record Choices(List<String> groups, Map<String, Recipe> byGroup) {
    /** The recipes with these ids. Of several in one group, the first counts. */
    public static Choices of(List<Recipe> recipes, Set<Integer> ids) {
        return new Choices(
                List.copyOf(Combinations.groups(recipes).keySet()),
                recipes.stream()
                        .filter(recipe -> ids.contains(recipe.id()))
                        .collect(Collectors.toMap(Recipe::group, recipe -> recipe, (first, later) -> first)));
    }

    /** This recipe and, if it has a group, the one chosen from each other group. */
    public List<Recipe> with(Recipe recipe) {
        return recipe.group().isEmpty() ? List.of(recipe) : with(List.of(recipe));
    }

    /** These recipes, and the one chosen from each group that none of them is in, in the order of the groups. */
    public List<Recipe> with(List<Recipe> given) {
        return groups.stream()
                .flatMap(group -> given.stream()
                        .filter(recipe -> recipe.group().equals(group))
                        .findFirst()
                        .or(() -> Optional.ofNullable(byGroup.get(group)))
                        .stream())
                .toList();
    }
}
