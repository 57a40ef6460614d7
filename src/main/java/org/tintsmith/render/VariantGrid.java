package org.tintsmith.render;

import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/** Sprites as rows and presets as columns, laid out in texels. The window and the contact sheet both draw it. */
public final class VariantGrid {
    private final List<Sprite> sprites;
    private final int columns;
    private final int cellWidth;
    private final int cellHeight;
    private final int gap;

    public VariantGrid(List<Sprite> sprites, int columns) {
        this.sprites = sprites;
        this.columns = columns;
        cellWidth = sprites.stream().mapToInt(Sprite::width).max().orElse(1);
        cellHeight = sprites.stream().mapToInt(Sprite::height).max().orElse(1);
        gap = Math.max(1, Math.max(cellWidth, cellHeight) / 8);
    }

    public Rect bounds() {
        return new Rect(
                0,
                0,
                Math.max(1, columns * (cellWidth + gap) - gap),
                Math.max(1, sprites.size() * (cellHeight + gap) - gap));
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
                .intersection(new Rect(0, 0, columns, sprites.size()));
    }

    /** The top left of a row's sprite, which is centred in its cell. */
    public Texel origin(int column, int row) {
        Rect cell = cell(column, row);
        Sprite sprite = sprites.get(row);
        return new Texel(cell.x() + (cellWidth - sprite.width()) / 2, cell.y() + (cellHeight - sprite.height()) / 2);
    }

    /** {@code recolors} has one entry for each column, and {@code square} is the checker's size in pixels. */
    public void draw(PixelBuffer frame, Viewport view, List<Recolor> recolors, Backdrop backdrop, int square) {
        Rect cells = cellsIn(view.toTexels(frame.bounds()));
        for (int row = cells.y(); row < cells.bottom(); row++) {
            for (int column = cells.x(); column < cells.right(); column++) {
                Texel origin = origin(column, row);
                backdrop.paint(frame, view.toPixels(cell(column, row)), square);
                Compositor.draw(frame, sprites.get(row), view.at(origin.x(), origin.y()), recolors.get(column));
            }
        }
    }
}
