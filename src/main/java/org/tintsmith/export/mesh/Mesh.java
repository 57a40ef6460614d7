package org.tintsmith.export.mesh;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.support.Angles;

/**
 * A sprite's form in a mesh's space: the grip is the origin, and y runs up.
 *
 * @param quads with texture coordinates as fractions of the untrimmed sprite, from its top left
 * @param minAlpha the least alpha of a texel that shows
 */
record Mesh(List<Quad> quads, int minAlpha) {
    /**
     * @param texelsPerUnit at zero, the shape's square is one unit
     * @param upright whether the form is turned about its grip, so that the sprite's angle points along +y
     */
    static Mesh of(OpenSprite sprite, double texelsPerUnit, boolean upright) {
        PaddedShape shape = sprite.solidShape();
        Point grip = sprite.gripPoint();
        double unit = texelsPerUnit > 0 ? texelsPerUnit : shape.size();
        double turn = upright ? 90 - sprite.angle() : 0;
        UnaryOperator<Quad.Corner> place = at -> {
            Point fromGrip = Angles.turned(new Point(at.x() - grip.x(), at.y() - grip.y()), turn);
            return new Quad.Corner(
                    fromGrip.x() / unit,
                    (0 - fromGrip.y()) / unit,
                    at.z() / unit,
                    at.u() / shape.width(),
                    at.v() / shape.height());
        };
        return new Mesh(
                shape.formInTexels().stream().map(quad -> quad.map(place)).toList(),
                sprite.owner().entry().minSolidAlpha());
    }

    /** The outward unit normal, with no negative zero. */
    static Vector normal(Quad quad) {
        Vector first = Vector.of(quad.corners().get(0));
        Vector cross = Vector.of(quad.corners().get(1))
                .minus(first)
                .cross(Vector.of(quad.corners().get(3)).minus(first));
        double length = cross.length();
        return new Vector(cross.x() / length + 0.0, cross.y() / length + 0.0, cross.z() / length + 0.0);
    }
}
