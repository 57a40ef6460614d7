package org.tintsmith.sheet;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;

/** Finds the colour that stands for "clear" in an image with no transparency of its own. */
final class KeyColorGuess {
    private static final Rgb MAGENTA = new Rgb(255, 0, 255);

    private KeyColorGuess() {}

    /** Magenta if there is much of it; else the commonest colour, if it fills much of the image and most of its rim. */
    static @Nullable Rgb of(PixelBuffer image) {
        if (share(image, pixel -> Argb.alpha(pixel) == 0) > 0.02) {
            return null;
        }
        if (share(image, is(MAGENTA)) > 0.05) {
            return MAGENTA;
        }
        Rgb commonest = Swatches.of(List.of(image), 1).get(0);
        double ofRim = Stream.of(
                        new Rect(0, 0, image.width(), 1),
                        new Rect(0, image.height() - 1, image.width(), 1),
                        new Rect(0, 0, 1, image.height()),
                        new Rect(image.width() - 1, 0, 1, image.height()))
                .mapToDouble(edge -> share(image.region(edge), is(commonest)))
                .average()
                .orElse(0);
        double ofAll = share(image, is(commonest));
        return ofRim > 0.6 && ofAll > 0.2 && ofAll < 0.99 ? commonest : null;
    }

    private static IntPredicate is(Rgb color) {
        return pixel -> (pixel & Argb.RGB_MASK) == color.packed();
    }

    private static double share(PixelBuffer image, IntPredicate test) {
        long count = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                count += test.test(image.get(x, y)) ? 1 : 0;
            }
        }
        return (double) count / image.bounds().area();
    }
}
