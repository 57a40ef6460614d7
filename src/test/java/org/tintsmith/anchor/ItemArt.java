package org.tintsmith.anchor;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

/** Items for tests to hold. */
final class ItemArt {
    private ItemArt() {}

    static Sheet sheet(PixelBuffer pixels, int width, int height) {
        return Pictures.artwork(pixels).cut(new Slicing.Grid(width, height, 0, 0), null);
    }

    static Sprite sprite(PixelBuffer pixels) {
        return sheet(pixels, pixels.width(), pixels.height()).sprites().get(0);
    }

    /** Clear outside the picture. */
    static int at(PixelBuffer pixels, int x, int y) {
        return pixels.bounds().contains(x, y) ? pixels.get(x, y) : 0;
    }

    /** With a copy in one colour behind it, three texels right and two down. */
    static PixelBuffer shadowed(PixelBuffer art, int color) {
        return Pictures.drawn(
                art.width(),
                art.height(),
                (x, y) -> Argb.alpha(art.get(x, y)) > 0
                        ? art.get(x, y)
                        : Argb.alpha(at(art, x - 3, y - 2)) > 200 ? color : 0);
    }

    /** With a ring of each colour around it, from the inside out. */
    static PixelBuffer ringed(PixelBuffer art, int... colors) {
        PixelBuffer result = art;
        for (int color : colors) {
            PixelBuffer inner = result;
            Mask near = Mask.of(inner, pixel -> Argb.alpha(pixel) > 0).grown();
            result = Pictures.drawn(
                    art.width(),
                    art.height(),
                    (x, y) -> Argb.alpha(inner.get(x, y)) > 0 ? inner.get(x, y) : near.has(x, y) ? color : 0);
        }
        return result;
    }

    static PixelBuffer glowing(PixelBuffer art) {
        return ringed(art, 0xb060e0ff, 0x7060e0ff, 0x3060e0ff);
    }
}
