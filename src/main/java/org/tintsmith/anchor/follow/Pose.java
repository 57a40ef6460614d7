package org.tintsmith.anchor.follow;

import java.util.BitSet;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;

/** A frame, prepared for comparing with others. */
record Pose(Sprite sprite, Picture picture, Point middle, BitSet details) {
    /** Details are told apart by a hash below this number. */
    static final int DETAILS = 1 << 14;

    /** Only the high bits of each channel count, so that soft shading still repeats. */
    private static final int COARSE_COLOR = 0xe0e0e0e0;

    /** {@code middle} is its centre of mass in cells, and {@code details} are the 3x3 patterns that occur in it. */
    static Pose of(Sprite sprite, int step) {
        Picture picture = new Picture(sprite, step, sprite.drawn());
        Rect area = picture.area();
        BitSet details = new BitSet(DETAILS);
        double mass = 0;
        double sumX = 0;
        double sumY = 0;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int alpha = Argb.alpha(picture.get(x, y));
                if (alpha > 0) {
                    mass += alpha;
                    sumX += (double) alpha * x;
                    sumY += (double) alpha * y;
                    details.set(detail(picture, x, y));
                }
            }
        }
        return new Pose(
                sprite,
                picture,
                mass == 0 ? new Point(area.x(), area.y()) : new Point(sumX / mass, sumY / mass),
                details);
    }

    /** Whether the other frame comes just before or after this one, in the same row of the sheet. */
    boolean adjoins(Pose other) {
        Frame one = sprite.frame();
        Frame two = other.sprite.frame();
        return Math.abs(sprite.index() - other.sprite.index()) == 1
                && (one.page() != two.page() || one.stored().y() == two.stored().y());
    }

    private static int detail(Picture picture, int x, int y) {
        int hash = 0;
        for (int i = 0; i < 9; i++) {
            hash = (Integer.rotateLeft(hash, 13) + (picture.get(x + i % 3 - 1, y + i / 3 - 1) & COARSE_COLOR))
                    * 0x9e3779b1;
        }
        return hash >>> Integer.numberOfLeadingZeros(DETAILS - 1);
    }
}
