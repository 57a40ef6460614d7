package org.tintsmith.render;

import java.util.Optional;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.ShadeMap;

/**
 * The texels that a zoomed-out view shows of a picture. A new tint is worked out once for each shade among them, and reads
 * nothing else of the picture. Only one thread at a time may draw it.
 */
public final class Reduction {
    /** Fewer pixels than this are drawn quickly enough from the picture itself. */
    private static final int MIN_AREA = 256 * 256;

    /** A picture in a view, and the pixels of the frame that it covers. */
    public record Source(PixelBuffer picture, Viewport view, Rect covered) {
        /** Empty where a reduction would gain nothing. */
        public static Optional<Source> of(PixelBuffer picture, Viewport view, Rect frame) {
            Rect covered = view.toPixels(picture.bounds()).intersection(frame);
            return view.zoom() < 1 && covered.area() >= MIN_AREA
                    ? Optional.of(new Source(picture, view, covered))
                    : Optional.empty();
        }
    }

    private final Viewport place;
    private final int[] shades;
    private final int[] table;
    private final Tinted tinted;

    /** It takes too long for a frame. */
    public Reduction(Source source) {
        ShadeMap map = ShadeMap.of(Compositor.sample(source.picture, source.view, source.covered), Optional.empty());
        place = Viewport.ACTUAL_SIZE.panned(source.covered.x(), source.covered.y());
        shades = map.shades().pixels();
        table = new int[shades.length];
        tinted = Tinted.lookingUp(map, table);
    }

    /** Gives the same pixels as {@link Compositor#draw(PixelBuffer, Checker, Viewport, Tinted)}. */
    public void draw(PixelBuffer frame, Checker behind, Recolor recolor) {
        recolor.apply(shades, table, table.length);
        Compositor.draw(frame, behind, place, tinted);
    }
}
