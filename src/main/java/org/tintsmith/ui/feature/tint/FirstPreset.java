package org.tintsmith.ui.feature.tint;

import javafx.scene.control.ButtonBase;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.part.PartFeature;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** What the Tint panel shows while no preset is chosen: the ways to make one. */
final class FirstPreset extends VBox {
    FirstPreset(SpriteSelection selection, ViewOptions options, Action add, Action learn) {
        setId("first-preset");
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Widgets.heading("RECOLOUR THIS SHEET"),
                        Widgets.hint(
                                "A preset is one look of the art, such as gold or frozen. The art itself never changes."));
        Action pick = new Action("Pick a material", () -> PartFeature.startPicking(options))
                .icon(Icon.WAND)
                .enabledWhen(() -> selection.lead().isPresent(), selection.changed());
        offer(
                Widgets.styled(pick.button(), "accent"),
                "Click a blade or a cloak, and turn it to gold or crimson on every sprite.");
        offer(learn.button(), "Paint one sprite in your own editor, and the rest follow.");
        offer(add.button(), "Tint the whole sprite, step by step.");
        Widgets.filledWhenShown(this);
    }

    private void offer(ButtonBase button, String text) {
        button.setId("first-" + button.getId());
        button.setMaxWidth(Double.MAX_VALUE);
        getChildren().add(Widgets.styled(Widgets.column(button, Widgets.hint(text)), "card"));
    }
}
