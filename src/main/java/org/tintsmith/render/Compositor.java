package org.tintsmith.render;

import java.util.Arrays;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sprite;

/** Tints pictures and lays them over an opaque frame, by nearest texel. Only what is visible is read or drawn. */
public final class Compositor {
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
                band -> new AreaDrawing(frame, null, band, view, new Tinted(image, recolor)).draw());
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
            Bands.forEach(covered, band -> new AreaDrawing(frame, behind, band, view, tinted).draw());
        }
    }

    /** The texels that the pixels of {@code area} show, as they are. */
    static PixelBuffer sample(PixelBuffer image, Viewport view, Rect area) {
        int[] columns = new int[area.width()];
        Arrays.setAll(columns, i -> view.columnAt(area.x() + i, image.width()));
        int[] pixels = new int[area.width() * area.height()];
        for (int y = 0; y < area.height(); y++) {
            int row = view.rowAt(area.y() + y, image.height());
            for (int i = 0; i < columns.length; i++) {
                pixels[y * columns.length + i] = image.get(columns[i], row);
            }
        }
        return PixelBuffer.wrap(area.width(), area.height(), pixels);
    }
}
