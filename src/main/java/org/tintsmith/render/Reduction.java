package org.tintsmith.render;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/**
 * Draws a zoomed-out picture, and keeps the texels that show. While only the tint changes, the next frame then reads those
 * alone, and not rows from all over a large picture.
 */
public final class Reduction {
    /** It is held weakly, so that a cache can still drop it. */
    private WeakReference<@Nullable PixelBuffer> source = new WeakReference<>(null);

    private Viewport view = Viewport.ACTUAL_SIZE;
    private PixelBuffer shown = new PixelBuffer(0, 0);

    /** Gives the same pixels as {@link Compositor#draw(PixelBuffer, Checker, Viewport, Tinted)}. */
    public void draw(PixelBuffer frame, Checker behind, Viewport at, Tinted tinted) {
        Rect covered = at.toPixels(tinted.source().bounds()).intersection(frame.bounds());
        if (at.zoom() >= 1 || covered.isEmpty()) {
            Compositor.draw(frame, behind, at, tinted);
            return;
        }
        // The frame may be a part of the canvas or all of it, so the view is taken from the picture's own corner.
        Viewport own = at.panned(-covered.x(), -covered.y());
        Rect size = covered.moved(-covered.x(), -covered.y());
        if (!source.refersTo(tinted.source()) || !own.equals(view) || !size.equals(shown.bounds())) {
            source = new WeakReference<>(tinted.source());
            view = own;
            if (!size.equals(shown.bounds())) {
                shown = new PixelBuffer(size.width(), size.height());
            }
            Bands.forEach(
                    covered,
                    band -> Compositor.sample(
                            tinted.source(), at, band, shown.region(band.moved(-covered.x(), -covered.y()))));
        }
        Compositor.draw(
                frame,
                behind,
                Viewport.ACTUAL_SIZE.panned(covered.x(), covered.y()),
                new Tinted(shown, tinted.recolor()));
    }
}
