package org.tintsmith.anchor;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;

/**
 * An item without its shadow and its glow, in the texels of a {@link Miniature}.
 *
 * @param inside the part of {@code mask} that is not outline, whose colours tell what the item is made of
 */
record Body(Miniature art, Mask mask, Mask inside) {
    /** No channel of a shadow or of black ink is above this. */
    private static final int BLACK = 16;
    /** No channel of a soft shadow or of an outline is above this. */
    private static final int DARK = 80;

    static Body of(Miniature art) {
        PixelBuffer pixels = art.pixels();
        int peak = Arrays.stream(pixels.toArray()).map(Argb::alpha).max().orElse(0);
        Mask drawn = Mask.of(pixels, pixel -> pixel != 0);
        Mask firm = Mask.of(pixels, pixel -> pixel != 0 && Argb.alpha(pixel) >= peak * 0.9);
        Mask glass = Mask.of(pixels, pixel -> brightest(pixel) > DARK && Argb.alpha(pixel) >= peak * 0.4);
        // Glass reaches out from the firm part, while a glow wraps all of it.
        Mask bare = firm.rim().where(drawn.rim()::has);
        boolean glows = bare.count() < firm.rim().count() / 4;
        Mask solid = drawn.where((x, y) -> firm.has(x, y) || (!glows && glass.has(x, y)));
        Mask mask = solid.without(hardShadow(pixels, solid));
        return new Body(art, mask, withoutOutline(pixels, mask));
    }

    /** The body at the sprite's own size. A soft edge, with no shadow or glow beyond it, is part of the art. */
    PaddedShape shape(Sprite sprite) {
        Mask drawn = Mask.of(art.pixels(), pixel -> pixel != 0);
        if (drawn.without(mask.grown()).count() == 0 && drawn.without(mask).count() == 0) {
            return sprite.shape();
        }
        Mask near = mask.grown();
        Rect area = art.area();
        PixelBuffer kept = new PixelBuffer(area.width(), area.height());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                if (mask.has(art.column(x), art.row(y))) {
                    kept.set(x - area.x(), y - area.y(), sprite.pixelAt(new Texel(x, y)));
                }
            }
        }
        return PaddedShape.ofTrimmed(kept, area.x(), area.y(), sprite.width(), sprite.height());
    }

    /** Flat black that is too far from any colour to be an outline, and lies along one side of the item. */
    private static Mask hardShadow(PixelBuffer pixels, Mask solid) {
        Mask colored = solid.where((x, y) -> brightest(pixels.get(x, y)) > BLACK);
        Mask black = solid.without(colored.grown());
        Mask none = black.without(black);
        if (black.count() == 0 || colored.count() < solid.count() / 4) {
            return none;
        }
        Axis axis = Axis.through(colored);
        List<Texel> texels = black.texels();
        double side = texels.stream()
                .mapToDouble(texel -> Math.signum(axis.across(texel.center())))
                .average()
                .orElse(0);
        long beside = texels.stream()
                .mapToDouble(texel -> axis.along(texel.center()))
                .filter(along -> along > 0 && along < 1)
                .count();
        return Math.abs(side) > 0.6 && beside > 0.6 * texels.size() ? black : none;
    }

    private static Mask withoutOutline(PixelBuffer pixels, Mask mask) {
        List<Texel> rim = mask.rim().texels();
        int[] shades = rim.stream()
                .mapToInt(texel -> brightest(pixels.get(texel.x(), texel.y())))
                .sorted()
                .toArray();
        if (shades.length == 0 || shades[shades.length * 2 / 3] > DARK) {
            return mask;
        }
        int ink = shades[shades.length * 2 / 3] + BLACK / 2;
        Mask inside = mask.where((x, y) -> brightest(pixels.get(x, y)) > ink);
        return inside.count() < mask.count() / 8 ? mask : inside;
    }

    private static int brightest(int pixel) {
        return Math.max(Argb.red(pixel), Math.max(Argb.green(pixel), Argb.blue(pixel)));
    }
}
