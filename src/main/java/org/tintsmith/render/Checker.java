package org.tintsmith.render;

import java.util.Arrays;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** A backdrop on an area of a frame, in squares that start at the area's corner. */
public record Checker(Backdrop backdrop, Rect area, int square) {
    /** Paints as much of it as is on the frame. */
    public void paint(PixelBuffer frame) {
        paintPart(frame, area);
    }

    /** Paints all but {@code hole}, which lies inside the area. */
    void paintAround(PixelBuffer frame, Rect hole) {
        paintPart(frame, new Rect(area.x(), area.y(), area.width(), hole.y() - area.y()));
        paintPart(frame, new Rect(area.x(), hole.y(), hole.x() - area.x(), hole.height()));
        paintPart(frame, new Rect(hole.right(), hole.y(), area.right() - hole.right(), hole.height()));
        paintPart(frame, new Rect(area.x(), hole.bottom(), area.width(), area.bottom() - hole.bottom()));
    }

    /** Whether this row of pixels is the first of a row of squares. */
    boolean startsSquares(int y) {
        return (y - area.y()) % square == 0;
    }

    /** The number of the row of squares that holds this row of pixels. */
    int lineAt(int y) {
        return (y - area.y()) / square;
    }

    /** Puts {@code count} pixels of that row of squares, from x rightward, at the start of {@code row}. */
    void readRow(int x, int line, int[] row, int count) {
        int start = 0;
        for (int column = (x - area.x()) / square; start < count; column++) {
            int end = Math.min(count, area.x() + (column + 1) * square - x);
            Arrays.fill(
                    row,
                    start,
                    end,
                    Argb.ALPHA_MASK | ((column + line) % 2 == 0 ? backdrop.even() : backdrop.odd()).packed());
            start = end;
        }
    }

    private void paintPart(PixelBuffer frame, Rect part) {
        Rect visible = part.intersection(frame.bounds());
        int[] row = new int[visible.width()];
        for (int y = visible.y(); y < visible.bottom(); y++) {
            if (y == visible.y() || startsSquares(y)) {
                readRow(visible.x(), lineAt(y), row, row.length);
            }
            frame.writeRow(visible.x(), y, row, row.length);
        }
    }
}
