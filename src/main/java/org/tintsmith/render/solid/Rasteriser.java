package org.tintsmith.render.solid;

import java.util.List;
import java.util.function.IntPredicate;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** Draws faces with a z-buffer, nearest texels and an alpha test. */
final class Rasteriser {
    private Rasteriser() {}

    /** Draws over what the frame shows. Of two faces at one depth, the earlier is seen. */
    static void draw(PixelBuffer frame, List<Face> faces) {
        DepthStrip.forEach(frame, Face.pixelsOf(faces).intersection(frame.bounds()), strip -> {
            for (Face face : faces) {
                int bottom = Math.min(strip.area().bottom(), face.pixels().bottom());
                for (int y = Math.max(strip.area().y(), face.pixels().y()); y < bottom; y++) {
                    drawRow(strip, face, y);
                }
            }
        });
    }

    /** A magnified texel covers many pixels of a row, and is looked up once for them all. */
    private static void drawRow(DepthStrip strip, Face face, int y) {
        Rect area = strip.area();
        int x = (int) Math.ceil(
                Math.max(area.x(), Math.max(face.s().crossing(y, true), face.t().crossing(y, true))));
        int right = (int) Math.floor(Math.min(
                area.right() - 1, Math.min(face.s().crossing(y, false), face.t().crossing(y, false))));
        Rect texels = face.texels();
        IntPredicate onOutline = face.skin().outlined() ? at -> face.isOnEdge(at, y) : null;
        while (x <= right) {
            int column = clamp((int) face.u().at(x, y), texels.x(), texels.right() - 1);
            int row = clamp((int) face.v().at(x, y), texels.y(), texels.bottom() - 1);
            int inTexel = Math.min(
                    (int) face.u().pixelsLeftIn(column, x, y), (int) face.v().pixelsLeftIn(row, x, y));
            int end = x + clamp(inTexel, 1, right + 1 - x);
            int color = face.skin().colorAt(column, row, face.shade());
            if (color != 0) {
                strip.fill(x, end, y, face.depth(), color, onOutline);
            }
            x = end;
        }
    }

    static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
