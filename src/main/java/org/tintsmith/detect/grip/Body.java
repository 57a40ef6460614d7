package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;

/**
 * An item without its shadow and its glow, in the texels of a {@link Miniature}.
 *
 * @param faint which pixels are of a soft shadow or a glow
 * @param shadow the texels of an opaque shadow
 * @param core the part of {@code mask} that is not outline
 */
record Body(Miniature art, IntPredicate faint, Mask shadow, Mask mask, Mask core) {

    /** No channel of a soft shadow or of a dark outline is above this. */
    static final int DARK = 80;
    /** A picture with more texels than this is unlikely to be an item, so its shadow is not removed. */
    private static final long LARGEST_ITEM = 2048 * 2048;

    static Body of(Miniature art) {
        PixelBuffer pixels = art.pixels();
        IntPredicate faint = faintIn(pixels);
        Mask solid = Mask.of(pixels, faint.negate());
        Mask shadow = HardShadow.in(pixels, solid);
        Mask mask = solid.without(shadow);
        return new Body(art, faint, shadow, mask, Outline.peel(pixels, mask));
    }

    /** The shape of the body at the sprite's full size. Without a shadow or a glow, it is the sprite's own shape. */
    PaddedShape shape(Sprite sprite) {
        Rect area = art.area();
        if (area.area() > LARGEST_ITEM || (shadow.count() == 0 && onlyEdgeIsSoft())) {
            return sprite.shape();
        }
        PixelBuffer kept = new PixelBuffer(area.width(), area.height());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int pixel = sprite.pixelAt(new Texel(x, y));
                if (!faint.test(pixel) && !shadow.has(art.column(x), art.row(y))) {
                    kept.set(x - area.x(), y - area.y(), pixel);
                }
            }
        }
        return PaddedShape.ofTrimmed(kept, area.x(), area.y(), sprite.width(), sprite.height());
    }

    /**
     * Whether the translucent pixels are only a smoothed edge, one texel deep. A thin shadow differs from that in
     * having one colour and lying on one side.
     */
    private boolean onlyEdgeIsSoft() {
        Mask soft = Mask.of(art.pixels(), pixel -> pixel != 0).without(mask);
        int rim = mask.rim().count();
        boolean flat = Arrays.stream(soft.pixelsOf(art.pixels())).distinct().count() == 1;
        return soft.without(mask.grown()).count() == 0 && (!flat || soft.count() >= rim || soft.count() < rim / 5);
    }

    /**
     * Tests for shadow and glow. A translucent pixel is a shadow if it is dark, and a glow if it is very faint or such
     * pixels surround the item. Any other is kept, as it may be glass.
     */
    private static IntPredicate faintIn(PixelBuffer pixels) {
        int peak = Arrays.stream(pixels.toArray()).map(Argb::alpha).max().orElse(0);
        Mask drawn = Mask.of(pixels, pixel -> pixel != 0);
        Mask firm = Mask.of(pixels, pixel -> Argb.alpha(pixel) > peak * 0.9);
        Mask rim = firm.rim();
        boolean wrapped = rim.where(drawn.rim()::has).count() < rim.count() / 4 && firm.count() > drawn.count() / 10;
        return pixel -> Argb.alpha(pixel) <= peak * (wrapped || brightest(pixel) <= DARK ? 0.9 : 0.4);
    }

    static int brightest(int pixel) {
        return Math.max(Argb.red(pixel), Math.max(Argb.green(pixel), Argb.blue(pixel)));
    }
}
