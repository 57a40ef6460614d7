package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;

/** The current preset and its current step. The preset is held by its id, so it stays through moves and undo. */
public final class PresetSelection {
    private final Document document;
    private final Signal changed = new Signal();
    private int id;
    private int index;
    private int stepIndex;

    PresetSelection(Document document) {
        this.document = document;
        Signal.onChange(
                () -> {
                    id = -1;
                    index = 0;
                },
                document.replaced());
        Signal.follow(this::refresh, document.changed());
    }

    /** Fires when another preset or step is chosen, and after each change of the document. */
    public Observable changed() {
        return changed;
    }

    public List<Recipe> all() {
        return document.project().recipes();
    }

    /** -1 if the project has no presets. */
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

    public void select(int preset) {
        select(preset, preset == index() ? stepIndex : 0);
    }

    public void select(int preset, int step) {
        id = -1;
        index = Math.max(0, preset);
        stepIndex = Math.max(0, step);
        document.endGesture();
        refresh();
    }

    /** Selects the preset this many places on, around the ends. */
    public void selectNeighbour(int by) {
        select(Math.floorMod(index() + by, Math.max(1, all().size())));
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
        int found = document.project().indexOfRecipe(id);
        index = Math.max(0, found >= 0 ? found : index());
        id = all().isEmpty() ? -1 : recipe().id();
        changed.fire();
    }
}
