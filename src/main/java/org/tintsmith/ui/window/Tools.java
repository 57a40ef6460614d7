package org.tintsmith.ui.window;

import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.tintsmith.render.Vision;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ColorButton;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The tool bar. */
final class Tools extends HBox {
    Tools(Workbench window, CanvasModes modes) {
        ViewOptions options = window.model.options;
        CanvasView canvas = window.canvas;
        ViewActions view = window.viewActions;

        ColorButton background = new ColorButton("background", "Use a background colour", color -> {
            options.background.set(color);
            options.checker.set(false);
        });
        background.addEventFilter(ActionEvent.ACTION, event -> options.checker.set(false));
        Signal.follow(() -> background.show(options.background.get()), options.background);
        MenuButton vision = Widgets.named(new MenuButton("", Icon.VISION.node()), "vision", "Simulate colour vision");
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
        getStyleClass().addAll("row", "tools");
        getChildren()
                .addAll(
                        new HBox(window.nodes(Workbench.Area.TOOL_BAR_START).toArray(Node[]::new)),
                        Widgets.spacer(),
                        Widgets.styled(
                                Widgets.segmented(
                                        modes.modes.stream().map(Action::button).toList()),
                                "modes"),
                        Widgets.spacer(),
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
        getChildren().addAll(window.nodes(Workbench.Area.TOOL_BAR_END));
    }
}
