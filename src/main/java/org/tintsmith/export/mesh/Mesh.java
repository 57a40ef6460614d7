package org.tintsmith.export.mesh;

import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;

/**
 * A sprite's form in a mesh's space: the grip is the origin, and y runs up.
 *
 * @param quads with texture coordinates as fractions of the untrimmed sprite, from its top left
 */
record Mesh(List<Quad> quads) {
    /** With {@code texelsPerUnit} at zero, the shape's square is one unit. */
    static Mesh of(PaddedShape shape, Point grip, double texelsPerUnit) {
        double unit = texelsPerUnit > 0 ? texelsPerUnit : shape.size();
        return new Mesh(shape.formInTexels().stream()
                .map(quad -> quad.map(at -> new Quad.Corner(
                        (at.x() - grip.x()) / unit,
                        (grip.y() - at.y()) / unit,
                        at.z() / unit,
                        at.u() / shape.width(),
                        at.v() / shape.height())))
                .toList());
    }

    /** The outward unit normal. Every quad lies along the axes, so each part is -1, 0 or 1. */
    static Vector normal(Quad quad) {
        Vector first = Vector.of(quad.corners().get(0));
        Vector cross = Vector.of(quad.corners().get(1))
                .minus(first)
                .cross(Vector.of(quad.corners().get(3)).minus(first));
        return new Vector(Math.signum(cross.x()) + 0.0, Math.signum(cross.y()) + 0.0, Math.signum(cross.z()) + 0.0);
    }
}
