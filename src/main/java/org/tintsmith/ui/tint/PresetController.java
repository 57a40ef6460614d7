package org.tintsmith.ui.tint;

import javafx.beans.Observable;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** Edits the list of presets. */
public final class PresetController {
    private final Document document;
    private final PresetSelection presets;
    private final Jobs jobs;
    private final Signal created = new Signal();

    public PresetController(EditorModel model) {
        document = model.document;
        presets = model.presets;
        jobs = model.jobs;
    }

    /** Fires when the current preset is new, and has only a stand-in for a name. */
    public Observable created() {
        return created;
    }

    /** A new preset starts with a multiply by white, ready for a colour. */
    public void add() {
        insert("New preset", presets.all().size(), Preset.of("preset", Tint.multiply(Rgb.WHITE)));
        created.fire();
    }

    public void duplicate() {
        insert("Duplicate preset", presets.index() + 1, presets.preset());
        created.fire();
    }

    void insert(String label, int index, Preset preset) {
        document.edit(label, project -> project.addPreset(index, preset));
        presets.select(index, 0);
    }

    public void rename(String name) {
        try {
            document.edit("Rename preset", project -> project.renamePreset(presets.index(), name));
        } catch (Failure refused) {
            jobs.fail(refused);
        }
    }

    public void delete() {
        document.edit(
                "Delete preset", project -> project.withPresets(Lists.removed(project.presets(), presets.index())));
    }

    public void move(int by) {
        document.endGesture();
        dragTo(presets.index() + by);
        document.endGesture();
    }

    /** Moves the current preset to a place, as a part of a drag. */
    public void dragTo(int place) {
        int from = presets.index();
        int to = Math.max(0, Math.min(presets.all().size() - 1, place));
        if (from != to) {
            document.adjust("Move preset", project -> project.withPresets(Lists.moved(project.presets(), from, to)));
            presets.follow(to);
        }
    }

    /** Selects the preset this many places on, around the ends. */
    public void step(int by) {
        presets.select(
                Math.floorMod(presets.index() + by, Math.max(1, presets.all().size())));
    }
}
