package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Tint;

/** The controls of one field of an op, whose values are of type {@code V}. */
abstract class FieldControls<V> extends VBox {
    protected final StepController controller;
    private final OpType op;
    private final TintField field;

    FieldControls(StepController controller, OpType op, TintField field) {
        this.controller = controller;
        this.op = op;
        this.field = field;
        getStyleClass().add("column");
    }

    static FieldControls<?> of(StepController controller, OpType op, TintField field) {
        return switch (field.kind()) {
            case COLOR -> new ColorControls(controller, op, field);
            case NUMBER -> new NumberControls(controller, op, field);
            case CHOICE -> new ChoiceControls(controller, op, field);
            case COLOR_PAIRS -> new ColorPairControls(controller, op, field);
            case PALETTE -> new PaletteControls(controller, op, field);
            case STOPS -> new RampControls(controller, op, field);
        };
    }

    /** Shows the field, and returns the one of its colours that the shared colour editor is to edit. */
    abstract Optional<Rgb> show(Tint tint);

    /** Changes that colour of the current step. */
    void recolor(Rgb color) {}

    /** A few words for the list of steps, or none. */
    String summary(Tint tint) {
        return "";
    }

    /** The field's colours for the step's chip, from left to right. */
    List<Rgb> chip(Tint tint) {
        return List.of();
    }

    @SuppressWarnings("unchecked") // The controls were chosen by the field's type.
    final V valueIn(Tint tint) {
        return (V) field.valueIn(tint);
    }

    /** Changes this field of the current step, and keeps the others. */
    final void edit(String label, UnaryOperator<V> change) {
        controller.edit(label, op.type(), tint -> op.with(tint, field, change.apply(valueIn(tint))));
    }

    /** As {@link #edit}, for a part of a drag. */
    final void adjust(String label, UnaryOperator<V> change) {
        controller.adjust(label, op.type(), tint -> op.with(tint, field, change.apply(valueIn(tint))));
    }

    /** Asks for a palette file, and changes this field by its colours. */
    final void loadPalette(BiFunction<V, List<Rgb>, V> change) {
        controller.loadPalette(op.type(), (tint, colors) -> op.with(tint, field, change.apply(valueIn(tint), colors)));
    }
}
