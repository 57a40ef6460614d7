package org.tintsmith.anchor.follow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.Texel;

/** The art around a cell, as a list of the cells that count most. */
final class Patch {
    private static final double SIGMA = 0.4, CLEAR = 0.5, EDGE = 2, POW = 1.5;

    private final int[] offsets;
    private final int[] colors;
    private final int[] weights;
    private final double total;

    /** {@code stride} is the width of the windows that it will be compared with. */
    Patch(Picture picture, Texel middle, int radius, int stride) {
        record Tap(int offset, int color, int weight) {}
        List<Tap> taps = new ArrayList<>();
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                double far = (dx * dx + dy * dy) / (double) (radius * radius);
                if (far <= 1) {
                    int color = picture.get(middle.x() + dx, middle.y() + dy);
                    double weight = (color == 0 ? CLEAR : 1)
                            * (1 + EDGE * contrast(picture, middle.x() + dx, middle.y() + dy))
                            / Math.pow(1 + far / (SIGMA * SIGMA), POW);
                    taps.add(new Tap(dy * stride + dx, color, (int) (1000 * weight)));
                }
            }
        }
        taps.sort((one, other) -> other.weight() - one.weight());
        offsets = taps.stream().mapToInt(Tap::offset).toArray();
        colors = taps.stream().mapToInt(Tap::color).toArray();
        weights = taps.stream().mapToInt(Tap::weight).toArray();
        total = (double) Picture.DIFFERENT * Arrays.stream(weights).sum();
    }

    /** From 0 where the window has this very art around {@code index}, to 1. It stops counting once past {@code limit}. */
    double mismatch(int[] window, int index, double limit) {
        long sum = 0;
        long most = (long) Math.ceil(limit * total);
        for (int i = 0; i < offsets.length && sum <= most; i++) {
            sum += (long) weights[i] * Picture.difference(colors[i], window[index + offsets[i]]);
        }
        return sum / total;
    }

    /** From 0 for a cell in a plain area to 1 for one unlike all four of its neighbours. */
    private static double contrast(Picture picture, int x, int y) {
        int color = picture.get(x, y);
        return (Picture.difference(color, picture.get(x - 1, y))
                        + Picture.difference(color, picture.get(x + 1, y))
                        + Picture.difference(color, picture.get(x, y - 1))
                        + Picture.difference(color, picture.get(x, y + 1)))
                / (4.0 * Picture.DIFFERENT);
    }
}
