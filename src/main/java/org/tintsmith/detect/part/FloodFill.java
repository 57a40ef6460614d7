package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/** The patch that the paint bucket fills. */
public final class FloodFill {
    private FloodFill() {}
    /** The texels of the start's material that are joined to it, also across corners. Empty on a clear texel or outside the sprite. */
    public static List<Texel> from(PixelBuffer sprite, Texel start, double reach) {
        return MaterialPick.at(List.of(), sprite, start, Progress.NONE)
                .map(pick -> spread(sprite, start, pick.addTo(Part.named("fill"), reach)))
                .orElse(List.of());
    }

    private static List<Texel> spread(PixelBuffer sprite, Texel start, Part material) {
        List<Texel> patch = new ArrayList<>(List.of(start));
        BitSet seen = new BitSet();
        seen.set(start.y() * sprite.width() + start.x());
        for (int next = 0; next < patch.size(); next++) {
            Texel from = patch.get(next);
            for (int y = Math.max(0, from.y() - 1); y < Math.min(sprite.height(), from.y() + 2); y++) {
                for (int x = Math.max(0, from.x() - 1); x < Math.min(sprite.width(), from.x() + 2); x++) {
                    int pixel = sprite.get(x, y);
                    if (Argb.alpha(pixel) > 0 && !seen.get(y * sprite.width() + x)) {
                        seen.set(y * sprite.width() + x);
                        if (material.rangesHold(pixel) || material.colors().contains(Rgb.of(pixel))) {
                            patch.add(new Texel(x, y));
                        }
                    }
                }
            }
        }
        return patch;
    }
}
