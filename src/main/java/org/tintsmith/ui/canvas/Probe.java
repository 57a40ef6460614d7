package org.tintsmith.ui.canvas;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;

/** A texel of the artwork: its own pixel, the pixel that it is shown as, and the name of its part. */
public record Probe(Texel texel, int pixel, int tinted, String part) {
    String describe() {
        String place = texel.x() + ", " + texel.y();
        if (Argb.alpha(pixel) == 0) {
            return place;
        }
        return place + "     " + Rgb.of(pixel)
                + (Rgb.of(pixel).equals(Rgb.of(tinted)) ? "" : " → " + Rgb.of(tinted))
                + (Argb.alpha(pixel) == 255 ? "" : "     alpha " + Argb.alpha(pixel))
                + (part.isEmpty() ? "" : "     " + part);
    }
}
