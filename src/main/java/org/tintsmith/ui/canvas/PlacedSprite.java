package org.tintsmith.ui.canvas;

import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Viewport;

/** A sprite on the canvas. In {@code view}, its untrimmed top left is the origin. */
public record PlacedSprite(OpenSprite sprite, Viewport view) {
    public Point texelsAt(Pointer pointer) {
        return view.toTexels(pointer.pixel());
    }

    public boolean covers(Pointer pointer) {
        Texel texel = texelsAt(pointer).texel();
        return sprite.sprite().bounds().contains(texel.x(), texel.y());
    }
}
