package org.tintsmith.render.turn;

import java.util.function.IntBinaryOperator;
import org.tintsmith.image.Rect;

/**
 * A picture whose cells name texels of another, so that it can be worked out once and shown in any preset.
 *
 * <p>A cell holds its texel's number, counted row by row, or {@link #CLEAR}.
 */
public final class TexelMap {
    public static final int CLEAR = -1;

    private final Rect area;
    private final int[] cells;

    private TexelMap(Rect area) {
        this.area = area;
        cells = new int[Math.toIntExact(area.area())];
    }

    /** {@code cell} gives each cell from its x and y. */
    static TexelMap of(Rect area, IntBinaryOperator cell) {
        TexelMap map = new TexelMap(area);
        for (int y = area.y(), i = 0; y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                map.cells[i++] = cell.applyAsInt(x, y);
            }
        }
        return map;
    }

    public Rect area() {
        return area;
    }

    /** It is clear outside its area. */
    public int get(int x, int y) {
        return area.contains(x, y) ? cells[(y - area.y()) * area.width() + x - area.x()] : CLEAR;
    }

    boolean has(int x, int y) {
        return get(x, y) != CLEAR;
    }

    /** Sets a cell of the area, unless it has a texel already. */
    void offer(int x, int y, int texel) {
        if (!has(x, y)) {
            cells[(y - area.y()) * area.width() + x - area.x()] = texel;
        }
    }
}
