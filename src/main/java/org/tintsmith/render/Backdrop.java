package org.tintsmith.render;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;

/** What lies behind sprites: a checker of two colours, or one colour if they are equal. */
public record Backdrop(Rgb even, Rgb odd) {
    public static Backdrop of(Rgb color) {
        return new Backdrop(color, color);
    }

    /** Paints the part of {@code area} that is on the frame, in squares that start at the area's corner. */
    public void paint(PixelBuffer frame, Rect area, int square) {
        Rect visible = area.intersection(frame.bounds());
        for (int y = visible.y(); y < visible.bottom(); y++) {
            boolean startsSquares = y == visible.y() || (y - area.y()) % square == 0;
            if (startsSquares) {
                int band = (y - area.y()) / square;
                for (int x = visible.x(); x < visible.right(); x++) {
                    Rgb color = (((x - area.x()) / square + band) & 1) == 0 ? even : odd;
                    frame.set(x, y, Argb.ALPHA_MASK | color.packed());
                }
            } else {
                frame.paste(frame.region(new Rect(visible.x(), y - 1, visible.width(), 1)), visible.x(), y);
            }
        }
    }
}
