package org.tintsmith.render.solid;

import static org.tintsmith.render.solid.Vector.ZERO;

/** An affine map of space, given by where it takes the three axes and the origin. */
record Transform(Vector xAxis, Vector yAxis, Vector zAxis, Vector origin) {
    private static final Vector X = new Vector(1, 0, 0);
    private static final Vector Y = new Vector(0, 1, 0);
    private static final Vector Z = new Vector(0, 0, 1);

    static Transform move(double x, double y) {
        return move(new Vector(x, y, 0));
    }

    static Transform move(Vector by) {
        return new Transform(X, Y, Z, by);
    }

    static Transform scale(Vector factors) {
        return new Transform(X.times(factors.x()), Y.times(factors.y()), Z.times(factors.z()), ZERO);
    }

    static Transform scale(double factor) {
        return scale(Vector.ONE.times(factor));
    }

    /** Turns about the upright axis; a positive angle shows the right side. */
    static Transform yaw(double degrees) {
        return new Transform(
                new Vector(cos(degrees), 0, sin(degrees)), Y, new Vector(-sin(degrees), 0, cos(degrees)), ZERO);
    }

    /** Turns about the level axis; a positive angle shows the top. */
    static Transform pitch(double degrees) {
        return new Transform(
                X, new Vector(0, cos(degrees), -sin(degrees)), new Vector(0, sin(degrees), cos(degrees)), ZERO);
    }

    /** Turns in the sprite's plane, clockwise for a positive angle. */
    static Transform roll(double degrees) {
        return new Transform(
                new Vector(cos(degrees), sin(degrees), 0), new Vector(-sin(degrees), cos(degrees), 0), Z, ZERO);
    }

    Vector apply(Vector point) {
        return turn(point).plus(origin);
    }

    Transform then(Transform next) {
        return new Transform(next.turn(xAxis), next.turn(yAxis), next.turn(zAxis), next.apply(origin));
    }

    private Vector turn(Vector direction) {
        return xAxis.times(direction.x()).plus(yAxis.times(direction.y())).plus(zAxis.times(direction.z()));
    }

    private static double cos(double degrees) {
        return StrictMath.cos(Math.toRadians(degrees));
    }

    private static double sin(double degrees) {
        return StrictMath.sin(Math.toRadians(degrees));
    }
}
