package org.tintsmith.detect.grip;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;

/** A set of the texels of a small picture. */
final class Mask {
    /** A question about a texel. */
    interface Rule {
        boolean holds(int x, int y);
    }

    private final int width;
    private final int height;
    private final BitSet texels = new BitSet();

    Mask(int width, int height, Rule rule) {
        this.width = width;
        this.height = height;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (rule.holds(x, y)) {
                    texels.set(y * width + x);
                }
            }
        }
    }

    static Mask of(PixelBuffer pixels, IntPredicate wanted) {
        return new Mask(pixels.width(), pixels.height(), (x, y) -> wanted.test(pixels.get(x, y)));
    }

    boolean has(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && texels.get(y * width + x);
    }

    int count() {
        return texels.cardinality();
    }

    List<Texel> texels() {
        return texels.stream()
                .mapToObj(index -> new Texel(index % width, index / width))
                .toList();
    }

    List<Point> centers() {
        return texels().stream().map(Texel::center).toList();
    }

    int[] pixelsOf(PixelBuffer picture) {
        return texels.stream()
                .map(index -> picture.get(index % width, index / width))
                .toArray();
    }

    Mask where(Rule rule) {
        return new Mask(width, height, (x, y) -> has(x, y) && rule.holds(x, y));
    }

    Mask without(Mask other) {
        return where((x, y) -> !other.has(x, y));
    }

    /** This mask plus every texel that touches it, by a side or a corner. */
    Mask grown() {
        Mask wide = new Mask(width, height, (x, y) -> has(x - 1, y) || has(x, y) || has(x + 1, y));
        return new Mask(width, height, (x, y) -> wide.has(x, y - 1) || wide.has(x, y) || wide.has(x, y + 1));
    }

    /** The texels of this mask that have a side neighbour outside it. */
    Mask rim() {
        return where((x, y) -> !(has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1)));
    }
}
