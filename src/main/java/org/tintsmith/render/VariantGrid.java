package org.tintsmith.render;

import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sprite;

/** A table of tinted sprites, laid out in texels. The window and the contact sheet both draw it. */
public final class VariantGrid {
    /** What the cells hold. */
    public interface Cells {
        Sprite sprite(int column, int row);

        Tinted tinted(int column, int row);
    }

    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;
    private final int gap;

    /** Each cell has room for any of {@code sprites}. */
    public VariantGrid(List<Sprite> sprites, int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        cellWidth = sprites.stream().mapToInt(Sprite::width).max().orElse(1);
        cellHeight = sprites.stream().mapToInt(Sprite::height).max().orElse(1);
        gap = Math.max(1, Math.max(cellWidth, cellHeight) / 8);
    }

    public Rect bounds() {
        return new Rect(
                0, 0, Math.max(1, columns * (cellWidth + gap) - gap), Math.max(1, rows * (cellHeight + gap) - gap));
    }

    public Rect cell(int column, int row) {
        return new Rect(column * (cellWidth + gap), row * (cellHeight + gap), cellWidth, cellHeight);
    }

    /** The columns and rows that these texels touch, as a rectangle of indices. */
    public Rect cellsIn(Rect texels) {
        Rect inside = texels.intersection(bounds());
        if (inside.isEmpty()) {
            return Rect.EMPTY;
        }
        int firstColumn = inside.x() / (cellWidth + gap);
        int firstRow = inside.y() / (cellHeight + gap);
        int lastColumn = (inside.right() - 1) / (cellWidth + gap);
        int lastRow = (inside.bottom() - 1) / (cellHeight + gap);
        return new Rect(firstColumn, firstRow, lastColumn - firstColumn + 1, lastRow - firstRow + 1)
                .intersection(new Rect(0, 0, columns, rows));
    }

    /**
     * The view of a sprite in its cell. It is centred and as large as fits, so a small sprite stays legible among
     * large ones.
     */
    public Viewport viewOf(Sprite sprite, int column, int row, Viewport view) {
        return Viewport.fitting(sprite.bounds(), view.toPixels(cell(column, row)));
    }

    /** {@code square} is the checker's size in pixels. Only the cells in view are asked for. */
    public void draw(PixelBuffer frame, Viewport view, Cells cells, Backdrop backdrop, int square) {
        Rect visible = cellsIn(view.toTexels(frame.bounds()));
        for (int row = visible.y(); row < visible.bottom(); row++) {
            for (int column = visible.x(); column < visible.right(); column++) {
                Sprite sprite = cells.sprite(column, row);
                Compositor.draw(
                        frame,
                        backdrop.on(view.toPixels(cell(column, row)), square),
                        sprite,
                        viewOf(sprite, column, row, view),
                        cells.tinted(column, row));
            }
        }
    }
}
