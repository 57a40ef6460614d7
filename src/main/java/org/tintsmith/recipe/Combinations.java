package org.tintsmith.recipe;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Recipes that run one after another. A combination is itself a recipe, named by its members' names joined with "+". */
public final class Combinations {
    public static final int MAX_COUNT = 4096;

    private Combinations() {}

    /** One recipe stays as it is, and none make the original. */
    public static Recipe of(List<Recipe> members) {
        if (members.size() < 2) {
            return members.isEmpty() ? Recipe.ORIGINAL : members.get(0);
        }
        return new Recipe(
                -1,
                members.stream().map(Recipe::name).collect(joining("+")),
                "",
                members.stream().flatMap(member -> member.steps().stream()).toList());
    }

    /** The groups' members by group, both in the order of the list. Recipes with no group are left out. */
    public static Map<String, List<Recipe>> groups(List<Recipe> recipes) {
        return recipes.stream()
                .filter(recipe -> !recipe.group().isEmpty())
                .collect(Collectors.groupingBy(Recipe::group, LinkedHashMap::new, Collectors.toList()));
    }
}
