package org.tintsmith.ui.feature.tint;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Widgets;

/** One line of the list of steps: its switch, a chip of its colours, its op, and a summary. */
final class StepRow extends HBox {
    private final CheckBox on;
    private final Region chip = Widgets.styled(new Region(), "sample");
    private final Choice<Op> op;
    private final Label summary = Widgets.styled(new Label(), "muted");

    StepRow(int index, Runnable select, StepController controller) {
        on = Widgets.named(new CheckBox(), "step-on-" + index, "Switch the step on or off");
        on.setOnAction(event -> {
            boolean off = !on.isSelected();
            select.run();
            controller.setOff(off);
        });
        op = new Choice<>("op-" + index, "What this step does", Op::label, chosen -> {
            select.run();
            controller.setOp(chosen);
        });
        setId("step-" + index);
        getStyleClass().addAll("row", "step");
        getChildren().addAll(on, chip, op, summary);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> select.run());
        // Consumed, or the scroll pane around it would take the focus.
        setOnMousePressed(event -> {
            requestFocus();
            event.consume();
        });
    }

    /** {@code controls} is empty for an unknown op. */
    void show(RecipeStep step, Optional<OpControls> controls, boolean current) {
        Tint tint = step.tint();
        on.setSelected(!step.off());
        on.setDisable(controls.isEmpty());
        op.show(List.of(Op.values()), Op.of(tint).orElse(null));
        op.setPromptText("Unknown");
        // The list is one stop for Tab, which then goes on into the current step's editor.
        on.setFocusTraversable(current);
        op.setFocusTraversable(current);
        chip.setBackground(Widgets.gradient(controls.map(own -> own.chip(tint)).orElse(List.of())));
        String scope = StepScope.describe(step);
        summary.setText((controls.map(own -> own.summary(tint)).orElse("\"" + tint.op() + "\"")
                        + (scope.isEmpty() ? "" : " on " + scope))
                .strip());
        pseudoClassStateChanged(Widgets.CHOSEN, current);
        pseudoClassStateChanged(Styles.STATE_DANGER, controls.isEmpty());
    }
}
