package org.tintsmith.detect.follow;

import java.util.BitSet;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;

/** A frame, prepared for comparing with others. {@code middle} is its centre of mass, in cells. */
record PreparedFrame(Sprite sprite, CellImage picture, Point middle, BitSet patterns) {
    static PreparedFrame of(Sprite sprite, int step) {
        CellImage picture = new CellImage(sprite, step, sprite.drawn());
        Rect area = picture.area();
        double mass = 0;
        double sumX = 0;
        double sumY = 0;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                double alpha = Argb.alpha(picture.get(x, y));
                mass += alpha;
                sumX += alpha * x;
                sumY += alpha * y;
            }
        }
        Point middle = mass == 0
                ? new Point(sprite.width() / 2.0 / step, sprite.height() / 2.0 / step)
                : new Point(sumX / mass, sumY / mass);
        return new PreparedFrame(sprite, picture, middle, ColorPatterns.of(sprite, step));
    }

    /** Whether the other frame comes just before or after this one, in the same row of the sheet or as a page of its own. */
    boolean adjoins(PreparedFrame other) {
        Frame one = sprite.frame();
        Frame two = other.sprite.frame();
        return Math.abs(sprite.index() - other.sprite.index()) == 1
                && (one.page() != two.page() || one.stored().y() == two.stored().y());
    }
}
