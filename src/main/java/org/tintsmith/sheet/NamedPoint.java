package org.tintsmith.sheet;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.support.Angles;

/**
 * A place on one sprite, such as a hand, in texels of the untrimmed sprite.
 *
 * @param angle the way that an item held there points; null leaves the item as it is drawn
 * @param behind whether that item is drawn before all other layers
 * @param mirror whether that item is first flipped left to right
 * @param fingers as the artist corrected them; null leaves them to the art around the point
 */
public record NamedPoint(
        Point at,
        @Nullable Double angle,
        boolean behind,
        boolean mirror,
        Origin origin,
        @Nullable Fingers fingers) {
    /** Who put a point where it is. */
    public enum Origin {
        /** The artist, in the editor or in the sprite's file. */
        PLACED,
        /** The follower, which was sure of it. */
        FOUND,
        /** The follower, which was not sure of it. */
        GUESSED
    }

    public static NamedPoint placedAt(Point at) {
        return new NamedPoint(at, null, false, false, Origin.PLACED, null);
    }

    public NamedPoint withAt(Point newAt) {
        return new NamedPoint(newAt, angle, behind, mirror, origin, fingers);
    }

    public NamedPoint withAngle(@Nullable Double newAngle) {
        return new NamedPoint(at, newAngle, behind, mirror, origin, fingers);
    }

    public NamedPoint withBehind(boolean isBehind) {
        return new NamedPoint(at, angle, isBehind, mirror, origin, fingers);
    }

    public NamedPoint withMirror(boolean mirrors) {
        return new NamedPoint(at, angle, behind, mirrors, origin, fingers);
    }

    public NamedPoint withOrigin(Origin newOrigin) {
        return new NamedPoint(at, angle, behind, mirror, newOrigin, fingers);
    }

    public NamedPoint withFingers(@Nullable Fingers newFingers) {
        return new NamedPoint(at, angle, behind, mirror, origin, newFingers);
    }

    /** The point with its fingers, on art that has shifted within its frame. */
    public NamedPoint moved(int dx, int dy) {
        return withAt(at.plus(dx, dy)).withFingers(fingers == null ? null : fingers.moved(dx, dy));
    }

    /** The point with its item flipped left to right, as on a frame that faces the other way. */
    public NamedPoint flipped() {
        return withMirror(!mirror).withAngle(angle == null ? null : Angles.normalized(180 - angle));
    }
}
