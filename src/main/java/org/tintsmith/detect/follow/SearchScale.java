package org.tintsmith.detect.follow;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/**
 * The dimensions of the search, which are proportional to the size of the art.
 *
 * @param step the side of a cell, in texels. Large art has large cells, so it takes no longer to search
 * @param size the art's longer side, in cells
 */
record SearchScale(int step, int size) {
    private static final int MOST_CELLS = 64;
    // These are shares of the art's size.
    private static final double RADIUS = 0.25;
    private static final double LEAST_RADIUS = 0.12;
    private static final double REACH = 0.33;

    /**
     * Takes the size from the placed frames, since an atlas may hold unrelated art too. If they are all empty, it
     * takes it from the others.
     */
    static SearchScale of(Collection<Sprite> placed, Collection<Sprite> others) {
        int side = usualSide(placed).or(() -> usualSide(others)).orElse(1);
        int step = (side + MOST_CELLS - 1) / MOST_CELLS;
        return new SearchScale(step, side / step);
    }

    int leastRadius() {
        return Math.max(2, (int) Math.round(size * LEAST_RADIUS));
    }

    /** The radius of the widest patch, in cells. */
    int radius() {
        return Math.max(4, (int) Math.round(size * RADIUS));
    }

    /** How many cells a point may move relative to the body, from one frame to another. */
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

    private static Optional<Integer> usualSide(Collection<Sprite> sprites) {
        List<Integer> sides = sprites.stream()
                .map(Sprite::drawn)
                .filter(drawn -> !drawn.isEmpty())
                .map(drawn -> Math.max(drawn.width(), drawn.height()))
                .sorted()
                .toList();
        return sides.stream().skip(sides.size() / 2).findFirst();
    }
}
