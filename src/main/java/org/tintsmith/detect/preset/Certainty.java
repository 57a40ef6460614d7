package org.tintsmith.detect.preset;

import java.util.HashMap;
import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.tint.Tint;

/** Judges how much some examples say about pictures. It remembers each colour, and serves one thread. */
public final class Certainty {
    private final Tint.Example example;
    private final Map<Integer, Double> byColor = new HashMap<>();

    public Certainty(Tint.Example example) {
        this.example = example;
    }

    /** The mean over the visible texels. It is 1 only if the examples have all of the picture's colours. */
    public double of(PixelBuffer picture) {
        double doubt = 0;
        long visible = 0;
        for (int pixel : picture.toArray()) {
            if (Argb.alpha(pixel) > 0) {
                doubt += 1 - byColor.computeIfAbsent(pixel & Argb.RGB_MASK, example::certainty);
                visible++;
            }
        }
        return 1 - doubt / Math.max(1, visible);
    }
}
