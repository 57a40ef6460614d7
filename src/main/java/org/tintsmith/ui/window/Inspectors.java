package org.tintsmith.ui.window;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.figure.FigurePanel;
import org.tintsmith.ui.feature.grip.OverlayList;
import org.tintsmith.ui.feature.grip.ShapePanel;
import org.tintsmith.ui.feature.part.PartsPanel;
import org.tintsmith.ui.feature.point.PointsPanel;
import org.tintsmith.ui.feature.tint.StepHints;
import org.tintsmith.ui.feature.tint.TintPanel;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** The right of the window: tabs, the panel in front, and the overlays' switches. A panel is built when it is first shown. */
final class Inspectors extends VBox {
    private final EditorModel model;
    private final Controllers controllers;
    private final Actions actions;
    private final Map<Inspector, Node> panels = new EnumMap<>(Inspector.class);

    Inspectors(EditorModel model, Controllers controllers, Actions actions, CanvasModes modes) {
        this.model = model;
        this.controllers = controllers;
        this.actions = actions;
        ObjectProperty<Inspector> front = model.options.inspector;
        HBox tabs = Widgets.styled(new HBox(), "tabs");
        for (Inspector panel : Inspector.values()) {
            Node tab =
                    Widgets.growing(Action.choice(panel.label(), front, panel).button());
            tab.setId(tab.getId() + "-tab");
            Signal.follow(() -> Widgets.show(tab, modes.inspectors().contains(panel)), front, model.options.mode);
            tabs.getChildren().add(tab);
        }
        StackPane holder = new StackPane();
        ScrollPane scroller = Widgets.scrolling(holder);
        Signal.follow(() -> holder.getChildren().setAll(panel(front.get())), front);
        VBox.setVgrow(scroller, Priority.ALWAYS);

        getChildren().addAll(tabs, scroller, OverlayList.basic(model.selection, model.shapes, model.options));
        setMinWidth(316);
    }

    <T> T bringUp(Inspector panel, Class<T> type) {
        model.options.inspector.set(panel);
        return type.cast(panel(panel));
    }

    void focusFirstControl() {
        controlsIn(panel(model.options.inspector.get())).findFirst().ifPresent(Node::requestFocus);
    }

    private static Stream<Node> controlsIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return node instanceof Pane pane && !node.isFocusTraversable()
                ? pane.getChildren().stream().flatMap(Inspectors::controlsIn)
                : Stream.of(node).filter(Node::isFocusTraversable);
    }

    private Node panel(Inspector wanted) {
        return panels.computeIfAbsent(wanted, panel -> switch (panel) {
            case TINT ->
                new TintPanel(
                        new StepHints(model.selection, model.presets, model.parts, model.shades.selected),
                        model.options,
                        controllers.colors,
                        controllers.presets,
                        controllers.steps,
                        actions.preset);
            case PARTS -> new PartsPanel(model.parts, model.shades, model.options, controllers.parts, actions.part);
            case GRIP ->
                new ShapePanel(
                        model.selection,
                        model.shapes,
                        model.options,
                        controllers.namer,
                        controllers.grips,
                        controllers.review,
                        actions.grip,
                        actions.sprite);
            case POINTS -> new PointsPanel(model.selection, controllers.points, actions.sprite);
            case FIGURE ->
                new FigurePanel(model.document, model.figures, model.presets, controllers.figures, controllers.points);
        });
    }
}
