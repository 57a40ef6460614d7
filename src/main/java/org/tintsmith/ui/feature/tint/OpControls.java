package org.tintsmith.ui.feature.tint;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Tint;

/** The controls of one op: those of each of its fields, in order. Each method must be given a tint of that op. */
final class OpControls extends VBox {
    /** An op with no colours of its own shows on its chip what it makes of these. */
    private static final List<Rgb> RAINBOW =
            List.of(Rgb.of(0xd04040), Rgb.of(0xd0c040), Rgb.of(0x40b060), Rgb.of(0x4070d0));

    private final List<FieldControls<?>> fields;

    /** The field whose colour the shared colour editor edits. */
    private Optional<FieldControls<?>> colored = Optional.empty();

    OpControls(StepController controller, OpType op) {
        // An example's accents are found in its pictures, and are nothing to edit.
        fields = op.fields().stream()
                .filter(field -> op.type() != Tint.Example.class || field.kind() != TintField.Kind.PALETTE)
                .<FieldControls<?>>map(field -> FieldControls.of(controller, op, field))
                .toList();
        getStyleClass().add("column");
        // Pairs come last, next to the colour editor that changes them.
        fields.stream()
                .filter(field -> !field.getChildren().isEmpty())
                .sorted(Comparator.comparing(ColorPairControls.class::isInstance))
                .forEach(getChildren()::add);
    }

    /** Shows the tint, and returns the first colour that a field offers to the shared colour editor. */
    Optional<Rgb> show(Tint tint) {
        Optional<Rgb> edited = Optional.empty();
        for (FieldControls<?> field : fields) {
            Optional<Rgb> offered = field.show(tint);
            if (edited.isEmpty()) {
                edited = offered;
                colored = offered.map(color -> field);
            }
        }
        return edited;
    }

    /** Changes that colour of the current step. */
    void recolor(Rgb color) {
        colored.ifPresent(field -> field.recolor(color));
    }

    /** A few words for the list of steps, from the first field that has any. */
    String summary(Tint tint) {
        return fields.stream()
                .map(field -> field.summary(tint))
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The colours of the step's chip, from left to right. */
    List<Rgb> chip(Tint tint) {
        List<Rgb> own =
                fields.stream().flatMap(field -> field.chip(tint).stream()).toList();
        return own.isEmpty() && fields.stream().anyMatch(NumberControls.class::isInstance)
                ? RAINBOW.stream().map(tint::apply).toList()
                : own;
    }
}
