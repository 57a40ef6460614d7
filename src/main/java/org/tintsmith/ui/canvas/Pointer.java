package org.tintsmith.ui.canvas;

import org.tintsmith.image.Point;
import org.tintsmith.render.Viewport;

/** The pointer over the canvas, in display pixels, with the view and the keys in force. */
public record Pointer(Point pixel, Viewport view, double scale, boolean shift, boolean shortcut, boolean alt) {
    public Point texels() {
        return view.toTexels(pixel);
    }

    /** How many points away a texel position is. */
    public double distanceTo(Point texelPosition) {
        return view.toPixels(texelPosition).distanceTo(pixel) / scale;
    }
}
