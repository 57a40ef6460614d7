package org.tintsmith.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/**
 * A table of tinted sprites, laid out in texels. The window and the contact sheet both draw it. A narrow table can be
 * folded, so that several of its rows stand side by side on each line.
 */
public final class VariantGrid {
    /** What the cells hold. */
    public interface Cells {
        Sprite sprite(int column, int row);

        Tinted tinted(int column, int row);
    }

    private final int columns;
    private final int rows;
    private final Rect size;
    private final int gap;
    private final int abreast;
    private final int gutter;
    private final int aisle;

    /** Each cell has room for any of {@code sprites}. */
    public VariantGrid(List<Sprite> sprites, int columns, int rows) {
        this(columns, rows, sprites.stream().map(Sprite::bounds).reduce(new Rect(0, 0, 1, 1), Rect::union), 1, 0, 0);
    }

    /** {@code gutter} lies between two lines, and {@code aisle} between two rows of one line. */
    private VariantGrid(int columns, int rows, Rect size, int abreast, int gutter, int aisle) {
        this.aisle = aisle;
        this.columns = columns;
        this.rows = rows;
        this.size = size;
        this.abreast = abreast;
        gap = Math.max(1, Math.max(size.width(), size.height()) / 8);
        this.gutter = Math.max(gap, gutter);
    }

    /** A grid whose cells suit most of the sprites. One of more than twice the usual size is shrunk into its cell. */
    public static VariantGrid ofUsualSize(List<Sprite> sprites, int columns, int rows) {
        ToIntFunction<Sprite> side = sprite -> Math.max(sprite.width(), sprite.height());
        int median = sprites.stream()
                .mapToInt(side)
                .sorted()
                .skip(Math.max(0, sprites.size() - 1) / 2)
                .findFirst()
                .orElse(1);
        return new VariantGrid(
                sprites.stream()
                        .filter(sprite -> side.applyAsInt(sprite) <= 2 * median)
                        .toList(),
                columns,
                rows);
    }

    /** This grid with as many rows on a line as fit in {@code width}, and at least {@code space} texels between rows. */
    public VariantGrid folded(int width, int space) {
        int between = Math.max(2 * gap, space);
        int fitting = Math.min(rows, (width + between) / (rowWidth() + between));
        if (fitting < 2) {
            return this;
        }
        int spare = (width - fitting * rowWidth()) / (fitting - 1);
        return new VariantGrid(columns, rows, size, fitting, between, Math.max(between, Math.min(size.width(), spare)));
    }

    /** How many rows stand on one line. */
    public int abreast() {
        return abreast;
    }

    /** A folded table ends in a gutter, as each of its lines does. */
    public Rect bounds() {
        int lines = (rows + abreast - 1) / abreast;
        return new Rect(
                0,
                0,
                Math.max(1, abreast * (rowWidth() + aisle) - aisle),
                Math.max(1, lines * (size.height() + gutter) - (abreast > 1 ? 0 : gutter)));
    }

    public Rect cell(int column, int row) {
        return new Rect(
                row % abreast * (rowWidth() + aisle) + column * (size.width() + gap),
                row / abreast * (size.height() + gutter),
                size.width(),
                size.height());
    }

    /** The column and row of the cell that has this texel, or lies just before it. */
    public Optional<Texel> cellAt(Texel at) {
        int pitch = rowWidth() + aisle;
        int row = at.y() / (size.height() + gutter) * abreast + at.x() / pitch;
        return bounds().contains(at.x(), at.y()) && row < rows
                ? Optional.of(new Texel(Math.min(columns - 1, at.x() % pitch / (size.width() + gap)), row))
                : Optional.empty();
    }

    /** The columns and rows that these texels touch, as a rectangle of indices. A folded table gives whole lines. */
    public Rect cellsIn(Rect texels) {
        Rect inside = texels.intersection(bounds());
        if (inside.isEmpty()) {
            return Rect.EMPTY;
        }
        int firstColumn = abreast > 1 ? 0 : inside.x() / (size.width() + gap);
        int lastColumn = abreast > 1 ? columns - 1 : (inside.right() - 1) / (size.width() + gap);
        int firstLine = inside.y() / (size.height() + gutter);
        int lastLine = (inside.bottom() - 1) / (size.height() + gutter);
        return new Rect(
                        firstColumn,
                        firstLine * abreast,
                        lastColumn - firstColumn + 1,
                        (lastLine - firstLine + 1) * abreast)
                .intersection(new Rect(0, 0, columns, rows));
    }

    /** A few areas that cover the wanted cells among {@code texels}. Those on neighbouring lines share one. */
    public List<Rect> areasOf(Rect texels, Predicate<Texel> wanted) {
        Rect cells = cellsIn(texels);
        List<Rect> areas = new ArrayList<>();
        for (int first = cells.y(); first < cells.y() + abreast; first++) {
            boolean continues = false;
            for (int row = first; row < cells.bottom(); row += abreast) {
                Rect area = Rect.EMPTY;
                for (int column = cells.x(); column < cells.right(); column++) {
                    area = wanted.test(new Texel(column, row)) ? area.union(cell(column, row)) : area;
                }
                if (!area.isEmpty()) {
                    areas.add(continues ? area.union(areas.remove(areas.size() - 1)) : area);
                }
                continues = !area.isEmpty();
            }
        }
        return areas;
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
                Rect place = view.toPixels(cell(column, row));
                if (!place.intersection(frame.bounds()).isEmpty()) {
                    Sprite sprite = cells.sprite(column, row);
                    Compositor.draw(
                            frame,
                            backdrop.on(place, square),
                            sprite,
                            viewOf(sprite, column, row, view),
                            cells.tinted(column, row));
                }
            }
        }
    }

    private int rowWidth() {
        return columns * (size.width() + gap) - gap;
    }
}
