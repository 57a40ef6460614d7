package org.tintsmith.ui.feature.variants;

import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.animation.AnimationFeature;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.feature.export.ExportFeature;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** The Variants view, and its contact sheet. */
public final class VariantsFeature implements Feature {

    private final BrowserFeature browser;
    private final TintFeature tint;
    private final ExportFeature export;
    private final AnimationFeature animation;

    public VariantsFeature(BrowserFeature browser, TintFeature tint, ExportFeature export, AnimationFeature animation) {
        this.browser = browser;
        this.tint = tint;
        this.export = export;
        this.animation = animation;
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        VariantAxes axes = new VariantAxes(model.selection, model.filter, model.presets, model.order);
        Action contactSheet = new Action(
                        "Save the variants as a picture…",
                        () -> axes.contactSheet(model.parts.rules(), model.options.backdrop())
                                .ifPresent(export.exporter::saveContactSheet))
                .icon(Icon.PICTURE)
                .enabledWhen(
                        () -> model.selection.sheet().isPresent()
                                && !model.presets.all().isEmpty(),
                        model.selection.changed(),
                        model.document.changed());
        window.menus.add(MenuGroup.FILE_BUILD, contactSheet);
        window.addView(new VariantsScene(
                window,
                axes,
                tint.presets::keep,
                () -> new VariantControls(axes, animation.playBar(window), browser.selectAll, contactSheet)));
        Signal.onChange(window.canvas::repaintArt, axes.changed());
    }
}
