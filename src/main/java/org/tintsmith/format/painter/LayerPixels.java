package org.tintsmith.format.painter;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** A layer's pixels at their place on the canvas. Everywhere else it has the pixel {@code outside}. */
record LayerPixels(int x, int y, PixelBuffer pixels, int outside) {

    Rect area() {
        return pixels.bounds().moved(x, y);
    }

    int at(int canvasX, int canvasY) {
        int column = canvasX - x;
        int row = canvasY - y;
        return column >= 0 && row >= 0 && column < pixels.width() && row < pixels.height()
                ? pixels.get(column, row)
                : outside;
    }
}
