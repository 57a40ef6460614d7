package org.tintsmith.render;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sprite;

/** Tints pictures and lays them over an opaque frame, by nearest texel. Only what is visible is read or drawn. */
public final class Compositor {
    /** One thread's row buffers, so that drawing takes no memory that grows with the picture. */
    private static final class Rows {
        int[] columns = {};
        int[] source = {};
        int[] tinted = {};
        int[] scaled = {};
        int[] backdrop = {};
        int[] target = {};

        Rows holding(int length) {
            if (source.length < length) {
                columns = new int[length];
                source = new int[length];
                tinted = new int[length];
                scaled = new int[length];
                backdrop = new int[length];
                target = new int[length];
            }
            return this;
        }
    }

    private static final ThreadLocal<Rows> ROWS = ThreadLocal.withInitial(Rows::new);

    private Compositor() {}

    /** Draws a sprite with its untrimmed top left at the view's origin. */
    public static void draw(PixelBuffer frame, Sprite sprite, Viewport view, Recolor recolor) {
        Rect content = sprite.content();
        draw(frame, sprite.pixels(), view.at(content.x(), content.y()), recolor);
    }

    /** As for a sprite's own pixels, with {@code tinted} in their place. */
    public static void draw(PixelBuffer frame, Sprite sprite, Viewport view, Tinted tinted) {
        Rect content = sprite.content();
        draw(frame, tinted.source(), view.at(content.x(), content.y()), tinted.recolor());
    }

    /** Draws an image with its top left at the view's origin, on all cores if it is large. */
    public static void draw(PixelBuffer frame, PixelBuffer image, Viewport view, Recolor recolor) {
        Bands.forEach(
                view.toPixels(image.bounds()).intersection(frame.bounds()),
                band -> drawArea(frame, null, band, image, view, recolor));
    }

    /** Paints a checker and draws a sprite over it. */
    public static void draw(PixelBuffer frame, Checker behind, Sprite sprite, Viewport view, Tinted tinted) {
        Rect content = sprite.content();
        draw(frame, behind, view.at(content.x(), content.y()), tinted);
    }

    /** Paints a checker and draws a picture over it. That is quicker than doing each in turn, as no pixel is read back. */
    public static void draw(PixelBuffer frame, Checker behind, Viewport view, Tinted tinted) {
        Rect covered = view.toPixels(tinted.source().bounds()).intersection(frame.bounds());
        if (covered.isEmpty() || !behind.area().contains(covered)) {
            behind.paint(frame);
            draw(frame, tinted.source(), view, tinted.recolor());
        } else {
            behind.paintAround(frame, covered);
            Bands.forEach(covered, band -> drawArea(frame, behind, band, tinted.source(), view, tinted.recolor()));
        }
    }

    /** Draws, on this thread, the pixels of {@code area}, all of which the image covers. With no checker, the frame shows through. */
    static void drawArea(
            PixelBuffer frame, @Nullable Checker behind, Rect area, PixelBuffer image, Viewport view, Recolor recolor) {
        if (area.isEmpty()) {
            return;
        }
        int width = area.width();
        int firstColumn = texelAt(area.x(), view.x(), view.zoom(), image.width());
        int span = texelAt(area.right() - 1, view.x(), view.zoom(), image.width()) - firstColumn + 1;
        Rows rows = ROWS.get().holding(Math.max(width, span));
        if (view.zoom() != 1) {
            for (int i = 0; i < width; i++) {
                rows.columns[i] = texelAt(area.x() + i, view.x(), view.zoom(), image.width()) - firstColumn;
            }
        }
        int[] ready = rows.source;
        int readyRow = -1;
        for (int y = area.y(); y < area.bottom(); y++) {
            int row = texelAt(y, view.y(), view.zoom(), image.height());
            boolean isNewRow = row != readyRow;
            if (isNewRow) {
                ready = tintAndScale(rows, image, firstColumn, row, span, width, view.zoom(), recolor);
                readyRow = row;
            }
            if (behind == null) {
                frame.readRow(area.x(), y, rows.target, width);
                RowKernels.over(ready, rows.target, width);
            } else if (isNewRow || behind.startsSquares(y)) {
                // Any other row is the same as the one above it.
                if (y == area.y() || behind.startsSquares(y)) {
                    behind.readRow(area.x(), y, rows.backdrop, width);
                }
                System.arraycopy(rows.backdrop, 0, rows.target, 0, width);
                RowKernels.over(ready, rows.target, width);
            }
            frame.writeRow(area.x(), y, rows.target, width);
        }
    }

    /** The texels that the pixels of {@code area} show, as they are. */
    static PixelBuffer sample(PixelBuffer image, Viewport view, Rect area) {
        PixelBuffer to = new PixelBuffer(area.width(), area.height());
        Rows rows = ROWS.get().holding(area.width());
        for (int i = 0; i < area.width(); i++) {
            rows.columns[i] = texelAt(area.x() + i, view.x(), view.zoom(), image.width());
        }
        for (int y = 0; y < area.height(); y++) {
            int row = texelAt(area.y() + y, view.y(), view.zoom(), image.height());
            for (int i = 0; i < area.width(); i++) {
                rows.scaled[i] = image.get(rows.columns[i], row);
            }
            to.writeRow(0, y, rows.scaled, area.width());
        }
        return to;
    }

    /** Tints before scaling when zoomed in, and after it when zoomed out, so that the shorter row is tinted. */
    private static int[] tintAndScale(
            Rows rows, PixelBuffer image, int x, int y, int texels, int pixels, double zoom, Recolor recolor) {
        if (zoom < 1) {
            image.readRow(x, y, rows.source, texels);
            RowKernels.gather(rows.source, rows.columns, rows.scaled, pixels);
            recolor.apply(rows.scaled, rows.tinted, pixels);
            return rows.tinted;
        }
        recolor.applyToRow(image, x, y, rows.source, rows.tinted, texels);
        if (zoom == 1) {
            return rows.tinted;
        }
        RowKernels.gather(rows.tinted, rows.columns, rows.scaled, pixels);
        return rows.scaled;
    }

    private static int texelAt(int pixel, double origin, double zoom, int texels) {
        return Math.max(0, Math.min(texels - 1, (int) Math.floor((pixel + 0.5 - origin) / zoom)));
    }
}
