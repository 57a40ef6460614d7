package org.tintsmith.sheet;

import org.tintsmith.image.Rect;

/** The fixed borders of a nine-slice picture, measured from each edge of the untrimmed sprite. */
public record Borders(int left, int top, int right, int bottom) {
    /** The borders around a middle at (x, y), in a frame's untrimmed sprite. */
    public static Borders around(int x, int y, int width, int height, Frame frame) {
        return new Borders(x, y, frame.width() - x - width, frame.height() - y - height);
    }

    boolean fit(int width, int height) {
        return left >= 0
                && top >= 0
                && right >= 0
                && bottom >= 0
                && (long) left + right <= width
                && (long) top + bottom <= height;
    }

    /** The part that stretches. */
    public Rect middle(Frame frame) {
        return new Rect(left, top, frame.width() - left - right, frame.height() - top - bottom);
    }
}
