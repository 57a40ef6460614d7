package org.tintsmith.render;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** Draws translucent pictures over each other, with straight alpha, as figures are put together. */
public final class Layering {
    private Layering() {}

    public static int over(int top, int under) {
        int own = 255 * Argb.alpha(top);
        int through = Argb.alpha(under) * (255 - Argb.alpha(top));
        int total = own + through;
        if (total == 0) {
            return 0;
        }
        return Argb.pack(
                (total + 127) / 255,
                (own * Argb.red(top) + through * Argb.red(under) + total / 2) / total,
                (own * Argb.green(top) + through * Argb.green(under) + total / 2) / total,
                (own * Argb.blue(top) + through * Argb.blue(under) + total / 2) / total);
    }

    /** Draws {@code top} with its corner at (x, y). What overhangs is left out. */
    public static void draw(PixelBuffer frame, PixelBuffer top, int x, int y) {
        Rect area = top.bounds().moved(x, y).intersection(frame.bounds());
        for (int row = area.y(); row < area.bottom(); row++) {
            for (int column = area.x(); column < area.right(); column++) {
                int pixel = top.get(column - x, row - y);
                if (Argb.alpha(pixel) > 0) {
                    frame.set(column, row, over(pixel, frame.get(column, row)));
                }
            }
        }
    }
}
