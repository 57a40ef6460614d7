package org.tintsmith.render.solid;

import org.tintsmith.render.Viewport;

/**
 * How the held item is seen, in degrees.
 *
 * @param swing how far the arm has turned about its elbow, forward for a positive angle
 */
public record Pose(double yaw, double pitch, double swing) {
    public static final Pose FRONT = new Pose(0, 0, 0);
    public static final Pose SIDE = new Pose(90, 0, 0);
    public static final Pose THREE_QUARTER = new Pose(35, 20, 0);

    private static final int SWING_MILLIS = 1400;

    /** A wind-up, a quick strike and a slow return: the share of the loop at each key, and the angle there. */
    private static final double[][] SWING_KEYS = {{0, 0}, {0.3, -32}, {0.45, 42}, {0.85, 0}, {1, 0}};

    public Pose orbited(double yawBy, double pitchBy) {
        return new Pose((yaw + yawBy) % 360, Math.max(-90, Math.min(90, pitch + pitchBy)), swing);
    }

    /** From the space around the grip to pixels. */
    Transform camera(Viewport view) {
        return Transform.yaw(yaw)
                .then(Transform.pitch(pitch))
                .then(Transform.scale(view.zoom()))
                .then(Transform.move(view.x(), view.y()));
    }

    /** This pose at a moment of the looping swing. */
    public Pose swungAt(long millis) {
        double time = (double) (millis % SWING_MILLIS) / SWING_MILLIS;
        int next = 1;
        while (SWING_KEYS[next][0] < time) {
            next++;
        }
        double[] from = SWING_KEYS[next - 1];
        double[] to = SWING_KEYS[next];
        double eased = (1 - Math.cos(Math.PI * (time - from[0]) / (to[0] - from[0]))) / 2;
        return new Pose(yaw, pitch, from[1] + (to[1] - from[1]) * eased);
    }
}
