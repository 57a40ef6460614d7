package org.tintsmith.sheet;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;

/**
 * A place on one sprite, such as a hand, in texels of the untrimmed sprite.
 *
 * @param angle the way that an item held there points; null leaves the item as it is drawn
 * @param behind whether that item is drawn before all other layers
 * @param mirror whether that item is first flipped left to right
 */
public record NamedPoint(Point at, @Nullable Double angle, boolean behind, boolean mirror, Origin origin) {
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
        return new NamedPoint(at, null, false, false, Origin.PLACED);
    }

    public NamedPoint withAt(Point newAt) {
        return new NamedPoint(newAt, angle, behind, mirror, origin);
    }

    public NamedPoint withAngle(@Nullable Double newAngle) {
        return new NamedPoint(at, newAngle, behind, mirror, origin);
    }

    public NamedPoint withBehind(boolean isBehind) {
        return new NamedPoint(at, angle, isBehind, mirror, origin);
    }

    public NamedPoint withMirror(boolean mirrors) {
        return new NamedPoint(at, angle, behind, mirrors, origin);
    }

    public NamedPoint withOrigin(Origin newOrigin) {
        return new NamedPoint(at, angle, behind, mirror, newOrigin);
    }
}
