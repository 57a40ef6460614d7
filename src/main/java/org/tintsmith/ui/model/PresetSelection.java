package org.tintsmith.ui.model;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.Observable;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Choices;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Lists;

/**
 * The current preset and its current step, and the one that is chosen from each group. Presets are held by their ids, so
 * they stay through moves and undo.
 */
public final class PresetSelection {
    private final Document document;
    private final SpriteSelection selection;
    private final Signal changed = new Signal();
    private final Signal picked = new Signal();
    private final Set<Integer> chosen = new HashSet<>();
    private Choices choices = Choices.of(List.of(), Set.of());
    private Project listed = Project.EMPTY;
    private String sheet = "";
    private List<Recipe> all = List.of();
    private int id;
    private int index;
    private int stepIndex;

    PresetSelection(Document document, SpriteSelection selection) {
        this.selection = selection;
        this.document = document;
        Signal.onChange(
                () -> {
                    id = -1;
                    index = 0;
                    chosen.clear();
                },
                document.replaced());
        Signal.follow(this::refresh, document.changed());
        Signal.onChange(
                () -> {
                    // A sheet that lacks the current preset starts with its own first.
                    index = Math.min(0, index);
                    refresh();
                },
                selection.sheetSwitched());
    }

    /** Fires when another preset or step is chosen, and after each change of the document. */
    public Observable changed() {
        return changed;
    }

    /** Fires when a preset or a step is chosen outright, and not by a change of sheet or an edit. */
    Observable picked() {
        return picked;
    }

    /** Those that concern the current sheet. */
    public List<Recipe> all() {
        if (!listed.equals(document.project()) || !sheet.equals(selection.sheetName())) {
            listed = document.project();
            sheet = selection.sheetName();
            all = listed.recipesOn(sheet);
        }
        return all;
    }

    /** The name of the current sheet. */
    public String sheet() {
        return selection.sheetName();
    }

    /** -1 if the sheet has no presets, or is shown as it is drawn. */
    public int index() {
        return Math.min(index, all().size() - 1);
    }

    public Recipe recipe() {
        return index() < 0 ? Recipe.ORIGINAL : all().get(index());
    }

    /** -1 if the preset has no steps. */
    public int stepIndex() {
        return Math.min(stepIndex, recipe().steps().size() - 1);
    }

    public Optional<RecipeStep> step() {
        return stepIndex() < 0 ? Optional.empty() : Optional.of(recipe().steps().get(stepIndex()));
    }

    /** What the canvas shows: the current preset and, if it has a group, the one chosen from each other group. */
    public Recipe shown() {
        return Combinations.of(choices.with(recipe()));
    }

    public Choices chosen() {
        return choices;
    }

    /** The names of the chosen presets, with the current one last. */
    public List<String> chosenNames() {
        return Lists.appended(choices.with(recipe()), recipe()).stream()
                .map(Recipe::name)
                .toList();
    }

    /** Brings back a choice from {@link #chosenNames}, as far as its presets still exist. */
    public void selectByName(List<String> names) {
        int step = stepIndex;
        chosen.clear();
        names.forEach(name ->
                all().stream().filter(recipe -> recipe.name().equals(name)).forEach(this::select));
        selectStep(step);
    }

    public void select(Recipe recipe) {
        select(indexOf(recipe.id()));
    }

    /** Selects the first preset that is not among {@code before}, if there is one. */
    public void selectAddedTo(List<Recipe> before) {
        all().stream()
                .filter(recipe -> before.stream().noneMatch(old -> old.id() == recipe.id()))
                .findFirst()
                .ifPresent(this::select);
    }

    private int indexOf(int wanted) {
        return all().stream().map(Recipe::id).toList().indexOf(wanted);
    }

    /** Chooses none from this preset's group, if another group's choice is left to show. */
    public void unchoose(Recipe recipe) {
        choices.with(recipe).stream()
                .filter(other -> other.id() != recipe.id())
                .findFirst()
                .ifPresent(other -> {
                    chosen.remove(recipe.id());
                    select(other);
                });
    }

    /** -1 shows the art as it is drawn. */
    public void select(int preset) {
        select(preset, preset == index() ? stepIndex : 0);
    }

    public void select(int preset, int step) {
        id = -1;
        index = preset;
        stepIndex = Math.max(0, step);
        document.endGesture();
        refresh();
        picked.fire();
    }

    public void selectStep(int step) {
        select(index(), step);
    }

    /** Selects the step this many places on, around the ends. */
    public void selectNeighbourStep(int by) {
        selectStep(Math.floorMod(stepIndex() + by, Math.max(1, recipe().steps().size())));
    }

    /** A preset that has gone leaves the selection to the one now in its place. */
    private void refresh() {
        int found = indexOf(id);
        index = found >= 0 ? found : all().isEmpty() ? 0 : index();
        id = index() < 0 ? -1 : recipe().id();
        if (!recipe().group().isEmpty()) {
            all().stream()
                    .filter(other -> other.group().equals(recipe().group()))
                    .forEach(other -> chosen.remove(other.id()));
            chosen.add(id);
        }
        choices = Choices.of(all(), chosen);
        changed.fire();
    }
}
