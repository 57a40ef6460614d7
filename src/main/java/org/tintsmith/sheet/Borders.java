package org.tintsmith.sheet;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;

/**
 * The fixed borders of a nine-slice picture, measured from each edge of the untrimmed sprite. Opposite ones may overlap, as
 * libGDX allows.
 */
public record Borders(
        int left, int top, int right, int bottom, @Nullable Padding padding) {
    /** How far a widget's content keeps from each edge. A side of -1 follows its border. */
    public record Padding(int left, int top, int right, int bottom) {}

    public Borders(int left, int top, int right, int bottom) {
        this(left, top, right, bottom, null);
    }

    /** The borders around a middle at (x, y), in a frame's untrimmed sprite. */
    public static Borders around(int x, int y, int width, int height, Frame frame) {
        return new Borders(x, y, frame.width() - x - width, frame.height() - y - height);
    }

    boolean fit(int width, int height) {
        return left >= 0
                && top >= 0
                && right >= 0
                && bottom >= 0
                && Math.max(left, right) <= width
                && Math.max(top, bottom) <= height;
    }

    /** The part that stretches. */
    public Rect middle(Frame frame) {
        return new Rect(
                left, top, Math.max(0, frame.width() - left - right), Math.max(0, frame.height() - top - bottom));
    }
}
