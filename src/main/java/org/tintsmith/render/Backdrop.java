package org.tintsmith.render;

import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;

/** What lies behind sprites: a checker of two colours, or one colour if they are equal. */
public record Backdrop(Rgb even, Rgb odd) {
    public static Backdrop of(Rgb color) {
        return new Backdrop(color, color);
    }

    /** This backdrop on an area of a frame, in squares of this many pixels. */
    public Checker on(Rect area, int square) {
        return new Checker(this, area, square);
    }
}
