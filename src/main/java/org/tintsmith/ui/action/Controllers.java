package org.tintsmith.ui.action;

import org.tintsmith.ui.browser.SlicingController;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.export.ExportController;
import org.tintsmith.ui.file.OpenController;
import org.tintsmith.ui.file.SaveController;
import org.tintsmith.ui.file.SheetController;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.shape.GripController;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;
import org.tintsmith.ui.tint.PresetController;
import org.tintsmith.ui.tint.StepController;

/** The controllers of one window. None of them needs a stage, so tests can drive them without one. */
public final class Controllers {
    public final Prompts prompts;
    public final SlicingController slicing;
    public final SheetController sheets;
    public final SaveController saver;
    public final OpenController opener;
    public final PresetController presets;
    public final StepController steps;
    public final GripController grips;
    public final ExportController exporter;

    public Controllers(EditorModel model, Prompts prompts, Settings settings, SampleProject sample) {
        this.prompts = prompts;
        slicing = new SlicingController(model, prompts);
        sheets = new SheetController(model, prompts, slicing);
        saver = new SaveController(model, prompts, sample);
        opener = new OpenController(model, prompts, saver, sheets, settings, sample);
        presets = new PresetController(model);
        steps = new StepController(model, prompts);
        grips = new GripController(model);
        exporter = new ExportController(model.document, model.jobs, model.library, model.sprites, model.view, prompts);
    }
}
