package org.tintsmith.render.solid;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Bands;

/** A few rows of a frame with their z-buffer, which together stay in a core's cache. */
final class DepthStrip {
    private static final int ROWS = 32;

    private static final ThreadLocal<DepthStrip> OF_THREAD = ThreadLocal.withInitial(DepthStrip::new);

    private Rect area = Rect.EMPTY;
    private int[] colors = {};
    private float[] nearest = {};

    private DepthStrip() {}

    /** Lets {@code drawing} draw over each strip of an area, on all cores. It must not keep the strip. */
    static void forEach(PixelBuffer frame, Rect area, Consumer<DepthStrip> drawing) {
        Bands.forEach(area, band -> {
            for (int top = band.y(); top < band.bottom(); top += ROWS) {
                Rect rows = new Rect(band.x(), top, band.width(), ROWS).intersection(band);
                OF_THREAD.get().draw(frame, rows, drawing);
            }
        });
    }

    Rect area() {
        return area;
    }

    /**
     * Colours a row from {@code start} up to {@code end}, wherever it is nearer than what is there.
     *
     * @param onOutline tells by x which pixels get the outline's colour; null for none
     */
    void fill(int start, int end, int y, Plane nearness, int color, @Nullable IntPredicate onOutline) {
        int offset = (y - area.y()) * area.width() - area.x();
        double here = nearness.at(start, y);
        double step = nearness.perX();
        for (int x = start; x < end; x++, here += step) {
            if ((float) here > nearest[offset + x]) {
                nearest[offset + x] = (float) here;
                colors[offset + x] = onOutline != null && onOutline.test(x) ? Face.outline(color) : color;
            }
        }
    }

    private void draw(PixelBuffer frame, Rect rows, Consumer<DepthStrip> drawing) {
        area = rows;
        if (colors.length != ROWS * rows.width()) {
            colors = new int[ROWS * rows.width()];
            nearest = new float[colors.length];
        }
        PixelBuffer pixels =
                PixelBuffer.wrap(rows.width(), ROWS, colors).region(new Rect(0, 0, rows.width(), rows.height()));
        pixels.paste(frame.region(rows), 0, 0);
        Arrays.fill(nearest, 0, rows.width() * rows.height(), Float.NEGATIVE_INFINITY);
        drawing.accept(this);
        frame.paste(pixels, rows.x(), rows.y());
    }
}
