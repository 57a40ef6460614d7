package org.tintsmith.image;

/** A position in texels: x runs right and y down. The centre of the top left texel is (0.5, 0.5). */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("a point needs finite numbers, not " + x + ", " + y);
        }
        // Turns -0.0 into 0.0, which equals() would tell apart.
        x += 0.0;
        y += 0.0;
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** The texel that this point lies in. */
    public Texel texel() {
        return new Texel((int) Math.floor(x), (int) Math.floor(y));
    }
}
