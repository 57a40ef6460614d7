package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Tint;

/** A field of one colour. The shared colour editor is all that it needs. */
final class ColorControls extends FieldControls<Rgb> {
    ColorControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        return Optional.of(valueIn(tint));
    }

    @Override
    void recolor(Rgb color) {
        adjust("Change colour", old -> color);
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return List.of(valueIn(tint));
    }
}
