package org.tintsmith.detect.reference;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Clears the plain ground that a subject stands on, such as the white of a screenshot. */
final class PlainGround {
    /** Enough for a JPEG's noise. */
    private static final int TOLERANCE = 14;

    private static final double MIN_BORDER = 0.85;
    /** A ground that covers less is the frame of a tile. */
    private static final double MIN_AREA = 0.3;

    private static final double MIN_SUBJECT = 0.01;

    private PlainGround() {}

    /** The picture itself, unless one opaque colour runs round nearly all of its border. */
    static PixelBuffer cleared(PixelBuffer picture) {
        int width = picture.width();
        int[] pixels = picture.toArray();
        int[] border = IntStream.range(0, pixels.length)
                .filter(at -> at < width || at >= pixels.length - width || at % width == 0 || at % width == width - 1)
                .toArray();
        if (border.length == 0) {
            return picture;
        }
        int ground = Arrays.stream(border)
                .mapToObj(at -> pixels[at])
                .sorted(Comparator.comparingInt(Argb::luma))
                .toList()
                .get(border.length / 2);
        Deque<Integer> open = new ArrayDeque<>();
        Arrays.stream(border).filter(at -> isNear(pixels[at], ground)).forEach(open::add);
        if (open.size() < MIN_BORDER * border.length) {
            return picture;
        }
        int area = 0;
        while (!open.isEmpty()) {
            int at = open.pop();
            if (at >= 0 && at < pixels.length && isNear(pixels[at], ground)) {
                pixels[at] = 0;
                area++;
                open.add(at - width);
                open.add(at + width);
                open.add(at % width > 0 ? at - 1 : -1);
                open.add(at % width < width - 1 ? at + 1 : -1);
            }
        }
        long subject =
                Arrays.stream(pixels).filter(pixel -> Argb.alpha(pixel) == 255).count();
        return area < MIN_AREA * pixels.length || subject < MIN_SUBJECT * pixels.length
                ? picture
                : PixelBuffer.wrap(width, picture.height(), pixels);
    }

    private static boolean isNear(int pixel, int ground) {
        return Argb.alpha(pixel) == 255
                && Argb.alpha(ground) == 255
                && Math.abs(Argb.red(pixel) - Argb.red(ground)) <= TOLERANCE
                && Math.abs(Argb.green(pixel) - Argb.green(ground)) <= TOLERANCE
                && Math.abs(Argb.blue(pixel) - Argb.blue(ground)) <= TOLERANCE;
    }
}
