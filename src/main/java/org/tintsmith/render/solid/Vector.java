package org.tintsmith.render.solid;

import java.util.function.DoubleUnaryOperator;
import org.tintsmith.shape.Quad;

/** A point or a direction in space. */
public record Vector(double x, double y, double z) {
    public static final Vector ZERO = new Vector(0, 0, 0);
    public static final Vector ONE = new Vector(1, 1, 1);

    public static Vector of(Quad.Corner corner) {
        return new Vector(corner.x(), corner.y(), corner.z());
    }

    public Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    public Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    public Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    Vector map(DoubleUnaryOperator change) {
        return new Vector(change.applyAsDouble(x), change.applyAsDouble(y), change.applyAsDouble(z));
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
