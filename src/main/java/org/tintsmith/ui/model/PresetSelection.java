package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;

/** The current preset and its current step. */
public final class PresetSelection {
    private final Document document;
    private final Signal changed = new Signal();
    private int presetIndex;
    private int stepIndex;

    PresetSelection(Document document) {
        this.document = document;
        Signal.onChange(() -> presetIndex = 0, document.replaced());
        Signal.onChange(changed::fire, document.changed());
    }

    /** Fires when another preset or step is chosen, and after each change of the document. */
    public Observable changed() {
        return changed;
    }

    public List<Preset> all() {
        return document.project().presets();
    }

    /** -1 if the project has no presets. */
    public int index() {
        return Math.min(presetIndex, all().size() - 1);
    }

    public Preset preset() {
        return index() < 0 ? Preset.ORIGINAL : all().get(index());
    }

    /** -1 if the preset has no steps. */
    public int stepIndex() {
        return Math.min(stepIndex, preset().steps().size() - 1);
    }

    public Optional<Step> step() {
        return stepIndex() < 0 ? Optional.empty() : Optional.of(preset().steps().get(stepIndex()));
    }

    public void select(int preset) {
        select(preset, preset == index() ? stepIndex : 0);
    }

    /** Keeps to the current preset as it is moved, without ending the drag. */
    public void follow(int movedTo) {
        presetIndex = movedTo;
        changed.fire();
    }

    public void select(int preset, int step) {
        presetIndex = Math.max(0, preset);
        stepIndex = Math.max(0, step);
        document.endGesture();
        changed.fire();
    }
}
