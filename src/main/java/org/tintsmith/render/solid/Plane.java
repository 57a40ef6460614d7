package org.tintsmith.render.solid;

/** A value that changes linearly over a frame, sampled at pixel centres. */
record Plane(double perX, double perY, double atOrigin) {
    /** Quads overlap by this share of their size, so that rounding cannot open a crack between two. */
    private static final double OVERLAP = 1e-7;

    /** The value that is {@code start} at a quad's first corner, and grows by these amounts along its edges. */
    static Plane over(Plane s, Plane t, double start, double alongS, double alongT) {
        return new Plane(
                s.perX * alongS + t.perX * alongT,
                s.perY * alongS + t.perY * alongT,
                start + s.atOrigin * alongS + t.atOrigin * alongT);
    }

    double at(int x, int y) {
        return atOrigin + perX * (x + 0.5) + perY * (y + 0.5);
    }

    /** The x at which this value enters, or leaves, the range 0 to 1 in a row. */
    double crossing(int y, boolean entering) {
        double first = at(0, y);
        if (perX == 0) {
            boolean inside = first >= -OVERLAP && first <= 1 + OVERLAP;
            return inside == entering ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((perX > 0) == entering ? -OVERLAP - first : 1 + OVERLAP - first) / perX;
    }

    /** Whether this value is within a pixel of 0 or 1. */
    boolean isNearEnd(int x, int y) {
        return Math.abs(at(x, y) - 0.5) > 0.5 - Math.max(Math.abs(perX), Math.abs(perY));
    }

    /**
     * A lower bound on how many pixels to the right this value stays between {@code whole} and {@code whole + 1}.
     */
    double pixelsLeftIn(int whole, int x, int y) {
        return perX == 0 ? Double.POSITIVE_INFINITY : ((perX > 0 ? whole + 1 : whole) - at(x, y)) / perX;
    }
}
