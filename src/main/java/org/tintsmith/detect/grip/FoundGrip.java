package org.tintsmith.detect.grip;

import org.tintsmith.image.Point;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;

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
 */
public record FoundGrip(Hold hold, Hold swapped, PaddedShape body, Point butt, Point neck, Point tip, String doubt) {
    /** A grip, and the way that the item points from it. */
    public record Hold(Point point, double angle) {}

    /** The result is cached on the sprite. */
    public static FoundGrip of(Sprite sprite) {
        return sprite.measure(FoundGrip.class, FoundGrip.class, () -> GripFinder.find(sprite));
    }

    public static boolean isKnown(Sprite sprite) {
        return sprite.isMeasured(FoundGrip.class);
    }

    public boolean sure() {
        return doubt.isEmpty();
    }
}
