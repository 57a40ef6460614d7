package org.tintsmith.sheet;

import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Layers;

/**
 * One image of a sheet. Its pixels have straight alpha and are never changed.
 *
 * @param name the image's name without its extension; in a folder, with its sub-folders
 * @param premultiplied whether the file stores it premultiplied
 */
public record Page(String name, PixelBuffer pixels, boolean premultiplied, Layers layers) {
    public Page(String name, PixelBuffer pixels, boolean premultiplied) {
        this(name, pixels, premultiplied, Layers.NONE);
    }
    /** This page with every pixel of the key colour made (0, 0, 0, 0). */
    Page keyed(Rgb key) {
        int rgb = key.packed();
        return new Page(name, pixels.map(pixel -> (pixel & Argb.RGB_MASK) == rgb ? 0 : pixel), premultiplied, layers);
    }

    public static int straighten(int pixel) {
        int alpha = Argb.alpha(pixel);
        IntUnaryOperator straight = value -> alpha == 0 ? value : Math.min(255, (value * 255 + alpha / 2) / alpha);
        return Argb.pack(
                alpha,
                straight.applyAsInt(Argb.red(pixel)),
                straight.applyAsInt(Argb.green(pixel)),
                straight.applyAsInt(Argb.blue(pixel)));
    }

    public static int premultiply(int pixel) {
        return (pixel & Argb.ALPHA_MASK) | (Argb.over(pixel, 0) & Argb.RGB_MASK);
    }

    /** Whether no channel of the pixel is further than {@code tolerance} from the colour's. */
    public static boolean isNear(int pixel, Rgb color, int tolerance) {
        return Math.abs(Argb.red(pixel) - color.red()) <= tolerance
                && Math.abs(Argb.green(pixel) - color.green()) <= tolerance
                && Math.abs(Argb.blue(pixel) - color.blue()) <= tolerance;
    }
}
