package org.tintsmith.detect.preset;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.Failure;

/**
 * A picture and its recoloured copy, lined up. The copy is moved and cut to the base's size.
 *
 * @param overlap the texels that are opaque in both, as a share of those that are opaque in either
 */
public record ExamplePair(PixelBuffer base, PixelBuffer copy, double overlap) {
    private static final double LEAST_OVERLAP = 0.7;

    /** The base's colours must explain this share of how the copy's vary. */
    private static final double LEAST_EXPLAINED = 0.6;

    /** How many texels to each side of a likely place are tried. */
    private static final int SEARCH = 2;

    private static final int MAX_PROBES = 1 << 14;

    /** Empty if the two are not one drawing. */
    public static Optional<ExamplePair> lineUp(PixelBuffer base, PixelBuffer variant) {
        PixelBuffer copy = atScaleOf(base, variant);
        ExamplePair inPlace = at(base, copy, new Texel(0, 0));
        if (inPlace.overlap == 1 && base.bounds().equals(copy.bounds())) {
            // A shared outline is proof enough, unless it is only the picture's edge.
            return Optional.of(inPlace).filter(pair -> hasOutline(base) || pair.explained() >= LEAST_EXPLAINED / 2);
        }
        return shifts(base, copy).stream()
                .map(shift -> new Scored(shift, edgeAgreement(base, copy, shift)))
                .max(Comparator.comparingDouble(Scored::agreement))
                .map(best -> at(base, copy, best.shift))
                .filter(pair -> pair.overlap >= LEAST_OVERLAP && pair.explained() >= LEAST_EXPLAINED);
    }

    /** What to say when {@link #lineUp} finds nothing. */
    public static Failure notOneDrawing() {
        return new Failure("the two are not one drawing. Choose a recoloured copy of the same sprite.");
    }

    /** How well the base's colours foretell the copy's, up to 1. */
    public double explained() {
        return Samples.of(List.of(this)).explained();
    }

    private record Scored(Texel shift, double agreement) {}

    /** A copy that was exported at a whole multiple of the base's size is brought back to that size. */
    private static PixelBuffer atScaleOf(PixelBuffer base, PixelBuffer copy) {
        int scale = copy.width() / Math.max(1, base.width());
        if (scale < 2 || copy.width() != scale * base.width() || copy.height() != scale * base.height()) {
            return copy;
        }
        PixelBuffer small = new PixelBuffer(base.width(), base.height());
        for (int y = 0; y < copy.height(); y++) {
            for (int x = 0; x < copy.width(); x++) {
                if (copy.get(x, y) != copy.get(x - x % scale, y - y % scale)) {
                    return copy;
                }
                small.set(x / scale, y / scale, copy.get(x, y));
            }
        }
        return small;
    }

    /** The shifts that keep the copy in place or match a corner of the two drawings, and then those near them. */
    private static Set<Texel> shifts(PixelBuffer base, PixelBuffer copy) {
        Rect from = base.boundsOfAlpha(SpriteShape.MIN_OPAQUE_ALPHA);
        Rect to = copy.boundsOfAlpha(SpriteShape.MIN_OPAQUE_ALPHA);
        Set<Texel> shifts = new LinkedHashSet<>(List.of(new Texel(0, 0)));
        for (int x : new int[] {to.x() - from.x(), to.right() - from.right()}) {
            for (int y : new int[] {to.y() - from.y(), to.bottom() - from.bottom()}) {
                shifts.add(new Texel(x, y));
            }
        }
        for (Texel likely : List.copyOf(shifts)) {
            for (int dy = -SEARCH; dy <= SEARCH; dy++) {
                for (int dx = -SEARCH; dx <= SEARCH; dx++) {
                    shifts.add(new Texel(likely.x() + dx, likely.y() + dy));
                }
            }
        }
        return shifts;
    }

    /** A recolouring keeps a drawing's edges where they are. A large picture is judged on some of its rows. */
    private static double edgeAgreement(PixelBuffer base, PixelBuffer copy, Texel shift) {
        int stride = (int) (base.bounds().area() / MAX_PROBES) | 1;
        double both = 0;
        double either = 1;
        for (int y = -1; y < base.height(); y += stride) {
            for (int x = -1; x < base.width(); x++) {
                for (int down = 0; down < 2; down++) {
                    double own = edge(base, x, y, down);
                    double other = edge(copy, x + shift.x(), y + shift.y(), down);
                    both += own * other;
                    either += own * own + other * other;
                }
            }
        }
        return both / either;
    }

    /** How much a texel differs from the one below it if {@code down} is 1, or from the one to its right if it is 0. */
    private static double edge(PixelBuffer picture, int x, int y, int down) {
        int here = pixelAt(picture, x, y);
        int next = pixelAt(picture, x + 1 - down, y + down);
        if (!isOpaque(here) || !isOpaque(next)) {
            return isOpaque(here) == isOpaque(next) ? 0 : Math.sqrt(255);
        }
        return Math.sqrt(Math.abs(Argb.red(here) - Argb.red(next))
                + Math.abs(Argb.green(here) - Argb.green(next))
                + Math.abs(Argb.blue(here) - Argb.blue(next)));
    }

    private static ExamplePair at(PixelBuffer base, PixelBuffer copy, Texel shift) {
        PixelBuffer moved = new PixelBuffer(base.width(), base.height());
        long both = 0;
        for (int y = 0; y < base.height(); y++) {
            for (int x = 0; x < base.width(); x++) {
                moved.set(x, y, pixelAt(copy, x + shift.x(), y + shift.y()));
                both += isOpaque(base.get(x, y)) && isOpaque(moved.get(x, y)) ? 1 : 0;
            }
        }
        long either = opaqueCount(base) + opaqueCount(copy) - both;
        return new ExamplePair(base, moved, either == 0 ? 1 : (double) both / either);
    }

    private static boolean hasOutline(PixelBuffer picture) {
        return opaqueCount(picture) < picture.bounds().area();
    }

    private static long opaqueCount(PixelBuffer picture) {
        long count = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                count += isOpaque(picture.get(x, y)) ? 1 : 0;
            }
        }
        return count;
    }

    private static int pixelAt(PixelBuffer picture, int x, int y) {
        return x >= 0 && y >= 0 && x < picture.width() && y < picture.height() ? picture.get(x, y) : 0;
    }

    private static boolean isOpaque(int pixel) {
        return Argb.alpha(pixel) >= SpriteShape.MIN_OPAQUE_ALPHA;
    }
}
