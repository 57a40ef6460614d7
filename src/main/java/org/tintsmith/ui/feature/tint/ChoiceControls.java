package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Widgets;

/** A drop-down for a field that is an enum. */
final class ChoiceControls extends FieldControls<Enum<?>> {
    private final List<Enum<?>> choices;
    private final Choice<Enum<?>> choice;

    ChoiceControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
        String caption = Words.capitalised(field.name());
        choices = field.choices();
        choice = new Choice<>(
                "field-" + field.name(),
                caption,
                Words::label,
                chosen -> edit("Change " + field.name(), old -> chosen));
        getChildren().add(Widgets.row(Widgets.caption(caption), choice));
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        choice.show(choices, valueIn(tint));
        return Optional.empty();
    }
}
