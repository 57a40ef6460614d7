package org.tintsmith.ui.feature.tint;

import java.util.List;
import javafx.beans.Observable;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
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
        insert("New preset", presets.all().size(), Recipe.ORIGINAL.withName("preset"));
        document.afterEdits(created::fire);
    }

    public void duplicate() {
        insert("Duplicate preset", presets.index() + 1, presets.recipe());
        document.afterEdits(created::fire);
    }

    void insert(String label, int index, Recipe recipe) {
        document.edit(
                label,
                project -> project.addRecipe(Math.min(index, project.recipes().size()), recipe));
        document.afterEdits(() -> presets.select(index, 0));
    }

    public void rename(String name) {
        int id = presets.recipe().id();
        try {
            document.edit("Rename preset", project -> project.renameRecipe(id, name));
        } catch (Failure refused) {
            jobs.fail(refused);
        }
    }

    /** A blank name takes the preset out of its group. */
    public void setGroup(String group) {
        int id = presets.recipe().id();
        document.edit("Set group", project -> project.changeRecipe(id, recipe -> recipe.withGroup(group.strip())));
    }

    /** Makes a combination a preset of its own, unless it is one. */
    public void keep(Recipe combination) {
        document.edit("Keep combination", project -> project.importRecipes(List.of(combination)));
        jobs.notice().set("Kept " + combination.name() + " as a preset.");
    }

    public void delete() {
        int id = presets.recipe().id();
        document.edit("Delete preset", project -> project.removeRecipe(id));
    }

    public void move(int by) {
        document.endGesture();
        dragTo(presets.index() + by);
        document.endGesture();
    }

    /** Moves the current preset to a place, as a part of a drag. */
    public void dragTo(int place) {
        int id = presets.recipe().id();
        document.adjust("Move preset", project -> project.moveRecipe(id, place));
    }
}
