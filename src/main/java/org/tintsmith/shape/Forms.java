package org.tintsmith.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.shape.Quad.Corner;

/** Builds a solid from a silhouette. Positions and texture coordinates are in texels, with y down. */
final class Forms {
    private static final double FACE_SHADE = 0.95;

    private Forms() {}

    static List<Quad> build(Silhouette silhouette, int width, int height, double thickness) {
        if (silhouette.isEmpty()) {
            return List.of();
        }
        double z = thickness / 2;
        List<Quad> quads = new ArrayList<>(silhouette.quadCount());
        quads.add(new Quad(
                List.of(onFace(0, height, z), onFace(width, height, z), onFace(width, 0, z), onFace(0, 0, z)),
                FACE_SHADE));
        quads.add(new Quad(
                List.of(onFace(0, 0, -z), onFace(width, 0, -z), onFace(width, height, -z), onFace(0, height, -z)),
                FACE_SHADE));
        silhouette.runs().forEach(run -> quads.add(wall(run, z)));
        return Collections.unmodifiableList(quads);
    }

    private static Corner onFace(double x, double y, double z) {
        return new Corner(x, y, z, x, y);
    }

    private static Quad wall(Run run, double halfThickness) {
        Facing facing = run.facing();
        // Starting at the front or at the back is what turns the corners counter-clockwise from outside.
        double z = facing == Facing.RIGHT || facing == Facing.UP ? halfThickness : -halfThickness;
        Point start = run.start();
        Point end = run.end();
        return new Quad(
                List.of(
                        onWall(start, z, facing),
                        onWall(end, z, facing),
                        onWall(end, -z, facing),
                        onWall(start, -z, facing)),
                facing.shade());
    }

    /** The texture coordinate lies half a texel inward, so that each texel colours its own side. */
    private static Corner onWall(Point at, double z, Facing facing) {
        return new Corner(at.x(), at.y(), z, at.x() - facing.dx() / 2.0, at.y() - facing.dy() / 2.0);
    }
}
