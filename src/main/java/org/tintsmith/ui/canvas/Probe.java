package org.tintsmith.ui.canvas;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** A texel of the artwork, its own pixel, and the preset that it is shown in. */
public record Probe(Texel texel, int pixel, Preset preset) {
    String describe(SheetMode mode) {
        return texel.x() + ", " + texel.y() + "     " + Rgb.of(pixel) + " → " + Rgb.of(preset.apply(pixel, mode))
                + "     alpha " + Argb.alpha(pixel);
    }
}
