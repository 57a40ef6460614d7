package org.tintsmith.ui.feature.tint;

import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.NumberSlider;

/** A mix's amount, beside its colour. */
final class MixControls extends ColorControls {
    private final NumberSlider amount;

    MixControls(StepController controller) {
        super(controller);
        amount = new NumberSlider(
                "amount",
                "Amount",
                0,
                255,
                level -> controller.adjust("Change amount", Tint.Mix.class, mix -> Tint.mix(mix.color(), level)));
        getChildren().add(amount);
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        amount.show(((Tint.Mix) tint).amount());
        return super.show(tint);
    }

    @Override
    String summary(Tint tint) {
        return Math.round(((Tint.Mix) tint).amount() / 2.55) + "%";
    }
}
