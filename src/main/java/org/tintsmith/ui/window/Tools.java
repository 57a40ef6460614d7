package org.tintsmith.ui.window;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;

/** The tool bar. The views stay in its middle, however wide its ends grow. */
final class Tools extends StackPane {
    Tools(Workbench window, CanvasModes modes) {
        HBox views = Widgets.styled(
                Widgets.segmented(modes.modes.stream().map(Action::button).toList()), "modes");
        views.setMaxWidth(USE_PREF_SIZE);
        HBox ends = Widgets.row(
                new HBox(window.nodes(Workbench.Area.TOOL_BAR_START).toArray(Node[]::new)), Widgets.spacer());
        ends.getChildren().addAll(window.nodes(Workbench.Area.TOOL_BAR_END));
        getStyleClass().add("tools");
        getChildren().addAll(ends, views);
    }
}
