package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.Observable;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** Edits the list of presets. */
public final class PresetController {
    private final Document document;
    private final Jobs jobs;
    private final PresetSelection presets;
    private final Signal created = new Signal();

    public PresetController(Document document, Jobs jobs, PresetSelection presets) {
        this.document = document;
        this.jobs = jobs;
        this.presets = presets;
    }

    /** Fires when the current preset is new, and has only a stand-in for a name. */
    public Observable created() {
        return created;
    }

    /** A new preset has no steps. */
    public void add() {
        add("New preset", Recipe.ORIGINAL.withName("preset"));
        document.afterEdits(created::fire);
    }

    void add(String label, Recipe recipe) {
        document.edit(
                label,
                project -> PresetEdits.add(project, recipe),
                () -> presets.select(presets.all().size() - 1, 0));
    }

    public void duplicate() {
        withCurrent(id -> document.edit("Duplicate preset", project -> PresetEdits.duplicate(project, id), () -> {
            presets.select(document.project().indexOfRecipe(id) + 1, 0);
            created.fire();
        }));
    }

    public void rename(String name) {
        withCurrent(id -> document.edit("Rename preset", project -> PresetEdits.rename(project, id, name)));
    }

    public void setGroup(String group) {
        withCurrent(id -> document.edit("Set group", project -> PresetEdits.setGroup(project, id, group)));
    }

    /** Makes a combination a preset of its own, unless it is one. */
    public void keep(Recipe combination) {
        document.edit(
                "Keep combination",
                project -> PresetEdits.addMissing(project, List.of(combination)),
                () -> jobs.notice().set("Kept " + combination.name() + " as a preset."));
    }

    public void delete() {
        withCurrent(id -> document.edit("Delete preset", project -> PresetEdits.remove(project, id)));
    }

    public void move(int by) {
        withCurrent(id ->
                document.edit("Move preset", project -> PresetEdits.move(project, id, project.indexOfRecipe(id) + by)));
    }

    /** Moves the current preset to a place, as a part of a drag. */
    public void dragTo(int place) {
        withCurrent(id -> document.adjust("Move preset", project -> PresetEdits.move(project, id, place)));
    }

    private void withCurrent(Consumer<Integer> action) {
        document.withItem(presets.recipe().id(), Tracker.PRESET, action);
    }
}
