package org.tintsmith.render.turn;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Rect;

/** Doubles pixel art, and cuts the corners of its stairs so that they become slopes. It makes no new colour. */
final class Scale2x {
    /** Colours that differ by no more than this, summed over their channels, belong to one stroke. */
    private static final int ALIKE = 48;

    private final int[] colors;

    /** {@code colors} are those of the texels that the maps name. */
    Scale2x(int[] colors) {
        this.colors = colors;
    }

    TexelMap doubled(TexelMap map) {
        Rect area = map.area();
        return TexelMap.of(
                new Rect(2 * area.x(), 2 * area.y(), 2 * area.width(), 2 * area.height()),
                (x, y) -> corner(map, x / 2, y / 2, x % 2 * 2 - 1, y % 2 * 2 - 1));
    }

    /** A corner goes to the two neighbours that meet at it, if they form a slope. At the edge, colours do not matter. */
    private int corner(TexelMap map, int x, int y, int dx, int dy) {
        int own = map.get(x, y);
        int beside = map.get(x + dx, y);
        int above = map.get(x, y + dy);
        boolean isEdge = own == TexelMap.CLEAR || beside == TexelMap.CLEAR;
        int tolerance = isEdge ? Integer.MAX_VALUE : ALIKE;
        boolean slopes = alike(beside, above, tolerance)
                && !alike(beside, map.get(x, y - dy), tolerance)
                && !alike(above, map.get(x - dx, y), tolerance);
        return slopes ? beside : own;
    }

    private boolean alike(int one, int other, int tolerance) {
        return one == other || (one != TexelMap.CLEAR && other != TexelMap.CLEAR && distance(one, other) <= tolerance);
    }

    /** How unlike two cells are, from 0 to 255. */
    int contrast(int one, int other) {
        return one == other
                ? 0
                : one == TexelMap.CLEAR || other == TexelMap.CLEAR ? 255 : Math.min(255, distance(one, other));
    }

    private int distance(int one, int other) {
        int first = colors[one];
        int second = colors[other];
        return Math.abs(Argb.alpha(first) - Argb.alpha(second))
                + Math.abs(Argb.red(first) - Argb.red(second))
                + Math.abs(Argb.green(first) - Argb.green(second))
                + Math.abs(Argb.blue(first) - Argb.blue(second));
    }
}
