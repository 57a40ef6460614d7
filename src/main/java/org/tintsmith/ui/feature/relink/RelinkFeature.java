package org.tintsmith.ui.feature.relink;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;

/** Lets the artist place, or drop, the settings whose picture was not found. */
public final class RelinkFeature implements Feature {
    public final RelinkController controller;
    public final Action drop;
    private final EditorModel model;

    public RelinkFeature(EditorModel model, Prompts prompts) {
        this.model = model;
        controller = new RelinkController(model.document, model.library, model.selection, prompts);
        drop = new Action("Drop the settings of missing sprites…", controller::dropGone)
                .enabledWhen(() -> !controller.gone().isEmpty(), model.selection.changed(), model.library.changed());
    }

    @Override
    public void install(Workbench window) {
        window.menus.add(MenuGroup.SPRITE_SLICING, drop);
    }

    /** A button that shows the candidates below itself. */
    public Node chooseButton() {
        Button button =
                Widgets.named(new Button("Choose…"), "choose-sprite", "Choose among the sprites that it may be");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> Widgets.popUp(button, new CandidatePane(model, controller)));
        return button;
    }
}
