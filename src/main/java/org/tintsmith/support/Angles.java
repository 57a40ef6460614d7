package org.tintsmith.support;

import org.tintsmith.image.Point;

/** Angles in degrees, counter-clockwise on screen from pointing right. */
public final class Angles {
    private Angles() {}

    /** The same direction, from 0 up to but not including 360. */
    public static double normalized(double degrees) {
        // Adding a full turn rounds, so an angle that is in range is left as it is.
        double rest = degrees % 360;
        return rest < 0 ? (rest + 360) % 360 : rest + 0.0;
    }

    /** The direction from one point to another. */
    public static double between(Point from, Point to) {
        return normalized(Math.toDegrees(StrictMath.atan2(from.y() - to.y(), to.x() - from.x())));
    }

    /** A point turned about the origin. Quarter turns are exact. */
    public static Point turned(Point point, double degrees) {
        double angle = normalized(degrees);
        double cos = StrictMath.cos(Math.toRadians(angle));
        double sin = StrictMath.sin(Math.toRadians(angle));
        if (angle % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return new Point(point.x() * cos + point.y() * sin, point.y() * cos - point.x() * sin);
    }

    /** The point at this distance and direction from another. */
    public static Point along(Point from, double degrees, double distance) {
        Point step = turned(new Point(distance, 0), degrees);
        return from.plus(step.x(), step.y());
    }
}
