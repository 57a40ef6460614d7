package org.tintsmith.recipe;

import java.util.List;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** The presets that most games want, which the editor offers. */
public final class StockPresets {
    public static final List<Preset> EFFECTS = List.of(
            Preset.of("shadow", Tint.multiply(128, 128, 160)),
            Preset.of("hit", Tint.mix(Rgb.WHITE, 192)),
            Preset.of("frozen", Tint.mix(110, 200, 255, 110)),
            Preset.of("poisoned", Tint.multiply(150, 255, 110)));

    private StockPresets() {}
}
