package org.tintsmith.render.solid;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;

/** One way to show an item as it is held. Its own units are what a {@link Viewport} calls texels. */
public interface HeldPicture {
    /** What to fit into view. */
    Rect extent(boolean withHolder, boolean swinging);

    /** What {@link #draw} may touch in this pose. */
    Rect reach(Pose pose, boolean withHolder);

    /** {@code texture} is the sprite's pixels, tinted. */
    void draw(PixelBuffer frame, PixelBuffer texture, Viewport view, Pose pose, boolean withHolder, boolean outlined);
}
