package org.tintsmith.ui.feature.figure;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Widgets;

/** One layer of a figure: what it is, and its preset. */
final class LayerRow extends HBox {
    private final Label name = Widgets.growing(new Label());
    private final Choice<String> preset;

    LayerRow(int index, FigureController controller) {
        preset = new Choice<>(
                "layer-preset-" + index,
                "The layer's preset",
                chosen -> chosen.isEmpty() ? "as drawn" : chosen,
                chosen -> controller.setPreset(index, chosen));
        name.setId("layer-" + index);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setEllipsisString("…");
        name.setFocusTraversable(true);
        name.setOnMousePressed(event -> controller.showLayer(index));
        name.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
                controller.showLayer(index);
            }
        });
        getStyleClass().addAll("row", "step", "layer");
        getChildren().addAll(name, preset);
    }

    void show(Figure.Layer layer, Optional<OpenSprite> item, List<String> presets, boolean current) {
        name.setText(
                layer.isItem()
                        ? item.map(OpenSprite::label)
                                        .orElseGet(() ->
                                                LostKey.former(Objects.requireNonNull(layer.sprite())) + " (missing)")
                                + " in " + layer.point()
                        : layer.sheet());
        preset.show(
                Stream.concat(presets.stream(), Stream.of(layer.preset()))
                        .distinct()
                        .toList(),
                layer.preset());
        pseudoClassStateChanged(Widgets.CHOSEN, current);
    }
}
