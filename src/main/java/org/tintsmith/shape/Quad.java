package org.tintsmith.shape;

import java.util.List;
import java.util.function.UnaryOperator;

/** One rectangular face of a form. Its four corners go counter-clockwise, seen from outside. */
public record Quad(List<Corner> corners, double shade) {
    /** A position and its texture coordinates. */
    public record Corner(double x, double y, double z, double u, double v) {}

    public Quad {
        corners = List.copyOf(corners);
        if (corners.size() != 4) {
            throw new IllegalArgumentException("a quad has four corners, not " + corners.size());
        }
    }

    /** The same face with each corner changed. */
    public Quad map(UnaryOperator<Corner> change) {
        return new Quad(corners.stream().map(change).toList(), shade);
    }
}
