package org.tintsmith.detect.follow;

import java.util.BitSet;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sprite;

/** The set of 3x3 colour patterns that occur anywhere in a frame. A mirror image has a different set. */
final class ColorPatterns {
    /** A pattern is identified by a hash below this number. */
    static final int COUNT = 1 << 14;

    /** Only the high bits of each channel count, so that soft shading still repeats. */
    private static final int COARSE_COLOR = 0xe0e0e0e0;

    private static final int GOLDEN_RATIO = 0x9e3779b1;

    private ColorPatterns() {}

    /**
     * Returns the hashes of a sprite's patterns, whose texels lie {@code step} apart. A pattern is read at every
     * texel, so moving the art by part of a step changes nothing.
     */
    static BitSet of(Sprite sprite, int step) {
        Rect drawn = sprite.drawn();
        int width = drawn.width() + 2 * step;
        int[] colors = new CellImage(sprite, 1, drawn)
                .cut(new Rect(drawn.x() - step, drawn.y() - step, width, drawn.height() + 2 * step));
        BitSet patterns = new BitSet(COUNT);
        for (int at = 0; at < colors.length; at++) {
            if (colors[at] != 0) {
                int hash = row(colors, at - step * width, step, 0);
                hash = row(colors, at, step, hash);
                hash = row(colors, at + step * width, step, hash);
                patterns.set(hash >>> Integer.numberOfLeadingZeros(COUNT - 1));
            }
        }
        return patterns;
    }

    private static int row(int[] colors, int at, int step, int hash) {
        return mixed(mixed(mixed(hash, colors[at - step]), colors[at]), colors[at + step]);
    }

    private static int mixed(int hash, int color) {
        return (Integer.rotateLeft(hash, 13) + (color & COARSE_COLOR)) * GOLDEN_RATIO;
    }
}
