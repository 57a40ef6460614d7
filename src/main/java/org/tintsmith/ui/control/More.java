package org.tintsmith.ui.control;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ToggleButton;
import org.tintsmith.ui.model.Signal;

/** The one button of a panel or a form that shows and hides the controls that few need. */
public final class More extends ToggleButton {
    private static final String BRIEF = "brief";

    private final IntegerProperty set = new SimpleIntegerProperty();

    /** It governs whatever is {@link #rare} within {@code panel}. {@code contents} names those things. */
    public More(String id, String contents, Parent panel, BooleanProperty open) {
        Widgets.named(this, id, contents);
        getStyleClass().addAll("flat", "compact", "more");
        selectedProperty().bindBidirectional(open);
        Signal.follow(
                () -> {
                    setText((isSelected() ? "Less" : "More") + (set.get() == 0 ? "" : " (" + set.get() + " set)"));
                    setGraphic((isSelected() ? Icon.UP : Icon.DOWN).node());
                    if (isSelected()) {
                        panel.getStyleClass().remove(BRIEF);
                    } else {
                        panel.getStyleClass().add(BRIEF);
                    }
                },
                selectedProperty(),
                set);
    }

    /** Says how many of the rare controls have been set, so that none acts unseen. */
    public void showSet(int count) {
        set.set(count);
    }

    /** Marks a control that the style sheet hides until More is pressed. Nothing else may show or hide it. */
    public static <T extends Node> T rare(T node) {
        return Widgets.styled(node, "rare");
    }
}
