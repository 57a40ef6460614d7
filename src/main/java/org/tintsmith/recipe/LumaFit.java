package org.tintsmith.recipe;

import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;

/** Where a ramp lies on one sprite: the lumas that take its positions 0, 128 and 255. */
public record LumaFit(int low, int middle, int high) {
    /** Every luma is its own position. */
    public static final LumaFit WHOLE = new LumaFit(0, 128, 255);

    /** At each end, one texel in this many is too few to set the span. */
    private static final int STRAY_ONE_IN = 32;

    /** Shades that are closer than this are nearly flat, and are not pulled apart to the ramp's ends. */
    private static final int MIN_SPAN = 32;

    private static final int FLAT_REACH = 48;

    /** The fit of art that has this many texels of each luma. With none, it is {@link #WHOLE}. */
    public static LumaFit of(long[] texelsByLuma) {
        return of(texelsByLuma, STRAY_ONE_IN);
    }

    /** At each end, one texel in {@code strayOneIn} is a stray. */
    static LumaFit of(long[] texelsByLuma, int strayOneIn) {
        long total = 0;
        for (long texels : texelsByLuma) {
            total += texels;
        }
        if (total == 0) {
            return WHOLE;
        }
        int low = end(texelsByLuma, total / strayOneIn, 0, 1);
        int high = end(texelsByLuma, total / strayOneIn, 255, -1);
        long count = 0;
        long sum = 0;
        for (int luma = low; luma <= high; luma++) {
            count += texelsByLuma[luma];
            sum += luma * texelsByLuma[luma];
        }
        // With the mean in the middle, a pale blade and a dark one come out in the same colour.
        int mean = (int) ((sum + count / 2) / count);
        boolean twoTones = count == texelsByLuma[low] + texelsByLuma[high];
        boolean endIsBody = 2 * Math.max(texelsByLuma[low], texelsByLuma[high]) > count;
        if (high - low < MIN_SPAN || twoTones || endIsBody) {
            // Flat art lacks a deep shadow or a glint, and a whole blade must not take the colour of one.
            int reach = Math.max(FLAT_REACH, Math.max(mean - low, high - mean));
            return new LumaFit(mean - reach, mean, mean + reach);
        }
        int margin = (high - low) / 4;
        return new LumaFit(low, Math.max(low + margin, Math.min(high - margin, mean)), high);
    }

    /**
     * The colour for a luma, where {@code ramp} gives the colour at each position. Both are {@code 0xRRGGBB}. A stray
     * goes past the ramp's end, so that a glint stays a glint.
     */
    public int colorAt(int luma, IntUnaryOperator ramp) {
        if (luma < low) {
            return toward(ramp.applyAsInt(0), 0, low - luma, 8 * low);
        } else if (luma > high) {
            return toward(ramp.applyAsInt(255), 255, luma - high, 255 - high);
        }
        return ramp.applyAsInt(
                luma < middle
                        ? rounded(128 * (luma - low), middle - low)
                        : 128 + rounded(127 * (luma - middle), high - middle));
    }

    /** The first luma, going one way, by which more than {@code strays} texels have been met. */
    private static int end(long[] texelsByLuma, long strays, int start, int step) {
        int luma = start;
        for (long met = texelsByLuma[luma]; met <= strays; met += texelsByLuma[luma]) {
            luma += step;
        }
        return luma;
    }

    private static int toward(int rgb, int grey, int part, int whole) {
        return Argb.pack(
                0,
                rounded(Argb.red(rgb) * (whole - part) + grey * part, whole),
                rounded(Argb.green(rgb) * (whole - part) + grey * part, whole),
                rounded(Argb.blue(rgb) * (whole - part) + grey * part, whole));
    }

    private static int rounded(int dividend, int divisor) {
        return (dividend + divisor / 2) / divisor;
    }
}
