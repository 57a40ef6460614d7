package org.tintsmith.render;

import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** A marker that is worked out once, so that thousands can be drawn in one frame. It lands on whole pixels. */
public final class Stamp {
    private final int reach;
    private final int[] xs;
    private final int[] ys;
    private final int[] colors;

    /** The arguments are those of {@link Pen#marker}, with the pen's scale, and whether it has the dark edge. */
    public Stamp(Pen.Marker marker, double radius, int color, double scale, boolean halo) {
        reach = (int) Math.ceil((radius + 4) * scale);
        int side = 2 * reach + 1;
        int[] picture = IntStream.range(0, side * side)
                .map(at -> colorAt(
                        marker.distance((at % side - reach) / scale, (at / side - reach) / scale, radius) * scale,
                        color,
                        scale,
                        halo))
                .toArray();
        int[] inked = IntStream.range(0, picture.length)
                .filter(at -> Argb.alpha(picture[at]) > 0)
                .toArray();
        xs = IntStream.of(inked).map(at -> at % side - reach).toArray();
        ys = IntStream.of(inked).map(at -> at / side - reach).toArray();
        colors = IntStream.of(inked).map(at -> picture[at]).toArray();
    }

    /** Centres it on a pixel of an opaque frame, which may lie outside it. */
    public void draw(PixelBuffer frame, int x, int y) {
        if (x < -reach || y < -reach || x >= frame.width() + reach || y >= frame.height() + reach) {
            return;
        }
        for (int i = 0; i < colors.length; i++) {
            int column = x + xs[i];
            int row = y + ys[i];
            if (column >= 0 && row >= 0 && column < frame.width() && row < frame.height()) {
                frame.set(column, row, RowKernels.over(colors[i], frame.get(column, row)));
            }
        }
    }

    /** The mark and its halo as one translucent colour. */
    private static int colorAt(double pixelsOutside, int color, double scale, boolean hasHalo) {
        int ink = Pen.covering(color, pixelsOutside);
        int halo = hasHalo ? Pen.haloAt(pixelsOutside, scale) : 0;
        int alpha = 255 - (255 - Argb.alpha(ink)) * (255 - Argb.alpha(halo)) / 255;
        int share = Argb.alpha(ink) * 255 / Math.max(1, alpha);
        return alpha << 24
                | (RowKernels.over(share << 24 | (ink & Argb.RGB_MASK), halo | Argb.ALPHA_MASK) & Argb.RGB_MASK);
    }
}
