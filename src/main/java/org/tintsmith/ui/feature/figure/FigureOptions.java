package org.tintsmith.ui.feature.figure;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.tintsmith.project.Figure;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.Signal;

/** The settings of a figure that few need to change, behind its panel's More. */
final class FigureOptions extends VBox {
    FigureOptions(FigureSelection figures, FigureController controller) {
        CheckBox fingers = Widgets.named(
                new CheckBox("Fingers over the item"),
                "figure-fingers",
                "Draw the hand over this item. Untick it for a hat or a shield");
        CheckBox clean = Widgets.named(
                new CheckBox("Turn pixel art cleanly"),
                "figure-clean-turns",
                "Keep the outlines of turned items whole");
        Field pad = Field.number(
                "figure-pad", "Clear texels around each frame, so that the item is not cut off", 1, controller::setPad);
        fingers.setOnAction(event -> controller.setFingers(fingers.isSelected()));
        clean.setOnAction(event -> controller.setCleanTurns(clean.isSelected()));
        getStyleClass().add("column");
        getChildren().addAll(fingers, clean, Widgets.row(Widgets.caption("Space around each frame"), pad));
        Signal.follow(
                () -> figures.figure().ifPresent(figure -> {
                    fingers.setDisable(figures.itemLayer().isEmpty());
                    fingers.setSelected(
                            figures.itemLayer().filter(Figure.Layer::fingers).isPresent());
                    clean.setSelected(figure.cleanTurns());
                    pad.show(String.valueOf(figure.pad()));
                }),
                figures.changed());
    }
}
