package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.NumberSlider;
import org.tintsmith.ui.control.Widgets;

/** A hue shift's three sliders. */
final class HslControls extends OpControls {
    private static final List<Rgb> RAINBOW =
            List.of(Rgb.of(0xd04040), Rgb.of(0xd0c040), Rgb.of(0x40b060), Rgb.of(0x4070d0));

    private final NumberSlider hue =
            slider("Hue", 180, (hsl, value) -> new Tint.Hsl(value, hsl.saturation(), hsl.lightness()));
    private final NumberSlider saturation =
            slider("Saturation", 100, (hsl, value) -> new Tint.Hsl(hsl.hue(), value, hsl.lightness()));
    private final NumberSlider lightness =
            slider("Lightness", 100, (hsl, value) -> new Tint.Hsl(hsl.hue(), hsl.saturation(), value));

    HslControls(StepController controller) {
        super(controller);
        getChildren()
                .addAll(
                        Widgets.styled(hue, "hue-shift"),
                        Widgets.styled(saturation, "saturation"),
                        Widgets.styled(lightness, "lightness"));
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        Tint.Hsl hsl = (Tint.Hsl) tint;
        // A file may turn by up to a whole circle, which is the same as the shorter way round.
        hue.show(Math.abs(hsl.hue()) > 180 ? hsl.hue() - 360 * Integer.signum(hsl.hue()) : hsl.hue());
        saturation.show(hsl.saturation());
        lightness.show(hsl.lightness());
        return Optional.empty();
    }

    @Override
    String summary(Tint tint) {
        return ((Tint.Hsl) tint).hue() + "°";
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return RAINBOW.stream().map(tint::apply).toList();
    }

    private NumberSlider slider(String label, int reach, BiFunction<Tint.Hsl, Integer, Tint> change) {
        String name = label.toLowerCase(Locale.ROOT);
        return new NumberSlider(
                "shift-" + name,
                label,
                -reach,
                reach,
                value -> controller.adjust("Change " + name, Tint.Hsl.class, hsl -> change.apply(hsl, value)));
    }
}
