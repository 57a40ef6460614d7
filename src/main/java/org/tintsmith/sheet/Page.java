package org.tintsmith.sheet;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Layers;

/**
 * One image of a sheet. Its pixels have straight alpha and are never changed.
 *
 * @param name the image's name without its extension; in a folder, with its sub-folders
 * @param premultiplied whether the file stores it premultiplied
 * @param scale the size at which an atlas says that its art was exported, where 1 is full size
 * @param indexing null unless the image has a palette
 */
public record Page(
        String name,
        PixelBuffer pixels,
        boolean premultiplied,
        Layers layers,
        double scale,
        @Nullable Indexing indexing) {
    public Page(String name, PixelBuffer pixels, boolean premultiplied) {
        this(name, pixels, premultiplied, Layers.NONE, 1, null);
    }

    public Page withScale(double newScale) {
        return new Page(name, pixels, premultiplied, layers, newScale, indexing);
    }

    /** This page with each colour changed, in its palette too. */
    public Page map(IntUnaryOperator change) {
        return new Page(
                name, pixels.map(change), premultiplied, layers, scale, indexing == null ? null : indexing.map(change));
    }
    /** This page with every pixel {@link #isNear near} the key colour made (0, 0, 0, 0). */
    Page keyed(Rgb key, int tolerance) {
        return map(pixel -> isNear(pixel, key, tolerance) ? 0 : pixel);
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
