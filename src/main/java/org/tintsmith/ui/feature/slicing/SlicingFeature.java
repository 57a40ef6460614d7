package org.tintsmith.ui.feature.slicing;

import javafx.scene.Node;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.SpriteSelection;

/** Cuts a sheet into sprites. */
public final class SlicingFeature implements Feature {

    public final SlicingController controller;
    public final Action slice;
    private final EditorModel model;

    public SlicingFeature(EditorModel model) {
        this.model = model;
        SpriteSelection selection = model.selection;
        controller = new SlicingController(model.document, model.jobs, model.library, selection, model.options);
        slice = Action.toggle("Slice the sheet", model.options.slicing)
                .icon(Icon.SLICE)
                .key("Shortcut+K")
                .enabledWhen(() -> selection.entry().isPresent(), selection.changed());
    }

    @Override
    public void install(Workbench window) {
        window.menus.add(MenuGroup.SPRITE_SLICING, slice);
    }

    /** Builds the form of the current sheet's grid. */
    public Node form() {
        return new SlicingForm(model.selection, model.options, controller);
    }
}
