package org.tintsmith.ui.feature.slicing;

import javafx.scene.Node;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.SpriteSelection;

/** Cuts a sheet into sprites. */
public final class SlicingFeature implements Feature {

    public final SlicingController controller;
    public final Action slice;
    public final Action dropOrphans;
    private final EditorModel model;

    public SlicingFeature(EditorModel model, Prompts prompts) {
        this.model = model;
        SpriteSelection selection = model.selection;
        controller =
                new SlicingController(model.document, model.jobs, model.library, selection, model.options, prompts);
        slice = Action.toggle("Slice the sheet", model.options.slicing)
                .icon(Icon.SLICE)
                .key("Shortcut+K")
                .enabledWhen(() -> selection.entry().isPresent(), selection.changed());
        dropOrphans = new Action("Drop the settings of missing sprites…", controller::dropOrphans)
                .enabledWhen(
                        () -> selection
                                .sheet()
                                .filter(open -> !open.orphanedKeys().isEmpty())
                                .isPresent(),
                        selection.changed());
    }

    @Override
    public void install(Workbench window) {
        window.menus.add(MenuGroup.SPRITE_SLICING, slice, dropOrphans);
    }

    /** Builds the form of the current sheet's grid. */
    public Node form() {
        return new SlicingForm(model.selection, model.options, controller);
    }
}
