package org.tintsmith.sheet;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** How a packer turned a sprite to store it. */
public enum Turn {
    NONE,
    CLOCKWISE,
    HALF,
    COUNTER_CLOCKWISE;

    public boolean swapsSides() {
        return this == CLOCKWISE || this == COUNTER_CLOCKWISE;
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
        int lastX = stored.width() - 1;
        int lastY = stored.height() - 1;
        PixelBuffer upright = swapsSides()
                ? new PixelBuffer(stored.height(), stored.width())
                : new PixelBuffer(stored.width(), stored.height());
        for (int y = 0; y <= lastY; y++) {
            for (int x = 0; x <= lastX; x++) {
                switch (this) {
                    case CLOCKWISE -> upright.set(y, lastX - x, stored.get(x, y));
                    case COUNTER_CLOCKWISE -> upright.set(lastY - y, x, stored.get(x, y));
                    default -> upright.set(lastX - x, lastY - y, stored.get(x, y));
                }
            }
        }
        return upright;
    }
}
