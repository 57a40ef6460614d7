package org.tintsmith.detect.follow;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;

/**
 * The drawn part of a frame, scaled down to cells of {@code step} texels a side. It is transparent outside
 * {@link #area()}.
 */
final class CellImage {
    /** The cap on the difference between two colours, summed over their channels. */
    static final int DIFFERENT = 120;

    private final Rect area;
    private final int[] cells;

    /** Only the texels {@code within} are read. */
    CellImage(Sprite sprite, int step, Rect within) {
        Rect drawn = sprite.drawn().intersection(within);
        int left = drawn.x() / step;
        int top = drawn.y() / step;
        area = new Rect(left, top, (drawn.right() + step - 1) / step - left, (drawn.bottom() + step - 1) / step - top);
        cells = new int[area.width() * area.height()];
        Rect content = sprite.content();
        PixelBuffer pixels = sprite.pixels();
        for (int y = top, i = 0; y < area.bottom(); y++) {
            for (int x = left; x < area.right(); x++) {
                cells[i++] = step == 1
                        ? premultiplied(pixels.get(x - content.x(), y - content.y()))
                        : mean(pixels, new Rect(x * step - content.x(), y * step - content.y(), step, step));
            }
        }
    }

    Rect area() {
        return area;
    }

    /** Returns the cell's colour, premultiplied by its alpha. */
    int get(int x, int y) {
        return area.contains(x, y) ? cells[(y - area.y()) * area.width() + x - area.x()] : 0;
    }

    /** The cells of any rectangle, row by row. */
    int[] cut(Rect window) {
        int[] cut = new int[window.width() * window.height()];
        Rect both = window.intersection(area);
        for (int y = both.y(); y < both.bottom(); y++) {
            System.arraycopy(
                    cells,
                    (y - area.y()) * area.width() + both.x() - area.x(),
                    cut,
                    (y - window.y()) * window.width() + both.x() - window.x(),
                    both.width());
        }
        return cut;
    }

    /** From 0 for the same colour to {@link #DIFFERENT}. */
    static int difference(int one, int other) {
        return one == other
                ? 0
                : Math.min(
                        DIFFERENT,
                        Math.abs(Argb.alpha(one) - Argb.alpha(other))
                                + Math.abs(Argb.red(one) - Argb.red(other))
                                + Math.abs(Argb.green(one) - Argb.green(other))
                                + Math.abs(Argb.blue(one) - Argb.blue(other)));
    }

    private static int premultiplied(int pixel) {
        return pixel == 0 || Argb.alpha(pixel) == 255 ? pixel : Page.premultiply(pixel);
    }

    private static int mean(PixelBuffer pixels, Rect cell) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        Rect inside = cell.intersection(pixels.bounds());
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int x = inside.x(); x < inside.right(); x++) {
                int pixel = pixels.get(x, y);
                long cover = Argb.alpha(pixel);
                alpha += 255 * cover;
                red += cover * Argb.red(pixel);
                green += cover * Argb.green(pixel);
                blue += cover * Argb.blue(pixel);
            }
        }
        long whole = 255 * cell.area();
        return Argb.pack((int) (alpha / whole), (int) (red / whole), (int) (green / whole), (int) (blue / whole));
    }
}
