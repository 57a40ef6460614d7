package org.tintsmith.render.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** Sorts a picture's texels into its inside, the outline around that, and lines that are too thin to have an inside. */
final class Strokes {
    /** A step between the centres of two texels that touch, which must stay joined. */
    record Link(Texel from, Texel to) {}

    /** The x of a texel's eight neighbours, going round. Their y is the same list, six places on. */
    private static final int[] RING = {-1, -1, 0, 1, 1, 1, 0, -1};

    final TexelMap inside;
    final TexelMap outline;
    final List<Link> insideLinks = new ArrayList<>();
    final List<Link> lineLinks = new ArrayList<>();

    private final TexelMap drawn;

    Strokes(PixelBuffer picture) {
        Rect bounds = picture.bounds();
        drawn = where(bounds, (x, y) -> Argb.alpha(picture.get(x, y)) > 0);
        inside = where(bounds, (x, y) -> drawn.has(x, y) && sides(drawn, x, y) == 4);
        outline = where(bounds, (x, y) -> drawn.has(x, y) && !inside.has(x, y) && sides(inside, x, y) > 0);
        TexelMap far = where(bounds, (x, y) -> drawn.has(x, y) && !touches(inside, x, y));
        // A corner of the outline is left to the new outline, unless a line starts from it.
        TexelMap lines = where(
                bounds, (x, y) -> drawn.has(x, y) && !inside.has(x, y) && !outline.has(x, y) && touches(far, x, y));
        for (int y = 0; y < bounds.height(); y++) {
            for (int x = 0; x < bounds.width(); x++) {
                if (inside.has(x, y) && !isInBlock(inside, x, y)) {
                    link(x, y, inside, insideLinks);
                } else if (lines.has(x, y) || (outline.has(x, y) && isNeck(x, y))) {
                    link(x, y, drawn, lineLinks);
                }
            }
        }
    }

    /** How many of the four cells beside this one are set. */
    static int sides(TexelMap map, int x, int y) {
        return (map.has(x - 1, y) ? 1 : 0)
                + (map.has(x + 1, y) ? 1 : 0)
                + (map.has(x, y - 1) ? 1 : 0)
                + (map.has(x, y + 1) ? 1 : 0);
    }

    int numberOf(Texel texel) {
        return drawn.get(texel.x(), texel.y());
    }

    /** Whether two shapes hang together by their outlines here, which shows as clear texels on more than one side. */
    private boolean isNeck(int x, int y) {
        IntPredicate isDrawn = i -> drawn.has(x + RING[i % 8], y + RING[(i + 6) % 8]);
        return IntStream.range(0, 8)
                        .filter(i -> isDrawn.test(i) != isDrawn.test(i + 1))
                        .count()
                > 2;
    }

    private static void link(int x, int y, TexelMap others, List<Link> links) {
        for (int i = 0; i < 9; i++) {
            Texel other = new Texel(x + i % 3 - 1, y + i / 3 - 1);
            if (others.has(other.x(), other.y())) {
                links.add(new Link(new Texel(x, y), other));
            }
        }
    }

    private static boolean touches(TexelMap map, int x, int y) {
        return IntStream.range(0, 9).anyMatch(i -> map.has(x + i % 3 - 1, y + i / 3 - 1));
    }

    private static boolean isInBlock(TexelMap map, int x, int y) {
        return IntStream.range(0, 4).anyMatch(corner -> {
            int column = x + corner % 2 * 2 - 1;
            int row = y + corner / 2 * 2 - 1;
            return map.has(column, y) && map.has(x, row) && map.has(column, row);
        });
    }

    private static TexelMap where(Rect bounds, BiPredicate<Integer, Integer> test) {
        return TexelMap.of(bounds, (x, y) -> test.test(x, y) ? y * bounds.width() + x : TexelMap.CLEAR);
    }
}
