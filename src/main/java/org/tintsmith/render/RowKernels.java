package org.tintsmith.render;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;

/**
 * The hot loops. Each is small, free of branches, and uses one index for all its arrays, which is what HotSpot needs
 * to vectorise it. With {@code t = n + 128}, both {@code t * 257 >> 16} and {@code (t + (t >> 8)) >> 8} equal
 * {@code (n + 127) / 255} up to 255 * 255. An index that is masked by its table's own length needs no range check.
 */
final class RowKernels {
    private RowKernels() {}

    static void multiply(int[] from, int[] to, int count, Rgb color) {
        int red = color.red() * 257;
        int green = color.green() * 257;
        int blue = color.blue() * 257;
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            to[i] = (pixel & 0xff000000)
                    | ((((pixel >>> 16) & 0xff) * red + 0x8080) & 0xff0000)
                    | (((((pixel >>> 8) & 0xff) * green + 0x8080) >>> 8) & 0xff00)
                    | (((pixel & 0xff) * blue + 0x8080) >>> 16);
        }
    }

    /** Lays {@code top} over the opaque {@code bottom}, in place. As one loop, it is too large to be vectorised reliably. */
    static void over(int[] top, int[] bottom, int count) {
        for (int i = 0; i < count; i++) {
            int alpha = top[i] >>> 24;
            int green = (top[i] & 0xff00) * alpha + (bottom[i] & 0xff00) * (alpha ^ 0xff) + 0x8000;
            bottom[i] = (bottom[i] & 0xff00ff) | (((green * 257) >>> 16) & 0xff00);
        }
        // Red and blue share one int, sixteen bits each, so they are worked out together.
        for (int i = 0; i < count; i++) {
            int alpha = top[i] >>> 24;
            int both = (top[i] & 0xff00ff) * alpha + (bottom[i] & 0xff00ff) * (alpha ^ 0xff) + 0x800080;
            bottom[i] = 0xff000000 | (bottom[i] & 0xff00) | (((both + ((both >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff);
        }
    }

    /** A fast equivalent of {@link Argb#over}, for shapes too narrow to be drawn by rows. */
    static int over(int top, int bottom) {
        int alpha = top >>> 24;
        int green = (top & 0xff00) * alpha + (bottom & 0xff00) * (alpha ^ 0xff) + 0x8000;
        int both = (top & 0xff00ff) * alpha + (bottom & 0xff00ff) * (alpha ^ 0xff) + 0x800080;
        return 0xff000000 | (((green * 257) >>> 16) & 0xff00) | (((both + ((both >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff);
    }

    /** {@code byLevel[v]} is the result for the grey v, and so holds each channel's result for that level. */
    static void lookUpChannels(int[] from, int[] to, int count, int[] byLevel) {
        int last = byLevel.length - 1;
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            to[i] = (pixel & 0xff000000)
                    | (byLevel[(pixel >> 16) & last] & 0xff0000)
                    | (byLevel[(pixel >> 8) & last] & 0xff00)
                    | (byLevel[pixel & last] & 0xff);
        }
    }

    static void lookUpLuma(int[] from, int[] to, int count, int[] byLuma) {
        for (int i = 0; i < count; i++) {
            to[i] = (from[i] & 0xff000000) | Argb.luma(from[i]);
        }
        for (int i = 0; i < count; i++) {
            to[i] = (to[i] & 0xff000000) | byLuma[to[i] & (byLuma.length - 1)];
        }
    }

    /** Picks a pixel for each of {@code count} columns, from {@code start} on. The first of them is {@code from[0]}. */
    static void scale(int[] from, int[] columns, int start, int[] to, int count) {
        int first = columns[start];
        for (int i = 0; i < count; i++) {
            to[i] = from[columns[start + i] - first];
        }
    }
}
