package org.tintsmith.detect.grid;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** A sample of a picture's rows or columns, with 0 for background. A huge picture is sampled more sparsely. */
final class SampledLines {
    private static final int MAX_PIXELS = 1 << 20;
    private static final int MAX_ENLARGEMENT = 32;
    private static final int SMALLEST_PICTURE = 6;
    private static final int CLEAR_TO_INK = 300;

    final int length;
    final int[][] lines;

    private SampledLines(int length, int breadth, IntBinaryOperator pixel, Background background) {
        this.length = length;
        lines = new int[Math.min(breadth, MAX_PIXELS / length)][length];
        // An even stride could fall into step with the grid, and see nothing but gutters.
        SplittableRandom random = new SplittableRandom(0);
        for (int line = 0; line < lines.length; line++) {
            int across = random.nextInt(line * breadth / lines.length, (line + 1) * breadth / lines.length);
            for (int along = 0; along < length; along++) {
                int here = pixel.applyAsInt(along, across);
                lines[line][along] = background.covers(here) ? 0 : here;
            }
        }
    }

    /** Samples the rows of the image as if it were {@code scale} times smaller. */
    static SampledLines rows(PixelBuffer image, int scale, Background background) {
        return new SampledLines(
                image.width() / scale, image.height() / scale, (x, y) -> image.get(x * scale, y * scale), background);
    }

    static SampledLines columns(PixelBuffer image, int scale, Background background) {
        return new SampledLines(
                image.height() / scale, image.width() / scale, (y, x) -> image.get(x * scale, y * scale), background);
    }

    /** How many times the art was enlarged: the largest block at whose borders nearly all change happens. */
    static int enlargement(SampledLines rows, SampledLines columns) {
        double[] across = rows.changes();
        double[] down = columns.changes();
        int scale = Math.max(1, Math.min(MAX_ENLARGEMENT, Math.min(rows.length, columns.length) / SMALLEST_PICTURE));
        while (scale > 1 && !(changesInBlocks(across, scale) && changesInBlocks(down, scale))) {
            scale--;
        }
        return scale;
    }

    /** For each position, the summed colour difference from the position before it. */
    double[] changes() {
        double[] changes = new double[length];
        for (int[] line : lines) {
            for (int at = 1; at < length; at++) {
                changes[at] += distance(line[at], line[at - 1]);
            }
        }
        return changes;
    }

    static int distance(int one, int other) {
        if (one == other) {
            return 0;
        }
        return one == 0 || other == 0
                ? CLEAR_TO_INK
                : Math.abs(Argb.red(one) - Argb.red(other))
                        + Math.abs(Argb.green(one) - Argb.green(other))
                        + Math.abs(Argb.blue(one) - Argb.blue(other))
                        + Math.abs(Argb.alpha(one) - Argb.alpha(other));
    }

    private static boolean changesInBlocks(double[] changes, int block) {
        return changes.length % block == 0
                && IntStream.range(0, changes.length / block)
                                .mapToDouble(i -> changes[i * block])
                                .sum()
                        >= 0.98 * Arrays.stream(changes).sum();
    }
}
