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
    private Rect area = Rect.EMPTY;
    private PixelBuffer shown = new PixelBuffer(0, 0);

    /** Gives the same pixels as {@link Compositor#draw(PixelBuffer, Checker, Viewport, Tinted)}. */
    public void draw(PixelBuffer frame, Checker behind, Viewport at, Tinted tinted) {
        Rect covered = at.toPixels(tinted.source().bounds()).intersection(frame.bounds());
        if (at.zoom() >= 1 || covered.isEmpty()) {
            Compositor.draw(frame, behind, at, tinted);
            return;
        }
        if (!source.refersTo(tinted.source()) || !at.equals(view) || !covered.equals(area)) {
            source = new WeakReference<>(tinted.source());
            view = at;
            if (covered.width() != area.width() || covered.height() != area.height()) {
                shown = new PixelBuffer(covered.width(), covered.height());
            }
            area = covered;
            Bands.forEach(
                    area,
                    band -> Compositor.sample(
                            tinted.source(), at, band, shown.region(band.moved(-area.x(), -area.y()))));
        }
        Compositor.draw(
                frame, behind, Viewport.ACTUAL_SIZE.panned(area.x(), area.y()), new Tinted(shown, tinted.recolor()));
    }
}
