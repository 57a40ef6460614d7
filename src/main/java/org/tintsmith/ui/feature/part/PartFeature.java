package org.tintsmith.ui.feature.part;

import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.reference.ReferenceController;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.ViewOptions;

/** Parts, and the paint that puts texels in them. */
public final class PartFeature implements Feature {

    public static final Inspector PANEL = new Inspector(
            "Parts", Inspector.Trait.ALWAYS_OFFERED, Inspector.Trait.JUDGES_COLORS, Inspector.Trait.HIGHLIGHTS_PART);

    public final PartController parts;
    public final PartPicking picking;
    public final PaintController paint;
    public final Takings takings;
    private final ReferenceController references;

    public PartFeature(EditorModel model, ReferenceController references) {
        this.references = references;
        parts = new PartController(
                model.document, model.jobs, model.selection, model.presets, model.parts, model.shades);
        picking = new PartPicking(model.document, model.jobs, model.parts, model.shades);
        paint = new PaintController(model.document, model.jobs, model.selection, model.parts);
        takings = new Takings(model.document, model.jobs, model.library, model.parts);
    }

    /** Opens the panel, and has the next click on the art pick a material. */
    public static void startPicking(ViewOptions options) {
        options.inspector.set(PANEL);
        options.tool.set(PartTool.ID);
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        PartActions actions = new PartActions(model.selection, model.parts, model.options, parts, paint);
        window.addPanel(PANEL, () -> new PartsPanel(model, parts, takings, actions));
        window.acceptDrops(PANEL, references::offerToPart);
        window.addTool(new PartTool(picking));
        window.addTool(new PaintTool(model.options, paint));
        window.menus.add(MenuGroup.PART_LIST, actions.add, actions.find, actions.fromLayers, actions.delete);
        window.menus.add(MenuGroup.PART_PAINT, actions.copyPaint, actions.clearPaint);
        window.menus.add(MenuGroup.THUMBNAIL_PAINT, actions.copyPaint, actions.clearPaint);
    }
}
