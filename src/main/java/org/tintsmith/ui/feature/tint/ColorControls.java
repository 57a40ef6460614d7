package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** For an op that has one colour, or nothing to set. The shared colour editor is all that it needs. */
class ColorControls extends OpControls {
    ColorControls(StepController controller) {
        super(controller);
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        return chip(tint).stream().findFirst();
    }

    @Override
    void recolor(Rgb color) {
        controller.adjust("Change colour", Tint.PerChannel.class, tint -> tint.withColor(color));
    }

    @Override
    String summary(Tint tint) {
        return "";
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return tint instanceof Tint.PerChannel colored ? List.of(colored.color()) : List.of();
    }
}
