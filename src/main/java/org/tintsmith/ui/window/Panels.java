package org.tintsmith.ui.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.feature.Workbench;

/** The three columns of the window. */
final class Panels extends SplitPane {
    private final VBox left = new VBox();
    private final Inspectors right;

    /** Where the focus stops on its way round the window. */
    private final List<Node> stops = new ArrayList<>();

    Panels(Workbench window, CanvasModes modes) {
        left.getChildren().addAll(window.nodes(Workbench.Area.LEFT));
        VBox.setVgrow(left.getChildren().get(0), Priority.ALWAYS);
        VBox middle = new VBox(new CanvasBar(window, modes));
        middle.getChildren().addAll(window.nodes(Workbench.Area.ABOVE_CANVAS));
        middle.getChildren().addAll(window.canvas, modes.modeBar());
        middle.getChildren().addAll(window.nodes(Workbench.Area.BELOW_CANVAS));
        middle.setMinWidth(380);
        VBox.setVgrow(window.canvas, Priority.ALWAYS);
        right = new Inspectors(window, modes);
        getItems().addAll(left, middle, right);
        setResizableWithParent(left, false);
        setResizableWithParent(right, false);
        // A skin that is made later would move the columns within the scene, and have them all styled again.
        setSkin(createDefaultSkin());

        stops.addAll(left.getChildren());
        stops.add(window.canvas);
        stops.addAll(window.nodes(Workbench.Area.BELOW_CANVAS));
        stops.add(right);
    }

    void focusFirst() {
        stops.get(0).requestFocus();
    }

    void focusNext() {
        stops.stream()
                .filter(this::holdsFocus)
                .findFirst()
                .map(stop -> Lists.after(stops, stop))
                .orElse(holdsFocus(this) ? right : stops.get(0))
                .requestFocus();
    }

    /** The widths of the two side panels, as x and y. */
    Point sideWidths() {
        return new Point(left.getWidth(), right.getWidth());
    }

    /** A window takes a few steps to reach its size, so these widths are enforced until the first click. */
    void setSideWidths(Point widths) {
        ChangeListener<Number> place = (property, before, whole) ->
                setDividerPositions(widths.x() / whole.doubleValue(), 1 - widths.y() / whole.doubleValue());
        widthProperty().addListener(place);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> widthProperty().removeListener(place));
    }

    /** JavaFX's own "focus within" stays set on a panel whose children have changed. */
    private boolean holdsFocus(Node panel) {
        return Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .anyMatch(panel::equals);
    }
}
