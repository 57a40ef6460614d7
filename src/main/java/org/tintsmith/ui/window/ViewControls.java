package org.tintsmith.ui.window;

import javafx.event.ActionEvent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.tintsmith.render.Vision;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.ColorButton;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** How the canvas is looked at: colour vision, the grid, the background and the zoom. */
final class ViewControls extends HBox {
    ViewControls(Workbench window) {
        ViewOptions options = window.model.options;
        CanvasView canvas = window.canvas;
        ViewActions view = window.viewActions;

        ColorButton background = new ColorButton("background", "Use a background colour", color -> {
            options.background.set(color);
            options.checker.set(false);
        });
        background.addEventFilter(ActionEvent.ACTION, event -> options.checker.set(false));
        Signal.follow(() -> background.show(options.background.get()), options.background);
        MenuButton vision = Widgets.named(
                new MenuButton("", Icon.VISION.node()), "vision", "See the art as a colour-blind player would");
        vision.getStyleClass().addAll("flat", "no-arrow", "compact");
        view.visions.forEach(choice -> vision.getItems().add(choice.menuItem()));
        Signal.follow(
                () -> {
                    boolean simulating = options.vision.get() != Vision.NORMAL;
                    vision.setText(simulating ? options.vision.get().label() : "");
                    vision.pseudoClassStateChanged(Widgets.CHOSEN, simulating);
                },
                options.vision);
        Label zoom = Widgets.styled(new Label(), "muted", "zoom");
        Signal.follow(
                () -> zoom.setText(
                        canvas.zoom().get() == 0 ? "" : Math.round(canvas.zoom().get() * 100) + "%"),
                canvas.zoom());

        getStyleClass().add("view-controls");
        setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        vision,
                        view.texelGrid.iconButton(),
                        view.checker.iconButton(),
                        background,
                        Widgets.styled(
                                new HBox(
                                        view.zoomOut.iconButton(),
                                        zoom,
                                        view.zoomIn.iconButton(),
                                        view.fit.iconButton()),
                                "zooming"));
    }
}
