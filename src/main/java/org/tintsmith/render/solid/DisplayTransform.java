package org.tintsmith.render.solid;

/**
 * One entry of a Minecraft model's {@code display}. Its space has y up, and is measured in sixteenths of a block from the
 * model's middle. A point is scaled, turned about z, y and x in that order, and then moved.
 *
 * @param rotation in degrees
 */
public record DisplayTransform(Vector rotation, Vector translation, Vector scale) {
    /** The game silently clamps each number to these. */
    static final double MAX_TRANSLATION = 80;

    static final double MAX_SCALE = 4;

    /** This transform as the game takes it. */
    public DisplayTransform clamped() {
        return new DisplayTransform(rotation, clamp(translation, MAX_TRANSLATION), clamp(scale, MAX_SCALE));
    }

    /** The entry that holds an item in the left hand as this one does in the right. The game mirrors it back. */
    public DisplayTransform forLeftHand() {
        return new DisplayTransform(new Vector(rotation.x(), 0 - rotation.y(), 0 - rotation.z()), translation, scale);
    }

    Transform transform() {
        return Transform.scale(scale).then(turn()).then(Transform.move(translation));
    }

    /** With y up, {@link Transform}'s yaw is the game's turn about y, and its pitch the turn about x, both reversed. */
    Transform turn() {
        return Transform.roll(rotation.z()).then(Transform.yaw(-rotation.y())).then(Transform.pitch(-rotation.x()));
    }

    private static Vector clamp(Vector vector, double limit) {
        return vector.map(value -> Math.max(-limit, Math.min(limit, value)));
    }
}
