package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;

/** Finds an opaque shadow: flat black that is too far from any colour to be an outline. */
final class HardShadow {
    /** No channel of a shadow is above this. */
    private static final int BLACK = 16;

    private HardShadow() {}

    /** The shadow's texels among the solid ones of a picture, which may be none. */
    static Mask in(PixelBuffer pixels, Mask solid) {
        Mask colored = solid.where((x, y) -> Body.brightest(pixels.get(x, y)) > BLACK);
        // Larger art has thicker outlines.
        boolean large = Math.max(pixels.width(), pixels.height()) > 40;
        Mask black = solid.without(large ? colored.grown().grown() : colored.grown());
        boolean cast = black.count() > 0
                && colored.count() > solid.count() / 8
                && (fadesOut(pixels, solid, black)
                        || (isFlatPatch(pixels, solid.without(colored), black)
                                && liesBeside(black, AxisSearch.through(colored))));
        return black.where((x, y) -> cast);
    }

    /** Whether the black is the opaque centre of a soft shadow. Its edge is then much softer than the item's. */
    static boolean fadesOut(PixelBuffer pixels, Mask solid, Mask black) {
        Mask rim = solid.rim();
        Mask hard = Mask.of(pixels, pixel -> pixel != 0).rim();
        return hardShare(rim.where(black::has), hard) < hardShare(rim.without(black), hard) / 2;
    }

    private static double hardShare(Mask edge, Mask hard) {
        return (edge.where(hard::has).count() + 1.0) / (edge.count() + 1);
    }

    /**
     * Whether the black is thick and of one colour. That rules out black iron, which is shaded, and a thin bowstring.
     */
    private static boolean isFlatPatch(PixelBuffer pixels, Mask ink, Mask black) {
        Mask blocks = ink.where((x, y) -> ink.has(x + 1, y) && ink.has(x, y + 1) && ink.has(x + 1, y + 1));
        Mask thick = black.where(
                (x, y) -> blocks.has(x, y) || blocks.has(x - 1, y) || blocks.has(x, y - 1) || blocks.has(x - 1, y - 1));
        return thick.count() > black.count() / 2
                && Arrays.stream(black.pixelsOf(pixels)).distinct().count() == 1;
    }

    /**
     * Whether the black runs along one side of the item, as a shadow does. A black haft lies on the axis, and a black
     * head at one end.
     */
    private static boolean liesBeside(Mask black, Axis axis) {
        List<Point> points = black.centers();
        double side = points.stream()
                .mapToDouble(point -> Math.signum(axis.across(point)))
                .average()
                .orElse(0);
        long tenths = points.stream()
                .mapToInt(point -> (int) Math.floor(10 * axis.along(point)))
                .filter(tenth -> tenth >= 0 && tenth < 10)
                .distinct()
                .count();
        return Math.abs(side) > 0.5 && tenths > 5;
    }
}
