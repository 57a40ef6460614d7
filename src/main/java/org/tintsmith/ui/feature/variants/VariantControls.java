package org.tintsmith.ui.feature.variants;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** The bar below the Variants view. Its axes and its shuffle take room only once the project has a group. */
final class VariantControls extends HBox {
    VariantControls(VariantAxes axes, Node playBar, Action selectAll, Action contactSheet) {
        Choice<VariantAxes.Axes> choice =
                new Choice<>("axes", "What goes down and across", VariantAxes.Axes::label, axes::choose);
        choice.setPromptText("Shuffled");
        choice.setPrefWidth(164);
        Node shuffle = new Action("Show random combinations", axes::shuffle)
                .icon(Icon.SHUFFLE)
                .button("Shuffle");
        Label tip = Widgets.tip("");
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        playBar,
                        Widgets.spacer(),
                        tip,
                        choice,
                        shuffle,
                        new HBox(selectAll.iconButton(), contactSheet.iconButton()));
        Signal.follow(
                () -> {
                    choice.show(axes.choices(), axes.current().orElse(null));
                    Stream.of(choice, shuffle)
                            .forEach(control ->
                                    Widgets.show(control, axes.choices().size() > 1));
                    tip.setText(axes.isShuffled() ? "Click one to keep it" : "");
                },
                axes.changed());
    }
}
