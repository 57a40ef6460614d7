package org.tintsmith.export.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Frame;

/** A variant as a game gets it: its untrimmed pixels, with its pivot and points in texels. */
public record Look(PixelBuffer pixels, @Nullable Point pivot, List<Point> points) {
    static Look of(PixelBuffer pixels) {
        return new Look(pixels, null, List.of());
    }

    /** A sprite that is cut from a picture which is laid out like its page. What lies outside the picture is clear. */
    static Look of(Frame frame, PixelBuffer page) {
        PixelBuffer pixels = new PixelBuffer(frame.width(), frame.height());
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                Texel place = frame.storedAt(new Texel(x, y));
                pixels.set(x, y, place == null ? 0 : visible(page, place.x(), place.y()));
            }
        }
        return of(pixels);
    }

    boolean isEmpty() {
        return pixels.boundsOfAlpha(1).isEmpty();
    }

    /** The smallest rectangle around the texels that look different in the two. */
    Rect difference(Look other) {
        Rect both = pixels.bounds().union(other.pixels.bounds());
        Rect found = Rect.EMPTY;
        for (int y = 0; y < both.height(); y++) {
            for (int x = 0; x < both.width(); x++) {
                if (visible(pixels, x, y) != visible(other.pixels, x, y) && !found.contains(x, y)) {
                    found = found.union(new Rect(x, y, 1, 1));
                }
            }
        }
        return found;
    }

    /** Words for what differs in the pixels. */
    List<String> changesTo(Look other) {
        if (!pixels.bounds().equals(other.pixels.bounds())) {
            return List.of("size");
        }
        return difference(other).isEmpty() ? List.of() : List.of("pixels");
    }

    /** A pixel, or 0 for one that is clear or outside the picture. */
    static int visible(PixelBuffer picture, int x, int y) {
        int pixel = x >= 0 && y >= 0 && x < picture.width() && y < picture.height() ? picture.get(x, y) : 0;
        return Argb.alpha(pixel) == 0 ? 0 : pixel;
    }
}
