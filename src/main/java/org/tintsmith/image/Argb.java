package org.tintsmith.image;

/** Arithmetic on pixels packed as {@code 0xAARRGGBB}, with straight alpha. */
public final class Argb {
    public static final int ALPHA_MASK = 0xff000000;
    public static final int RGB_MASK = 0x00ffffff;

    private Argb() {}

    /** Each channel must be from 0 to 255. */
    public static int pack(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    public static int alpha(int pixel) {
        return pixel >>> 24;
    }

    public static int red(int pixel) {
        return (pixel >> 16) & 0xff;
    }

    public static int green(int pixel) {
        return (pixel >> 8) & 0xff;
    }

    public static int blue(int pixel) {
        return pixel & 0xff;
    }

    public static int luma(int pixel) {
        return (54 * red(pixel) + 183 * green(pixel) + 19 * blue(pixel) + 128) >> 8;
    }

    /** The value {@code amount} 255ths of the way from one channel value to another, rounded once. */
    public static int mix(int from, int to, int amount) {
        return (from * (255 - amount) + to * amount + 127) / 255;
    }

    /** The product of two channel values, with 255 as one, rounded once. */
    public static int multiply(int first, int second) {
        return (first * second + 127) / 255;
    }

    /** The opaque pixel that shows when {@code pixel} is laid over an opaque background. */
    public static int over(int pixel, int background) {
        int alpha = alpha(pixel);
        return pack(
                255,
                mix(red(background), red(pixel), alpha),
                mix(green(background), green(pixel), alpha),
                mix(blue(background), blue(pixel), alpha));
    }
}
