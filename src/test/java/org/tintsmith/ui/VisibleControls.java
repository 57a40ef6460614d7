package org.tintsmith.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;

/**
 * The buttons, ticks, menus, drop-downs, sliders and fields that are in sight, whether enabled or not. The thumbnails of
 * sprites and presets are the art, and do not count.
 */
final class VisibleControls {
    private VisibleControls() {}

    static List<Node> of(Scene scene) {
        return in(scene.getRoot())
                .filter(control -> control.localToScene(control.getLayoutBounds())
                        .intersects(0, 0, scene.getWidth(), scene.getHeight()))
                .toList();
    }

    private static Stream<Node> in(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof ButtonBase
                || node instanceof ComboBoxBase
                || node instanceof Slider
                || node instanceof TextInputControl) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(VisibleControls::in)
                : Stream.empty();
    }
}
