package org.tintsmith.ui.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinter;
import org.tintsmith.tint.SheetMode;

/** The order in which the current sheet shows the presets: by group, and those that change it first. */
public final class PresetOrder {
    private static final int QUICK_WORK = 1 << 17;

    /** The presets of one group, or some that have none. */
    public record Section(String group, List<Recipe> recipes, boolean idle) {}

    private record Key(List<Recipe> recipes, PartRules rules, SheetMode mode, Shades shades) {}

    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final ShadeCount sheet;
    private final Signal changed = new Signal();
    private final Computed<Key, Set<Integer>> idle;
    private List<Section> sections = List.of();
    private List<Recipe> ordered = List.of();

    PresetOrder(Jobs jobs, SpriteSelection selection, PresetSelection presets, PartSelection parts, ShadeCount sheet) {
        this.selection = selection;
        this.presets = presets;
        this.parts = parts;
        this.sheet = sheet;
        idle = new Computed<>(jobs, PresetOrder::idleIds, this::refresh);
        Signal.follow(this::refresh, presets.changed(), sheet.changed());
    }

    /** Fires when the order or a preset has changed. */
    public Observable changed() {
        return changed;
    }

    public List<Section> sections() {
        return sections;
    }

    public List<Recipe> ordered() {
        return ordered;
    }

    /** Those that are known to change nothing on this sheet, though they would change other art. */
    public Set<Integer> idleIds() {
        Key key = new Key(presets.all(), parts.rules(), selection.mode(), sheet.shades());
        return sheet.isComplete()
                ? idle.get(key, (long) key.shades.size() * key.recipes.size() <= QUICK_WORK)
                        .or(idle::latest)
                        .orElse(Set.of())
                : Set.of();
    }

    /** Selects the preset this many places on, wrapping around. */
    public void selectNeighbour(int by) {
        if (!ordered.isEmpty()) {
            presets.select(ordered.get(Math.floorMod(ordered.indexOf(presets.recipe()) + by, ordered.size())));
        }
    }

    private void refresh() {
        Set<Integer> ids = idleIds();
        Map<List<Object>, List<Recipe>> members = new LinkedHashMap<>();
        String lastGroup = "";
        for (Recipe recipe : presets.all()) {
            // Presets with no group keep their place among the groups, unless they are idle.
            lastGroup = recipe.group().isEmpty() ? lastGroup : recipe.group();
            boolean loose = recipe.group().isEmpty();
            members.computeIfAbsent(
                            List.of(lastGroup, loose, loose && ids.contains(recipe.id())), added -> new ArrayList<>())
                    .add(recipe);
        }
        List<Section> next = members.values().stream()
                .map(recipes -> new Section(
                        recipes.get(0).group(),
                        recipes,
                        recipes.stream().allMatch(recipe -> ids.contains(recipe.id()))))
                .sorted(Comparator.comparing(Section::idle))
                .toList();
        if (!next.equals(sections)) {
            sections = next;
            ordered = next.stream().flatMap(section -> section.recipes.stream()).toList();
            changed.fire();
        }
    }

    private static Set<Integer> idleIds(Key key) {
        Tinter original = new Tinter(Recipe.ORIGINAL, key.rules, key.mode);
        return key.recipes.stream()
                .filter(recipe -> !recipe.isIdentity()
                        && !new Tinter(recipe, key.rules, key.mode).differsFrom(original, key.shades))
                .map(Recipe::id)
                .collect(Collectors.toSet());
    }
}
