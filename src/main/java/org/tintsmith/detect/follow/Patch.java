package org.tintsmith.detect.follow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.Texel;

/** A weighted disc of art around a cell, to be searched for in other frames. The heaviest cells come first. */
final class Patch {
    /** The share of the radius that holds most of the weight. */
    private static final double SIGMA = 0.4;
    /** A clear cell counts less, since a hand may move in front of the body. */
    private static final double CLEAR = 0.5;
    /** A cell on an edge counts up to this much more. */
    private static final double EDGE = 2;

    /** The total contrast that a patch needs, as a multiple of the art's size in cells. */
    private static final double ENOUGH_CONTRAST = 1.1;

    private final int radius;
    private final int[] offsets;
    private final int[] colors;
    private final int[] weights;
    private final double total;

    /**
     * Samples every {@code spacing}th cell. {@code stride} is the width of the windows that it will be compared with.
     */
    Patch(CellImage picture, Texel middle, int radius, int spacing, int stride) {
        this.radius = radius;
        record Tap(int offset, int color, int weight) {}
        List<Tap> taps = new ArrayList<>();
        for (int dy = -radius; dy <= radius; dy += spacing) {
            for (int dx = -radius; dx <= radius; dx += spacing) {
                double far = (dx * dx + dy * dy) / (double) (radius * radius);
                if (far <= 1) {
                    int color = picture.get(middle.x() + dx, middle.y() + dy);
                    double fall = 1 + far / (SIGMA * SIGMA);
                    double weight = (color == 0 ? CLEAR : 1)
                            * (1 + EDGE * contrast(picture, middle.x() + dx, middle.y() + dy))
                            / (fall * Math.sqrt(fall));
                    taps.add(new Tap(dy * stride + dx, color, (int) (1000 * weight)));
                }
            }
        }
        taps.sort((one, other) -> other.weight() - one.weight());
        offsets = taps.stream().mapToInt(Tap::offset).toArray();
        colors = taps.stream().mapToInt(Tap::color).toArray();
        weights = taps.stream().mapToInt(Tap::weight).toArray();
        total = (double) CellImage.DIFFERENT * Arrays.stream(weights).sum();
    }

    /** The smallest patch with enough contrast to be recognised: tight around a hand, and wide on a plain forehead. */
    static Patch around(CellImage picture, Texel middle, SearchScale scale) {
        int radius = scale.leastRadius();
        while (radius < scale.radius() && contrastWithin(picture, middle, radius) < ENOUGH_CONTRAST * scale.size()) {
            radius++;
        }
        return new Patch(picture, middle, radius, 1, scale.window());
    }

    int radius() {
        return radius;
    }

    /**
     * Compares the patch with the window around {@code index}: 0 is equal, and 1 is wholly different. It stops adding
     * once the result is past {@code limit}.
     */
    double mismatch(int[] window, int index, double limit) {
        long sum = 0;
        long most = (long) Math.ceil(limit * total);
        for (int i = 0; i < offsets.length && sum <= most; i++) {
            sum += (long) weights[i] * CellImage.difference(colors[i], window[index + offsets[i]]);
        }
        return sum / total;
    }

    private static double contrastWithin(CellImage picture, Texel middle, int radius) {
        double sum = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                sum += dx * dx + dy * dy <= radius * radius ? contrast(picture, middle.x() + dx, middle.y() + dy) : 0;
            }
        }
        return sum;
    }

    /** From 0 for a cell in a plain area to 1 for one unlike all four of its neighbours. */
    private static double contrast(CellImage picture, int x, int y) {
        int color = picture.get(x, y);
        return (CellImage.difference(color, picture.get(x - 1, y))
                        + CellImage.difference(color, picture.get(x + 1, y))
                        + CellImage.difference(color, picture.get(x, y - 1))
                        + CellImage.difference(color, picture.get(x, y + 1)))
                / (4.0 * CellImage.DIFFERENT);
    }
}
