package org.tintsmith.tint;

import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;

/**
 * The three stages of {@link Tint.Hsl}, in integers, on packed colours. A colour's chroma is its largest channel less its
 * smallest, and the wheel is six times that long.
 */
final class ColorWheel {
    private ColorWheel() {}

    static int turn(int rgb, int degrees) {
        int low = low(rgb);
        int chroma = high(rgb) - low;
        if (chroma == 0) {
            return rgb;
        }
        int place = place(rgb, chroma) + (Math.floorMod(degrees, 360) * chroma + 30) / 60;
        return Argb.pack(
                0,
                low + rise(place, chroma),
                low + rise(place + 4 * chroma, chroma),
                low + rise(place + 2 * chroma, chroma));
    }

    static int saturate(int rgb, int percent) {
        int sum = high(rgb) + low(rgb);
        int chroma = high(rgb) - low(rgb);
        if (chroma == 0 || percent == 0) {
            return rgb;
        }
        int scaled = Math.min((chroma * (100 + percent) + 50) / 100, 255 - Math.abs(sum - 255));
        return eachChannel(rgb, level -> ((sum + 1) * chroma + (2 * level - sum) * scaled) / (2 * chroma));
    }

    static int lighten(int rgb, int percent) {
        if (percent == 0) {
            return rgb & Argb.RGB_MASK;
        }
        return eachChannel(rgb, level -> (level * (100 - Math.abs(percent)) + 255 * Math.max(percent, 0) + 50) / 100);
    }

    /** Where the colour is on the wheel, give or take a whole turn. */
    private static int place(int rgb, int chroma) {
        int red = Argb.red(rgb);
        int green = Argb.green(rgb);
        int blue = Argb.blue(rgb);
        if (red == high(rgb)) {
            return green - blue;
        }
        return green == high(rgb) ? blue - red + 2 * chroma : red - green + 4 * chroma;
    }

    /** How far red is above the smallest channel, at a place on the wheel. */
    private static int rise(int place, int chroma) {
        return Math.max(0, Math.min(chroma, Math.abs(Math.floorMod(place, 6 * chroma) - 3 * chroma) - chroma));
    }

    private static int high(int rgb) {
        return Math.max(Argb.red(rgb), Math.max(Argb.green(rgb), Argb.blue(rgb)));
    }

    private static int low(int rgb) {
        return Math.min(Argb.red(rgb), Math.min(Argb.green(rgb), Argb.blue(rgb)));
    }

    private static int eachChannel(int rgb, IntUnaryOperator change) {
        return Argb.pack(
                0,
                change.applyAsInt(Argb.red(rgb)),
                change.applyAsInt(Argb.green(rgb)),
                change.applyAsInt(Argb.blue(rgb)));
    }
}
