package org.tintsmith.detect.grip;

import java.util.Arrays;
import org.tintsmith.image.PixelBuffer;

/** Removes an item's outline, which says nothing about its material and blurs its shape. */
final class Outline {
    private static final int THICKEST = 4;
    /** The shades of one outline differ in brightness by no more than this. */
    private static final int SAME_INK = 8;

    private Outline() {}

    /**
     * The result is empty only if the shape is. Outline colour that encloses nothing, such as a thin black haft,
     * stays.
     */
    static Mask peel(PixelBuffer pixels, Mask shape) {
        Mask left = shape;
        for (int layer = 0; layer < THICKEST && left.count() > 0; layer++) {
            Mask ink = inkOf(pixels, left.rim());
            if (ink.count() == 0) {
                break;
            }
            left = left.without(ink.where(left.without(ink).grown()::has));
        }
        return left;
    }

    /**
     * The texels of a rim that are outline. There are none unless the rim has one shade, or is mostly of its darkest.
     */
    private static Mask inkOf(PixelBuffer pixels, Mask rim) {
        int[] shades = Arrays.stream(rim.pixelsOf(pixels))
                .map(Body::brightest)
                .sorted()
                .toArray();
        int usual = shades[shades.length / 2];
        boolean ink = shades[shades.length / 20] == shades[shades.length * 19 / 20]
                || (usual <= Body.DARK && usual - shades[shades.length / 10] <= SAME_INK);
        return rim.where((x, y) -> ink && Body.brightest(pixels.get(x, y)) <= usual + SAME_INK);
    }
}
