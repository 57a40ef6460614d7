package org.tintsmith.ui.window;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** The row above the canvas: the tools, and in words the presets that are applied. */
final class CanvasBar extends HBox {
    CanvasBar(Workbench window, CanvasModes modes) {
        EditorModel model = window.model;
        Label applied = new Label();
        applied.setId("applied");
        Widgets.explain(
                applied,
                () -> applied.getText()
                        + (model.presets.chosen().with(model.presets.recipe()).size() > 1
                                ? "\nOne preset of each group stays on. Click the current one in the strip to take it off."
                                : ""));
        Signal.follow(
                () -> applied.setText(
                        model.selection.sheet().isPresent()
                                ? window.canvas.scene().caption(window.preview)
                                : ""),
                window.canvas.outdated(),
                model.parts.changed());
        Region tools = modes.toolBar();
        tools.setMinWidth(USE_PREF_SIZE);
        getStyleClass().addAll("row", "canvas-tools");
        getChildren().addAll(tools, Widgets.spacer(), applied);
    }
}
