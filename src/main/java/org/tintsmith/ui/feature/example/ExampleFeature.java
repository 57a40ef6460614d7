package org.tintsmith.ui.feature.example;

import javafx.scene.Node;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;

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
        return new Action("Recolour from an example…", new ExampleController(window, prompts)::newPreset)
                .icon(Icon.PICTURE)
                .enabledWhen(() -> window.model.selection.lead().isPresent(), window.model.selection.changed());
    }

    /** The controls that a step with examples adds to the Tint panel. */
    public Node stepControls(Workbench window) {
        return new StepExamples(window.model.presets, new ExampleController(window, prompts));
    }
}
