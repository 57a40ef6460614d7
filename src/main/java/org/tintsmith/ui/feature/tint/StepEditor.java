package org.tintsmith.ui.feature.tint;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.ColorEditor;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** The controls of the current step. Whatever its op, one colour editor serves the colour that is being edited. */
final class StepEditor extends VBox {
    private final StepController controller;
    private final Map<Op, OpControls> controls = new EnumMap<>(Op.class);
    private final StackPane holder = new StackPane();
    private final ColorEditor color = new ColorEditor(this::recolor);
    private final SwatchGrid palette;
    private Tint tint = Tint.NONE;

    StepEditor(StepController controller) {
        this.controller = controller;
        palette = new SwatchGrid(index -> recolor(controller.palette().get().get(index)));
        getStyleClass().add("column");
        getChildren().addAll(holder, color, palette);
        Signal.onChange(() -> show(tint), controller.palette(), controller.editedColorChosen());
    }

    /** An op's controls are built when it is first seen. Empty for an unknown op. */
    Optional<OpControls> controlsOf(Tint of) {
        return Op.of(of).map(op -> controls.computeIfAbsent(op, missing -> new OpControls(controller, OpType.of(of))));
    }

    void show(Tint shown) {
        tint = shown;
        Optional<OpControls> own = controlsOf(shown);
        Optional<Rgb> edited = own.flatMap(each -> each.show(shown));
        List<OpControls> visible =
                own.filter(each -> !each.getChildren().isEmpty()).stream().toList();
        if (!visible.equals(holder.getChildren())) {
            holder.getChildren().setAll(visible);
        }
        edited.ifPresent(color::show);
        palette.show(controller.palette().get(), index -> false);
        Widgets.show(holder, !visible.isEmpty());
        Widgets.show(color, edited.isPresent());
        Widgets.show(palette, edited.isPresent() && !controller.palette().get().isEmpty());
        Widgets.show(this, edited.isPresent() || !visible.isEmpty());
    }

    private void recolor(Rgb chosen) {
        controlsOf(tint).ifPresent(own -> own.recolor(chosen));
    }
}
