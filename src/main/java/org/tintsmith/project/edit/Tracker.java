package org.tintsmith.project.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.tintsmith.part.Part;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.FigureEdits.LayerPlace;
import org.tintsmith.project.edit.StepEdits.StepPlace;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;

/**
 * Finds an item again after one edit, undo or redo, which may have renamed, moved or removed it. That lets an edit
 * that had to wait reach the item that the artist chose.
 *
 * @param <T> how the item is referred to: by its name, its id or its place
 */
@FunctionalInterface
public interface Tracker<T> {
    Tracker<String> OUTPUT =
            byName(project -> project.outputs().stream().map(Output::name).toList());
    Tracker<String> FIGURE =
            byName(project -> project.figures().stream().map(Figure::name).toList());

    Tracker<Integer> PRESET = (id, before, after) -> after.recipe(id).map(Recipe::id);

    /** A preset or a combination by its name. A name that no preset has stays as it is. */
    Tracker<String> PRESET_NAME =
            (name, before, after) -> Combinations.renamed(name, before.recipes(), after.recipes());

    Tracker<StepPlace> STEP = (step, before, after) -> before.recipe(step.preset())
            .flatMap(
                    old -> after.recipe(step.preset()).flatMap(now -> newIndex(old.steps(), now.steps(), step.index())))
            .map(index -> new StepPlace(step.preset(), index));

    Tracker<LayerPlace> LAYER = (layer, before, after) -> FIGURE.follow(layer.figure(), before, after)
            .flatMap(name -> newIndex(
                            before.figure(layer.figure()).orElseThrow().layers(),
                            after.figure(name).orElseThrow().layers(),
                            layer.index())
                    .map(index -> new LayerPlace(name, index)));

    /** Empty if the item is gone. */
    Optional<T> follow(T item, Project before, Project after);

    /** A part of this sheet, by its name. */
    static Tracker<String> part(String sheet) {
        return byName(project -> project.partsOn(sheet).stream().map(Part::name).toList());
    }

    /** Follows two items, which are gone if either is. */
    static <A, B> Tracker<Map.Entry<A, B>> both(Tracker<A> first, Tracker<B> second) {
        return (pair, before, after) -> first.follow(pair.getKey(), before, after)
                .flatMap(one -> second.follow(pair.getValue(), before, after).map(other -> Map.entry(one, other)));
    }

    private static Tracker<String> byName(Function<Project, List<String>> names) {
        return (name, before, after) -> {
            List<String> old = names.apply(before);
            List<String> now = names.apply(after);
            return newIndex(old, now, old.indexOf(name)).map(now::get);
        };
    }

    /** If the list has its old length and other items, they were changed in place. Otherwise the item is looked for. */
    private static <E> Optional<Integer> newIndex(List<E> before, List<E> after, int index) {
        if (index < 0 || index >= before.size()) {
            return Optional.empty();
        }
        E item = before.get(index);
        boolean inPlace = (index < after.size() && after.get(index).equals(item))
                || (after.size() == before.size() && !Set.copyOf(after).equals(Set.copyOf(before)));
        return Optional.of(inPlace ? index : after.indexOf(item)).filter(found -> found >= 0);
    }
}
