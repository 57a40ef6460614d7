package org.tintsmith.export.diff;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Looks for sprites on a page, wherever a packer has put them. */
final class PictureSearch {
    private final PixelBuffer page;

    /** Each visible pixel above its place on the page, sorted. */
    private final long[] places;

    PictureSearch(PixelBuffer page) {
        this.page = page;
        int[] pixels = page.toArray();
        places = IntStream.range(0, pixels.length)
                .filter(place -> Argb.alpha(pixels[place]) > 0)
                .mapToLong(place -> key(pixels[place], place))
                .sorted()
                .toArray();
    }

    /** Whether the page has these very pixels anywhere. Only the places of the sprite's rarest colour are tried. */
    boolean holds(PixelBuffer sprite) {
        int[] pixels = sprite.toArray();
        return IntStream.range(0, pixels.length)
                .filter(index -> Argb.alpha(pixels[index]) > 0)
                .boxed()
                .min(Comparator.comparingInt(index -> end(pixels[index]) - start(pixels[index])))
                .filter(rarest -> Arrays.stream(places, start(pixels[rarest]), end(pixels[rarest]))
                        .mapToInt(key -> (int) key)
                        .anyMatch(place -> isAt(
                                sprite,
                                place % page.width() - rarest % sprite.width(),
                                place / page.width() - rarest / sprite.width())))
                .isPresent();
    }

    private boolean isAt(PixelBuffer sprite, int left, int top) {
        for (int y = 0; y < sprite.height(); y++) {
            for (int x = 0; x < sprite.width(); x++) {
                if (Look.visible(sprite, x, y) != Look.visible(page, left + x, top + y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private int start(int pixel) {
        int found = Arrays.binarySearch(places, key(pixel, 0));
        return found < 0 ? -found - 1 : found;
    }

    private int end(int pixel) {
        return -Arrays.binarySearch(places, key(pixel, Integer.MAX_VALUE)) - 1;
    }

    private static long key(int pixel, int place) {
        return (long) pixel << Integer.SIZE | place;
    }
}
