package org.tintsmith.shape;

/** The way that a side looks, in the order in which a texel's sides are listed. */
public enum Facing {
    LEFT(-1, 0, 0.75),
    RIGHT(1, 0, 0.75),
    UP(0, -1, 1.0),
    DOWN(0, 1, 0.55);

    private final int dx;
    private final int dy;
    private final double shade;

    Facing(int dx, int dy, double shade) {
        this.dx = dx;
        this.dy = dy;
        this.shade = shade;
    }

    /** The step in x to the neighbour on this side. */
    public int dx() {
        return dx;
    }

    /** The step in y, which runs down, to the neighbour on this side. */
    public int dy() {
        return dy;
    }

    /** The brightness of a form's quad that faces this way. */
    public double shade() {
        return shade;
    }
}
