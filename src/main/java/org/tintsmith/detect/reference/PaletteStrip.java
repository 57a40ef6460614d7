package org.tintsmith.detect.reference;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** Tells a palette that was saved as an image from a drawing. */
public final class PaletteStrip {
    private static final int MAX_COLORS = 4096;

    private PaletteStrip() {}

    /** Whether it is a single line of texels, or has a cell of one size for each colour. */
    public static boolean is(PixelBuffer picture) {
        Rect used = picture.boundsOfAlpha(1);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int y = used.y(); y < used.bottom() && counts.size() <= MAX_COLORS; y++) {
            for (int x = used.x(); x < used.right(); x++) {
                if (Argb.alpha(picture.get(x, y)) > 0) {
                    counts.merge(picture.get(x, y), 1, Integer::sum);
                }
            }
        }
        return !counts.isEmpty()
                && counts.size() <= MAX_COLORS
                && (Math.min(used.width(), used.height()) == 1
                        || Set.copyOf(counts.values()).size() == 1);
    }
}
