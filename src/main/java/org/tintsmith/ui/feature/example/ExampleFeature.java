package org.tintsmith.ui.feature.example;

import javafx.scene.Node;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;

/** Recolours a sheet from a sprite that the artist has recoloured. */
public final class ExampleFeature implements Feature {
    private final Prompts prompts;

    public ExampleFeature(Prompts prompts) {
        this.prompts = prompts;
    }

    @Override
    public void install(Workbench window) {
        window.menus.add(MenuGroup.PRESET_SOURCES, action(window).key("Shortcut+L"));
    }

    /** Opens the dialog, for a new preset. */
    public Action action(Workbench window) {
        return new Action("Recolour from an example…", controller(window)::newPreset)
                .icon(Icon.PICTURE)
                .enabledWhen(() -> window.model.selection.lead().isPresent(), window.model.selection.changed());
    }

    /** The controls that a step with examples adds to the Tint panel. */
    public Node stepControls(Workbench window) {
        return new StepExamples(window.model.presets, controller(window));
    }

    private ExampleController controller(Workbench window) {
        EditorModel model = window.model;
        return new ExampleController(
                model.document,
                model.jobs,
                model.watcher,
                model.selection,
                model.presets,
                (session, accept, accepted) -> new ExampleDialog(window, prompts, session, accept).show(accepted));
    }
}
