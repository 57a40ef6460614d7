package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.format.image.Film;
import org.tintsmith.format.image.GifEncoder;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.sheet.Sprite;

/** Moving pictures that play anywhere, within GIF's limits on colour and alpha. */
public final class GifExporter extends MovingPictureExporter {
    public GifExporter() {
        super("gif", "Animated GIFs", "Writes a GIF of each animation in each preset, ready to post.", ".gif", false);
    }

    @Override
    AtomicFile.Content encode(Film film, Runnable checkpoint) {
        return GifEncoder.of(film, checkpoint);
    }

    @Override
    List<String> warnings(List<Sprite> played) {
        List<String> warnings = new ArrayList<>();
        if (played.stream()
                .anyMatch(sprite -> Arrays.stream(sprite.pixels().toArray())
                        .map(Argb::alpha)
                        .anyMatch(alpha -> alpha > 0 && alpha < 255))) {
            warnings.add("a GIF has no soft alpha, so each translucent texel becomes solid or clear. APNG keeps them.");
        }
        if (played.stream()
                .anyMatch(sprite -> Arrays.stream(sprite.pixels().toArray())
                                .filter(pixel -> Argb.alpha(pixel) >= GifEncoder.SOLID_ALPHA)
                                .map(pixel -> pixel & Argb.RGB_MASK)
                                .distinct()
                                .count()
                        > GifEncoder.MAX_COLORS)) {
            warnings.add("a GIF's frame has at most " + GifEncoder.MAX_COLORS
                    + " colours, so close ones are merged. APNG keeps them.");
        }
        return warnings;
    }
}
