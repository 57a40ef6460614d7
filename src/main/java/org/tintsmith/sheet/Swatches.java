package org.tintsmith.sheet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;

/** The colours that some sprites are drawn in. */
public final class Swatches {
    private Swatches() {}

    /** Similar hues together, each from dark to light, so that the shades of one material stand side by side. */
    public static List<Rgb> byFamily(List<Rgb> colors) {
        return colors.stream()
                .sorted(Comparator.comparingInt(Swatches::family).thenComparingInt(Rgb::luma))
                .toList();
    }

    /** 0 for greys, and otherwise the nearest of six hues, counted from blue. */
    private static int family(Rgb color) {
        double warmth = color.red() - (color.green() + color.blue()) / 2.0;
        double greenness = (color.green() - color.blue()) * Math.sqrt(3) / 2;
        return Math.hypot(warmth, greenness) < 6
                ? 0
                : 1 + Math.floorMod((int) Math.floor((Math.toDegrees(Math.atan2(greenness, warmth)) - 195) / 60), 6);
    }

    /** The distinct colours of the visible pixels, the commonest first. */
    public static List<Rgb> of(List<PixelBuffer> images, int max) {
        Map<Integer, long[]> counts = new HashMap<>();
        for (PixelBuffer image : images) {
            int[] row = new int[image.width()];
            for (int y = 0; y < image.height(); y++) {
                image.readRow(0, y, row, row.length);
                for (int pixel : row) {
                    // A photograph has millions of colours. To bound the memory, only the first ones met are counted.
                    if (Argb.alpha(pixel) > 0
                            && (counts.size() < 1 << 16 || counts.containsKey(pixel & Argb.RGB_MASK))) {
                        counts.computeIfAbsent(pixel & Argb.RGB_MASK, rgb -> new long[1])[0]++;
                    }
                }
            }
        }
        return counts.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<Integer, long[]> entry) -> -entry.getValue()[0])
                        .thenComparing(Map.Entry::getKey))
                .limit(max)
                .map(entry -> Rgb.of(entry.getKey()))
                .toList();
    }
}
