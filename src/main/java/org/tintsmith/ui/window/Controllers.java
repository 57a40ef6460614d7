package org.tintsmith.ui.window;

import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.animation.AnimationController;
import org.tintsmith.ui.feature.browser.SpriteNamer;
import org.tintsmith.ui.feature.export.BuildController;
import org.tintsmith.ui.feature.export.ExportController;
import org.tintsmith.ui.feature.export.OutputController;
import org.tintsmith.ui.feature.figure.FigureController;
import org.tintsmith.ui.feature.file.OpenController;
import org.tintsmith.ui.feature.file.PlaceMemory;
import org.tintsmith.ui.feature.file.SaveController;
import org.tintsmith.ui.feature.file.SheetController;
import org.tintsmith.ui.feature.grip.GripController;
import org.tintsmith.ui.feature.grip.GripReview;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.part.PartController;
import org.tintsmith.ui.feature.part.PartPicking;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.feature.slicing.SlicingController;
import org.tintsmith.ui.feature.tint.ArtColors;
import org.tintsmith.ui.feature.tint.PresetController;
import org.tintsmith.ui.feature.tint.StepController;
import org.tintsmith.ui.feature.variants.VariantAxes;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;

/** The controllers of one window that need no stage, so that tests can drive them without one. */
public final class Controllers {
    public final Prompts prompts;
    public final SlicingController slicing;
    public final SheetController sheets;
    public final SaveController saver;
    public final OpenController opener;
    public final PresetController presets;
    public final ArtColors colors;
    public final StepController steps;
    public final PartController parts;
    public final PartPicking picking;
    public final PaintController paint;
    public final VariantAxes axes;
    public final SpriteNamer namer;
    public final GripController grips;
    public final GripReview review;
    public final PointController points;
    public final FigureController figures;
    public final AnimationController animations;
    public final OutputController outputs;
    public final BuildController builder;
    public final ExportController exporter;

    private final Jobs jobs;

    public Controllers(EditorModel model, Prompts prompts, Settings settings, SampleProject sample) {
        this.prompts = prompts;
        jobs = model.jobs;
        slicing = new SlicingController(
                model.document, model.jobs, model.library, model.selection, model.options, prompts);
        sheets = new SheetController(
                model.document,
                model.jobs,
                model.library,
                model.selection,
                model.filter,
                model.options,
                prompts,
                slicing);
        saver = new SaveController(model.document, model.jobs, prompts, sample);
        opener =
                new OpenController(model.document, model.jobs, model.presets, prompts, saver, sheets, settings, sample);
        presets = new PresetController(model.document, model.jobs, model.presets);
        colors = new ArtColors(model.selection, model.jobs);
        steps = new StepController(
                model.document, model.jobs, model.selection, model.presets, model.parts, model.shades, colors, prompts);
        parts = new PartController(
                model.document, model.jobs, model.selection, model.presets, model.parts, model.shades);
        picking = new PartPicking(model.document, model.jobs, model.parts, model.shades);
        paint = new PaintController(model.document, model.jobs, model.selection, model.parts);
        axes = new VariantAxes(model.selection, model.filter, model.presets, model.order);
        grips = new GripController(model.document, model.jobs, model.selection);
        review = new GripReview(model.document, model.jobs, model.selection, model.filter, model.options, grips);
        points = new PointController(model.document, model.jobs, model.selection);
        figures = new FigureController(
                model.document, model.library, model.selection, model.figures, model.options, points);
        animations = new AnimationController(model.document, model.selection, model.playback);
        outputs = new OutputController(model.document, model.selection, model.order, model.options);
        builder = new BuildController(model.document, model.jobs, model.library, prompts);
        new PlaceMemory(model.document, model.selection, model.presets, model.options, settings).start();
        namer = new SpriteNamer(model.selection);
        exporter = new ExportController(model.document, model.jobs, model.library, prompts);
    }

    /** Runs {@code quit} unless the user would rather keep an export going, or keep unsaved work. */
    public void confirmQuit(Runnable quit) {
        if (!jobs.isWriting()
                || prompts.confirm(
                        "Quit during the build?",
                        "It is cancelled, and the files of the last build stay as they are.",
                        "Quit",
                        "Keep building")) {
            saver.confirmUnsavedChanges(quit);
        }
    }
}
