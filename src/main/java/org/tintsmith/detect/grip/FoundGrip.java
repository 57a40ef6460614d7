package org.tintsmith.detect.grip;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;

/**
 * Where a hand would hold an item, with the reasons, in texels of the untrimmed sprite.
 *
 * @param hold the hold that was chosen
 * @param swapped the hold if the item is the other way round
 * @param body the item without its shadow and its glow
 * @param butt the end of the axis that is held
 * @param neck where, on the axis, the haft ends and the head begins
 * @param tip the other end of the axis
 * @param doubt why it is not sure, as a sentence about the art; empty if it is sure
 * @param outerSide the way that a bow's belly or a gun's underside faces, which is away from the arm; null for other items
 */
public record FoundGrip(
        Hold hold,
        Hold swapped,
        PaddedShape body,
        Point butt,
        Point neck,
        Point tip,
        String doubt,
        @Nullable Double outerSide) {
    /** A grip, and the way that the item points from it. */
    public record Hold(Point point, double angle) {}

    /** The result is cached on the sprite. */
    public static FoundGrip of(Sprite sprite) {
        return sprite.measure(FoundGrip.class, FoundGrip.class, () -> GripFinder.find(sprite));
    }

    public static boolean isKnown(Sprite sprite) {
        return sprite.isMeasured(FoundGrip.class);
    }

    /** Whether its outer side is known, and lies clockwise of an item that points at this angle. */
    public boolean isOuterSideClockwise(double angle) {
        return outerSide != null && Angles.normalized(outerSide - angle) > 180;
    }

    FoundGrip withOuterSide(boolean clockwise) {
        return new FoundGrip(
                hold, swapped, body, butt, neck, tip, doubt, Angles.normalized(hold.angle + (clockwise ? -90 : 90)));
    }

    /** Whether the grip lies clockwise of the axis, as seen from the butt. */
    boolean isHeldClockwise() {
        return Angles.normalized(Angles.between(butt, hold.point) - Angles.between(butt, tip)) > 180;
    }

    public boolean sure() {
        return doubt.isEmpty();
    }
}
