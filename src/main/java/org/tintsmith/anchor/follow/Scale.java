package org.tintsmith.anchor.follow;

import java.util.Collection;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/**
 * The sizes of the search, which go by the size of the art.
 *
 * @param step the texels on a side of a cell. Large art is searched in large cells, so its time does not grow
 * @param size the art's longer side, in cells
 */
record Scale(int step, int size) {
    private static final int MOST_CELLS = 64;
    private static final double RADIUS = 0.2, REACH = 0.33;

    static Scale of(Collection<Sprite> sprites) {
        int[] sides = sprites.stream()
                .map(Sprite::drawn)
                .mapToInt(drawn -> Math.max(drawn.width(), drawn.height()))
                .sorted()
                .toArray();
        int side = Math.max(1, sides[sides.length / 2]);
        int step = (side + MOST_CELLS - 1) / MOST_CELLS;
        return new Scale(step, side / step);
    }

    /** Of a patch, in cells. */
    int radius() {
        return Math.max(3, (int) Math.round(size * RADIUS));
    }

    /** How many cells a point may move against the body, from one frame to another. */
    int reach() {
        return Math.max(5, (int) (size * REACH));
    }

    /** The side of the square that a search reads. */
    int window() {
        return 2 * (reach() + radius()) + 1;
    }

    Texel cellOf(Point point) {
        return new Point(point.x() / step, point.y() / step).texel();
    }
}
