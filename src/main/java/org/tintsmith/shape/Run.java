package org.tintsmith.shape;

import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;

/** A straight run of sides from texel (x, y): downward if they face left or right, and otherwise to the right. */
public record Run(int x, int y, Facing facing, int length) {
    /** The texels whose sides these are. */
    public Rect texels() {
        return facing.dx() != 0 ? new Rect(x, y, 1, length) : new Rect(x, y, length, 1);
    }

    /** The top or left end of the run, on the outline. */
    public Point start() {
        return new Point(x + Math.max(0, facing.dx()), y + Math.max(0, facing.dy()));
    }

    /** The bottom or right end of the run, on the outline. */
    public Point end() {
        return facing.dx() != 0 ? start().plus(0, length) : start().plus(length, 0);
    }
}
