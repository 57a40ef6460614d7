package org.tintsmith.ui.window;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.animation.AnimationFeature;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.feature.example.ExampleFeature;
import org.tintsmith.ui.feature.export.ExportFeature;
import org.tintsmith.ui.feature.figure.FigureFeature;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.feature.grip.GripFeature;
import org.tintsmith.ui.feature.harvest.HarvestFeature;
import org.tintsmith.ui.feature.held.HeldFeature;
import org.tintsmith.ui.feature.help.HelpFeature;
import org.tintsmith.ui.feature.history.HistoryFeature;
import org.tintsmith.ui.feature.part.PartFeature;
import org.tintsmith.ui.feature.point.PointFeature;
import org.tintsmith.ui.feature.reference.ReferenceFeature;
import org.tintsmith.ui.feature.relink.RelinkFeature;
import org.tintsmith.ui.feature.sheet.SheetFeature;
import org.tintsmith.ui.feature.slicing.SlicingFeature;
import org.tintsmith.ui.feature.sprite.SpriteFeature;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.feature.variants.VariantsFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;

/**
 * The one list of the window's features. Its order is that of the views, the tools, the tabs and the items within a group
 * of a menu. A feature is handed the earlier ones that it builds on.
 */
public final class Features {
    private final List<Feature> all = new ArrayList<>();

    public Features(EditorModel model, Prompts prompts, Settings settings, SampleProject sample) {
        SlicingFeature slicing = add(new SlicingFeature(model));
        RelinkFeature relink = add(new RelinkFeature(model, prompts));
        FileFeature file = add(new FileFeature(model, prompts, settings, sample, slicing));
        add(new HistoryFeature());
        BrowserFeature browser = add(new BrowserFeature(model, slicing, relink, file));
        ReferenceFeature reference = add(new ReferenceFeature(model, prompts));
        ExampleFeature example = add(new ExampleFeature(prompts));
        TintFeature tint = add(new TintFeature(model, prompts, reference.references, example));
        add(new PartFeature(model, reference.references));
        GripFeature grip = add(new GripFeature(model, browser));
        PointFeature point = add(new PointFeature(model, browser));
        add(new HarvestFeature(prompts, file));
        ExportFeature export = add(new ExportFeature(model, prompts, file));
        AnimationFeature animation = add(new AnimationFeature(model));
        add(new SpriteFeature(grip, animation));
        add(new VariantsFeature(browser, tint, export, animation));
        add(new SheetFeature(animation));
        add(new HeldFeature(grip));
        add(new FigureFeature(model, point));
        add(new HelpFeature());
    }

    public <T extends Feature> T get(Class<T> type) {
        return all.stream().filter(type::isInstance).map(type::cast).findFirst().orElseThrow();
    }

    void install(Workbench window) {
        all.forEach(feature -> feature.install(window));
    }

    private <T extends Feature> T add(T feature) {
        all.add(feature);
        return feature;
    }
}
