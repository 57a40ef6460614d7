package org.tintsmith.sheet;

import java.util.Arrays;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** How a packer turned or mirrored a sprite to store it. */
public enum Turn {
    NONE(false, false, false),
    CLOCKWISE(true, true, false),
    HALF(false, true, true),
    COUNTER_CLOCKWISE(true, false, true),
    MIRRORED_ACROSS(false, true, false),
    MIRRORED_DOWN(false, false, true),
    TRANSPOSED(true, false, false),
    TRANSPOSED_AND_HALF(true, true, true);

    private final boolean swapsSides;

    /** Whether the sprite runs from right to left on the page, and from bottom to top. */
    private final boolean reversesX;

    private final boolean reversesY;

    Turn(boolean swapsSides, boolean reversesX, boolean reversesY) {
        this.swapsSides = swapsSides;
        this.reversesX = reversesX;
        this.reversesY = reversesY;
    }

    public boolean swapsSides() {
        return swapsSides;
    }

    /** The turn that shows the same stored pixels with the upright sprite's left and right, or top and bottom, exchanged. */
    Turn mirrored(boolean across, boolean down) {
        return Arrays.stream(values())
                .filter(turn -> turn.swapsSides == swapsSides
                        && turn.reversesX == (reversesX ^ (swapsSides ? down : across))
                        && turn.reversesY == (reversesY ^ (swapsSides ? across : down)))
                .findFirst()
                .orElseThrow();
    }

    /** Where the upright texel (x, y) lies in a stored rectangle. */
    Texel storedAt(Rect stored, int x, int y) {
        int across = swapsSides ? y : x;
        int down = swapsSides ? x : y;
        return new Texel(
                reversesX ? stored.right() - 1 - across : stored.x() + across,
                reversesY ? stored.bottom() - 1 - down : stored.y() + down);
    }

    /** Where a position in the upright pixels lies in their stored rectangle. */
    public Point storedAt(Rect stored, Point upright) {
        double across = swapsSides ? upright.y() : upright.x();
        double down = swapsSides ? upright.x() : upright.y();
        return new Point(
                reversesX ? stored.right() - across : stored.x() + across,
                reversesY ? stored.bottom() - down : stored.y() + down);
    }

    /** The inverse of {@link #storedAt(Rect, Point)}. */
    public Point uprightAt(Rect stored, Point at) {
        double across = reversesX ? stored.right() - at.x() : at.x() - stored.x();
        double down = reversesY ? stored.bottom() - at.y() : at.y() - stored.y();
        return swapsSides ? new Point(down, across) : new Point(across, down);
    }

    /** Where a part of a stored rectangle starts, once both are upright. */
    Texel uprightCorner(Rect stored, Rect part) {
        int across = reversesX ? stored.right() - part.right() : part.x() - stored.x();
        int down = reversesY ? stored.bottom() - part.bottom() : part.y() - stored.y();
        return swapsSides ? new Texel(down, across) : new Texel(across, down);
    }

    /** The rectangle on the page of a sprite whose upright size is known. */
    public Rect stored(int x, int y, int uprightWidth, int uprightHeight) {
        return swapsSides() ? new Rect(x, y, uprightHeight, uprightWidth) : new Rect(x, y, uprightWidth, uprightHeight);
    }

    /** The stored pixels turned back. Without a turn, they are not copied. */
    PixelBuffer upright(PixelBuffer stored) {
        if (this == NONE) {
            return stored;
        }
        Rect bounds = stored.bounds();
        PixelBuffer upright = swapsSides()
                ? new PixelBuffer(stored.height(), stored.width())
                : new PixelBuffer(stored.width(), stored.height());
        for (int y = 0; y < upright.height(); y++) {
            for (int x = 0; x < upright.width(); x++) {
                Texel place = storedAt(bounds, x, y);
                upright.set(x, y, stored.get(place.x(), place.y()));
            }
        }
        return upright;
    }
}
