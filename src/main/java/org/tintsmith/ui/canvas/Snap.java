package org.tintsmith.ui.canvas;

import org.tintsmith.image.Point;
import org.tintsmith.support.Angles;

/** Where dragged points and angles come to rest. With Shift held, they move freely. */
public final class Snap {
    public static final double TEXELS = 0.5;
    private static final double DEGREES = 5;

    private Snap() {}

    public static Point point(Point point, boolean freely) {
        double grain = freely ? 100 : 1 / TEXELS;
        return new Point(Math.rint(point.x() * grain) / grain, Math.rint(point.y() * grain) / grain);
    }

    public static double angle(double degrees, boolean freely) {
        return Angles.normalized(freely ? Math.rint(degrees) : Math.rint(degrees / DEGREES) * DEGREES);
    }
}
