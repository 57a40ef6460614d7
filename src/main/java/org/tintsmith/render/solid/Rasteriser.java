package org.tintsmith.render.solid;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Bands;

/** Draws faces with a z-buffer, nearest texels and an alpha test. It works in strips, whose buffers stay in a core's cache. */
final class Rasteriser {
    private static final int STRIP_ROWS = 32;

    private final Rect area;
    private final int[] colors;
    private final float[] depths;

    private Rasteriser(Rect area) {
        this.area = area;
        colors = new int[STRIP_ROWS * area.width()];
        depths = new float[colors.length];
    }

    /** Draws over what the frame shows. Of two faces at one depth, the earlier is seen. */
    static void draw(PixelBuffer frame, List<Face> faces) {
        Bands.forEach(
                Face.pixelsOf(faces).intersection(frame.bounds()),
                band -> new Rasteriser(band).drawStrips(frame, faces));
    }

    private void drawStrips(PixelBuffer frame, List<Face> faces) {
        for (int top = area.y(); top < area.bottom(); top += STRIP_ROWS) {
            int bottom = Math.min(area.bottom(), top + STRIP_ROWS);
            PixelBuffer strip = PixelBuffer.wrap(area.width(), STRIP_ROWS, colors)
                    .region(new Rect(0, 0, area.width(), bottom - top));
            strip.paste(frame.region(new Rect(area.x(), top, area.width(), bottom - top)), 0, 0);
            Arrays.fill(depths, Float.NEGATIVE_INFINITY);
            for (Face face : faces) {
                for (int y = Math.max(top, face.pixels().y());
                        y < Math.min(bottom, face.pixels().bottom());
                        y++) {
                    drawRow(face, y, (y - top) * area.width() - area.x());
                }
            }
            frame.paste(strip, area.x(), top);
        }
    }

    /** A magnified texel covers many pixels of a row, and is looked up once for them all. Pixel x is at {@code offset + x} in the strip. */
    private void drawRow(Face face, int y, int offset) {
        int x = (int) Math.ceil(
                Math.max(area.x(), Math.max(face.s().crossing(y, true), face.t().crossing(y, true))));
        int right = (int) Math.floor(Math.min(
                area.right() - 1, Math.min(face.s().crossing(y, false), face.t().crossing(y, false))));
        Rect texels = face.texels();
        while (x <= right) {
            int column = clamp((int) face.u().at(x, y), texels.x(), texels.right() - 1);
            int row = clamp((int) face.v().at(x, y), texels.y(), texels.bottom() - 1);
            int inTexel = Math.min(
                    (int) face.u().pixelsLeftIn(column, x, y), (int) face.v().pixelsLeftIn(row, x, y));
            int end = x + clamp(inTexel, 1, right + 1 - x);
            int color = face.skin().colorAt(column, row, face.shade());
            if (color != 0) {
                drawSpan(face, x, end, y, offset, color);
            }
            x = end;
        }
    }

    private void drawSpan(Face face, int start, int end, int y, int offset, int color) {
        boolean outlined = face.skin().outlined();
        double depth = face.depth().at(start, y);
        double step = face.depth().perX();
        for (int x = start; x < end; x++, depth += step) {
            if ((float) depth > depths[offset + x]) {
                depths[offset + x] = (float) depth;
                colors[offset + x] = outlined && face.isOnEdge(x, y) ? Face.outline(color) : color;
            }
        }
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
