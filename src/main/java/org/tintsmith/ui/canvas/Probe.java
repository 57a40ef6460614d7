package org.tintsmith.ui.canvas;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;

/** A texel of the artwork: its own pixel, the pixel that it is shown as, and the name of its part. */
public record Probe(Texel texel, int pixel, int tinted, String part) {
    String describe() {
        return texel.x() + ", " + texel.y() + "     " + Rgb.of(pixel) + " → " + Rgb.of(tinted) + "     alpha "
                + Argb.alpha(pixel) + (part.isEmpty() || Argb.alpha(pixel) == 0 ? "" : "     " + part);
    }
}
