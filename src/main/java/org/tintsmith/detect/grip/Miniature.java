package org.tintsmith.detect.grip;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.sheet.Sprite;

/**
 * A small copy of the drawn part of a sprite, which is quick to analyse. Enlarged pixel art is scaled back to its
 * original size.
 *
 * @param area the part of the untrimmed sprite that {@code pixels} stands for
 */
record Miniature(PixelBuffer pixels, Rect area) {
    private static final int LONGEST_SIDE = 64;
    /** Fainter texels are no part of a sprite's shape. */
    private static final int FAINTEST = SpriteShape.MIN_OPAQUE_ALPHA;

    /** Larger art is not checked for enlargement, since that reads every pixel. */
    private static final int LARGEST_ENLARGED = 2048;

    static Miniature of(Sprite sprite) {
        Rect drawn = sprite.pixels().boundsOfAlpha(FAINTEST);
        PixelBuffer art = sprite.pixels().region(drawn);
        int longest = Math.max(art.width(), art.height());
        double step = Math.max(longest > LARGEST_ENLARGED ? 1 : enlargement(art), longest / (double) LONGEST_SIDE);
        PixelBuffer small = new PixelBuffer((int) Math.ceil(art.width() / step), (int) Math.ceil(art.height() / step));
        for (int y = 0; y < small.height(); y++) {
            for (int x = 0; x < small.width(); x++) {
                int pixel = art.get(middle(x, small.width(), art.width()), middle(y, small.height(), art.height()));
                small.set(x, y, Argb.alpha(pixel) < FAINTEST ? 0 : pixel);
            }
        }
        return new Miniature(
                small, drawn.moved(sprite.content().x(), sprite.content().y()));
    }

    /** Even a drawn sprite may have an empty copy, if it is huge and holds only specks. */
    boolean isEmpty() {
        return pixels.boundsOfAlpha(1).isEmpty();
    }

    Point toSprite(Point point) {
        return new Point(
                area.x() + point.x() * area.width() / pixels.width(),
                area.y() + point.y() * area.height() / pixels.height());
    }

    /** The sprite's texel that a texel of this copy was taken from. */
    Texel source(int x, int y) {
        return new Texel(
                area.x() + middle(x, pixels.width(), area.width()),
                area.y() + middle(y, pixels.height(), area.height()));
    }

    /** The column of this copy that covers one of the sprite's. */
    int column(int x) {
        return middle(x - area.x(), area.width(), pixels.width());
    }

    int row(int y) {
        return middle(y - area.y(), area.height(), pixels.height());
    }

    /** Where the middle of one of {@code from} cells falls among {@code to} cells. */
    private static int middle(int cell, int from, int to) {
        return (int) ((2L * cell + 1) * to / (2L * from));
    }

    /** The side of the square blocks that the art is made of. */
    private static int enlargement(PixelBuffer art) {
        int side = commonDivisor(art.width(), art.height());
        for (int y = 0; y < art.height() && side > 1; y++) {
            for (int x = 0; x < art.width() && side > 1; x++) {
                if (x > 0 && differ(art.get(x, y), art.get(x - 1, y))) {
                    side = commonDivisor(side, x);
                }
                if (y > 0 && differ(art.get(x, y), art.get(x, y - 1))) {
                    side = commonDivisor(side, y);
                }
            }
        }
        return Math.max(1, side);
    }

    private static boolean differ(int one, int other) {
        return one != other && Argb.alpha(one | other) > 0;
    }

    private static int commonDivisor(int a, int b) {
        return b == 0 ? a : commonDivisor(b, a % b);
    }
}
