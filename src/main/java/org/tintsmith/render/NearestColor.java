package org.tintsmith.render;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/**
 * A fast equivalent of {@link Tint.Snap}. It searches outward by green, until the green alone differs too much.
 */
final class NearestColor implements IntUnaryOperator {
    private final int[] palette;

    /** Places in the palette, in rising order of green. */
    private final int[] byGreen;

    /** For each level, the first index into {@link #byGreen} with at least that much green. */
    private final int[] starts = new int[256];

    NearestColor(Tint.Snap snap) {
        palette = snap.palette().stream().mapToInt(Rgb::packed).toArray();
        byGreen = IntStream.range(0, palette.length)
                .boxed()
                .sorted(Comparator.comparingInt(place -> Argb.green(palette[place])))
                .mapToInt(Integer::intValue)
                .toArray();
        int start = 0;
        for (int level = 0; level < starts.length; level++) {
            while (start < byGreen.length && Argb.green(palette[byGreen[start]]) < level) {
                start++;
            }
            starts[level] = start;
        }
    }

    @Override
    public int applyAsInt(int rgb) {
        int start = starts[Argb.green(rgb)];
        return palette[(int) search(rgb, start - 1, -1, search(rgb, start, 1, Long.MAX_VALUE))];
    }

    /** A score has the distance in its high half and the place in its low half, so the first colour wins a tie. */
    private long search(int rgb, int start, int direction, long bestSoFar) {
        long best = bestSoFar;
        for (int i = start; i >= 0 && i < byGreen.length; i += direction) {
            int color = palette[byGreen[i]];
            if (Tint.Snap.distance(rgb & 0xff00, color & 0xff00) > best >> Integer.SIZE) {
                break;
            }
            best = Math.min(best, (long) Tint.Snap.distance(rgb, color) << Integer.SIZE | byGreen[i]);
        }
        return best;
    }
}
