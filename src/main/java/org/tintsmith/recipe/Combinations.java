package org.tintsmith.recipe;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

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

    /** The recipe of exactly this name, or else the recipes whose names, joined with "+", make it. Empty if there are none. */
    public static List<Recipe> members(List<Recipe> recipes, String name) {
        // A member's own name may hold a "+", so every tail is read, from the shortest, and the longest first name
        // wins.
        Map<Integer, List<Recipe>> tails = new HashMap<>(Map.of(name.length() + 1, List.of()));
        for (int start = name.length() - 1; start >= 0; start--) {
            if (start > 0 && name.charAt(start - 1) != '+') {
                continue;
            }
            int longest = 0;
            for (Recipe first : recipes) {
                int length = first.name().length();
                List<Recipe> rest =
                        length > longest && name.startsWith(first.name(), start) ? tails.get(start + length + 1) : null;
                if (rest != null) {
                    tails.put(start, Lists.inserted(rest, 0, first));
                    longest = length;
                }
            }
        }
        return tails.getOrDefault(0, List.of());
    }

    /** How many ways there are of taking one recipe from each of these groups; none if no group is given. */
    public static BigInteger count(List<Recipe> recipes, List<String> combined) {
        Map<String, List<Recipe>> groups = groups(recipes);
        return combined.stream()
                .map(group ->
                        BigInteger.valueOf(groups.getOrDefault(group, List.of()).size()))
                .reduce(BigInteger::multiply)
                .orElse(BigInteger.ZERO);
    }

    /** Why an export cannot make this many combinations, if it cannot. */
    public static Optional<String> refusal(BigInteger count) {
        return count.compareTo(BigInteger.valueOf(MAX_COUNT)) > 0
                ? Optional.of(
                        String.format(Locale.ROOT, "%,d combinations are past the limit of 4,096 in one export", count))
                : Optional.empty();
    }

    /**
     * What an export makes: each of {@code names}, which may be {@code a+b}, and then every way of taking one recipe from
     * each of the {@code combined} groups, the last changing fastest. What is asked for twice is made once.
     *
     * @throws Failure for an unknown name or group, or too many combinations
     */
    public static List<Recipe> choose(List<Recipe> recipes, List<String> names, List<String> combined) {
        Map<String, List<Recipe>> groups = groups(recipes);
        for (String group : combined) {
            if (!groups.containsKey(group)) {
                throw missing("group", group, groups.keySet().stream());
            }
        }
        requireWithinLimit(count(recipes, combined));
        Set<List<Recipe>> chosen = new LinkedHashSet<>();
        for (String name : names) {
            List<Recipe> members = members(recipes, name);
            if (members.isEmpty()) {
                throw missing("preset", name, recipes.stream().map(Recipe::name));
            }
            chosen.add(members);
        }
        List<List<Recipe>> ways = combined.isEmpty() ? List.of() : List.of(List.of());
        for (String group : combined) {
            ways = ways.stream()
                    .flatMap(way ->
                            groups.getOrDefault(group, List.of()).stream().map(next -> Lists.appended(way, next)))
                    .toList();
        }
        chosen.addAll(ways);
        requireWithinLimit(BigInteger.valueOf(
                chosen.stream().filter(members -> members.size() > 1).count()));
        UniqueNames distinct = new UniqueNames("~");
        return chosen.stream()
                .map(Combinations::of)
                .map(recipe -> recipe.withName(distinct.claim(recipe.name())))
                .toList();
    }

    private static void requireWithinLimit(BigInteger count) {
        refusal(count).ifPresent(refusal -> {
            throw new Failure(refusal + ". Combine fewer groups, or smaller ones.");
        });
    }

    private static Failure missing(String kind, String name, Stream<String> known) {
        String listed = known.collect(joining(", "));
        return new Failure(
                "it has no " + kind + " \"" + name + "\". It has: " + (listed.isEmpty() ? "none" : listed) + ".");
    }
}
