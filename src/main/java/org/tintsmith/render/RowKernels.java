package org.tintsmith.render;

import org.tintsmith.image.Argb;

/**
 * The hot loops. Each is small, free of branches, and uses one index for all its arrays, which is what HotSpot needs
 * to vectorise it. With {@code t = n + 128}, {@code (t + (t >> 8)) >> 8} equals {@code (n + 127) / 255} up to 255 * 255.
 */
final class RowKernels {
    private RowKernels() {}

    static void multiply(int[] from, int[] to, int count, int red, int green, int blue) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            int rb = (pixel & 0xff0000) * red + (pixel & 0xff) * blue + 0x800080;
            int g = (pixel & 0xff00) * green + 0x8000;
            to[i] = (pixel & 0xff000000) | divideRedBlue(rb) | divideGreen(g);
        }
    }

    /** Lays {@code top} over the opaque {@code bottom}, in place. */
    static void over(int[] top, int[] bottom, int count) {
        for (int i = 0; i < count; i++) {
            int pixel = top[i];
            int under = bottom[i];
            int alpha = pixel >>> 24;
            int rest = 255 - alpha;
            int rb = (pixel & 0xff00ff) * alpha + (under & 0xff00ff) * rest + 0x800080;
            int g = (pixel & 0xff00) * alpha + (under & 0xff00) * rest + 0x8000;
            bottom[i] = 0xff000000 | divideRedBlue(rb) | divideGreen(g);
        }
    }

    /** {@code byLevel[v]} is the result for the grey v, and so holds each channel's result for that level. */
    static void lookUpChannels(int[] from, int[] to, int count, int[] byLevel) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            to[i] = (pixel & 0xff000000)
                    | (byLevel[(pixel >> 16) & 0xff] & 0xff0000)
                    | (byLevel[(pixel >> 8) & 0xff] & 0xff00)
                    | (byLevel[pixel & 0xff] & 0xff);
        }
    }

    static void lookUpLuma(int[] from, int[] to, int count, int[] byLuma) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            to[i] = (pixel & 0xff000000) | byLuma[Argb.luma(pixel) & 0xff];
        }
    }

    /** Picks {@code from[columns[i]]} for each i. */
    static void gather(int[] from, int[] columns, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            to[i] = from[columns[i]];
        }
    }

    /** Red and blue share one int, sixteen bits each, so they are divided together. */
    private static int divideRedBlue(int sums) {
        return ((sums + ((sums >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff;
    }

    private static int divideGreen(int sum) {
        return ((sum + (sum >>> 8)) >>> 8) & 0xff00;
    }
}
