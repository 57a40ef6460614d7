package org.tintsmith.anchor;

import org.tintsmith.image.Point;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;

/** Finds the {@code auto} grip from a sprite's pixels alone. */
final class GripFinder {
    private GripFinder() {}

    static FoundGrip find(Sprite sprite) {
        PaddedShape body = sprite.shape(200);
        Point grip = Grip.Rule.HANDLE.locate(body, null);
        Point middle = body.centroid();
        Point tip = middle.plus(middle.x() - grip.x(), middle.y() - grip.y());
        return new FoundGrip(
                new FoundGrip.Hold(grip, Angles.between(grip, tip)),
                new FoundGrip.Hold(tip, Angles.between(tip, grip)),
                body,
                grip,
                middle,
                tip,
                "Only the handle rule was tried.");
    }
}
