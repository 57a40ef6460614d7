package org.tintsmith.ui.window;

import java.io.File;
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
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** The right of the window: the tabs, and the panel in front. */
final class Inspectors extends VBox {
    private final StackPane holder = new StackPane();

    Inspectors(Workbench window, CanvasModes modes) {
        EditorModel model = window.model;
        ObjectProperty<Inspector> front = model.options.inspector;
        HBox tabs = Widgets.styled(new HBox(), "tabs");
        for (Inspector panel : window.inspectors()) {
            Node tab = Widgets.growing(
                    Action.choice(panel.label() + " tab", front, panel).button(panel.label()));
            Signal.follow(() -> Widgets.show(tab, modes.inspectors().contains(panel)), front, model.options.mode);
            tabs.getChildren().add(tab);
        }
        ScrollPane scroller = Widgets.scrolling(holder);
        Signal.follow(() -> holder.getChildren().setAll(window.panel(front.get())), front);
        scroller.setOnDragDropped(event -> {
            if (window.drop(
                    front.get(),
                    event.getDragboard().getFiles().stream().map(File::toPath).toList())) {
                event.setDropCompleted(true);
                event.consume();
            }
        });
        VBox.setVgrow(scroller, Priority.ALWAYS);

        getChildren().addAll(tabs, scroller);
        getChildren().addAll(window.nodes(Workbench.Area.BELOW_PANEL));
        setMinWidth(316);
    }

    @Override
    public void requestFocus() {
        controlsIn(holder).findFirst().ifPresent(Node::requestFocus);
    }

    private static Stream<Node> controlsIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return node instanceof Pane pane && !node.isFocusTraversable()
                ? pane.getChildren().stream().flatMap(Inspectors::controlsIn)
                : Stream.of(node).filter(Node::isFocusTraversable);
    }
}
