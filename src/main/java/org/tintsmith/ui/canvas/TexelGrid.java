package org.tintsmith.ui.canvas;

import org.tintsmith.image.Rect;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.control.Inks;

/** Lines between texels, once they are large enough to be told apart. */
public final class TexelGrid {
    private static final int MIN_POINTS = 4;

    private TexelGrid() {}

    /** Checker squares are whole or half texels, so that their edges line up with the art's. */
    public static int checkerSize(Pen pen, Viewport view) {
        int zoom = (int) view.zoom();
        return zoom < 1 ? pen.pixels(8) : zoom * (int) Math.max(1, Math.round(pen.pixels(10) / view.zoom()));
    }

    public static void draw(Pen pen, Viewport view, Rect texels) {
        if (view.zoom() < MIN_POINTS * pen.scale()) {
            return;
        }
        Rect visible = texels.intersection(view.toTexels(pen.frame().bounds()));
        Rect area = view.toPixels(visible);
        for (int x = visible.x(); x < visible.right(); x++) {
            pen.fill(new Rect(view.toPixels(new Rect(x, 0, 1, 1)).x(), area.y(), 1, area.height()), Inks.GRID);
        }
        for (int y = visible.y(); y < visible.bottom(); y++) {
            pen.fill(new Rect(area.x(), view.toPixels(new Rect(0, y, 1, 1)).y(), area.width(), 1), Inks.GRID);
        }
    }
}
