package org.tintsmith.ui;

import org.tintsmith.ui.feature.animation.AnimationController;
import org.tintsmith.ui.feature.animation.AnimationFeature;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.feature.browser.SpriteNamer;
import org.tintsmith.ui.feature.export.BuildController;
import org.tintsmith.ui.feature.export.ExportFeature;
import org.tintsmith.ui.feature.export.OutputController;
import org.tintsmith.ui.feature.figure.FigureController;
import org.tintsmith.ui.feature.figure.FigureFeature;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.feature.file.OpenController;
import org.tintsmith.ui.feature.file.SaveController;
import org.tintsmith.ui.feature.file.SheetController;
import org.tintsmith.ui.feature.grip.GripController;
import org.tintsmith.ui.feature.grip.GripFeature;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.part.PartController;
import org.tintsmith.ui.feature.part.PartFeature;
import org.tintsmith.ui.feature.part.PartPicking;
import org.tintsmith.ui.feature.part.Takings;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.feature.point.PointFeature;
import org.tintsmith.ui.feature.relink.RelinkController;
import org.tintsmith.ui.feature.relink.RelinkFeature;
import org.tintsmith.ui.feature.slicing.SlicingController;
import org.tintsmith.ui.feature.slicing.SlicingFeature;
import org.tintsmith.ui.feature.tint.PresetController;
import org.tintsmith.ui.feature.tint.StepController;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.window.Features;

/** The features' controllers, under short names. */
final class Controllers {
    final FileFeature file;
    final SlicingController slicing;
    final RelinkController relink;
    final SheetController sheets;
    final SaveController saver;
    final OpenController opener;
    final PresetController presets;
    final StepController steps;
    final PartController parts;
    final PartPicking picking;
    final Takings takings;
    final PaintController paint;
    final SpriteNamer namer;
    final GripController grips;
    final PointController points;
    final FigureController figures;
    final AnimationController animations;
    final OutputController outputs;
    final BuildController builder;

    Controllers(Features features) {
        file = features.get(FileFeature.class);
        slicing = features.get(SlicingFeature.class).controller;
        relink = features.get(RelinkFeature.class).controller;
        sheets = features.get(FileFeature.class).sheets;
        saver = features.get(FileFeature.class).saver;
        opener = features.get(FileFeature.class).opener;
        presets = features.get(TintFeature.class).presets;
        steps = features.get(TintFeature.class).steps;
        parts = features.get(PartFeature.class).parts;
        picking = features.get(PartFeature.class).picking;
        takings = features.get(PartFeature.class).takings;
        paint = features.get(PartFeature.class).paint;
        namer = features.get(BrowserFeature.class).namer;
        grips = features.get(GripFeature.class).grips;
        points = features.get(PointFeature.class).points;
        figures = features.get(FigureFeature.class).figures;
        animations = features.get(AnimationFeature.class).animations;
        outputs = features.get(ExportFeature.class).outputs;
        builder = features.get(ExportFeature.class).builder;
    }
}
