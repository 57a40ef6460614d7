package org.tintsmith.detect.grid;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Page;

/** The pixels that count as empty in an image: the transparent ones, and those near a key colour if it has one. */
record Background(@Nullable Rgb key, int tolerance) {
    private static final Background CLEAR = new Background(null, 0);
    private static final Background MAGENTA = new Background(new Rgb(255, 0, 255), 0);
    private static final int MAX_NOISE = 4;
    private static final int SAMPLES = 1 << 16;

    /**
     * The key is magenta if there is much of it. Otherwise it is the border's main colour, if that also fills much of
     * the image.
     */
    static Background of(PixelBuffer image) {
        int[] all = sample(image);
        if (share(all, CLEAR::covers) > 0.02) {
            return CLEAR;
        }
        if (share(all, MAGENTA::covers) > 0.05) {
            return MAGENTA;
        }
        int[] rim = Stream.of(
                        new Rect(0, 0, image.width(), 1),
                        new Rect(0, image.height() - 1, image.width(), 1),
                        new Rect(0, 0, 1, image.height()),
                        new Rect(image.width() - 1, 0, 1, image.height()))
                .flatMapToInt(edge -> Arrays.stream(image.region(edge).toArray()))
                .toArray();
        Background found =
                around(new Rgb(median(rim, Argb::red), median(rim, Argb::green), median(rim, Argb::blue)), all);
        double ofAll = share(all, found::covers);
        return share(rim, found::covers) > 0.6 && ofAll > 0.2 && ofAll < 0.99 ? found : CLEAR;
    }

    boolean covers(int pixel) {
        return Argb.alpha(pixel) == 0 || (key != null && Page.isNear(pixel, key, tolerance));
    }

    /**
     * Chooses the tolerance. Noise stays within a few levels of the colour, while a gradient does not, and gets none.
     */
    private static Background around(Rgb color, int[] pixels) {
        double near = share(pixels, new Background(color, 2 * MAX_NOISE)::covers);
        for (int tolerance = 0; tolerance <= MAX_NOISE; tolerance++) {
            Background background = new Background(color, tolerance);
            if (share(pixels, background::covers) >= (tolerance == 0 ? 0.97 : 0.995) * near) {
                return background;
            }
        }
        return new Background(color, 0);
    }

    private static int[] sample(PixelBuffer image) {
        if (image.bounds().area() <= SAMPLES) {
            return image.toArray();
        }
        SplittableRandom random = new SplittableRandom(0);
        return IntStream.range(0, SAMPLES)
                .map(i -> image.get(random.nextInt(image.width()), random.nextInt(image.height())))
                .toArray();
    }

    private static int median(int[] pixels, IntUnaryOperator channel) {
        return Arrays.stream(pixels).map(channel).sorted().toArray()[pixels.length / 2];
    }

    private static double share(int[] pixels, IntPredicate test) {
        return (double) Arrays.stream(pixels).filter(test).count() / pixels.length;
    }
}
