package org.tintsmith.ui.feature.tint;

import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Range;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.NumberSlider;
import org.tintsmith.ui.control.Widgets;

/** A slider for a whole-number field. */
final class NumberControls extends FieldControls<Integer> {
    private static final int HALF_TURN = 180;

    private final Range.Unit unit;
    private final NumberSlider slider;

    NumberControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
        Range range = field.range();
        unit = range.unit();
        String id = "field-" + field.name();
        slider = new NumberSlider(
                id,
                Words.capitalised(field.name()),
                unit == Range.Unit.DEGREES ? -HALF_TURN : range.min(),
                unit == Range.Unit.DEGREES ? HALF_TURN : range.max(),
                value -> adjust("Change " + field.name(), old -> value));
        getChildren().add(Widgets.styled(slider, id));
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        int value = valueIn(tint);
        // A file may turn by up to a whole circle, which is the same as the shorter way round.
        boolean wraps = unit == Range.Unit.DEGREES && Math.abs(value) > HALF_TURN;
        slider.show(wraps ? value - 2 * HALF_TURN * Integer.signum(value) : value);
        return Optional.empty();
    }

    @Override
    String summary(Tint tint) {
        int value = valueIn(tint);
        return switch (unit) {
            case LEVEL -> Math.round(value / 2.55) + "%";
            case PERCENT -> value + "%";
            case DEGREES -> value + "°";
        };
    }
}
