package org.tintsmith.render.solid;

import static org.tintsmith.render.solid.Boxes.box;

import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.render.solid.Boxes.Stuff;
import org.tintsmith.shape.Quad;

/**
 * A blocky fist and forearm, in base texels. The grip is the origin, the handle passes through it along y, and the arm
 * comes from the left.
 */
final class Fist {
    static final double ELBOW_X = -7;

    static final List<Quad> QUADS = Stream.of(
                    box(-1.9, -1.3, 0.3, 1.3, 1.25, Stuff.SKIN),
                    box(0.3, -1.25, 1.4, -0.47, 1.15, Stuff.LIGHT_SKIN),
                    box(0.3, -0.39, 1.5, 0.39, 1.15, Stuff.LIGHT_SKIN),
                    box(0.3, 0.47, 1.4, 1.25, 1.15, Stuff.LIGHT_SKIN),
                    box(0.3, -1.15, 1.25, 1.15, 1.0, Stuff.DARK_SKIN),
                    box(-1.2, -1.5, 0.7, -0.7, 1.5, Stuff.LIGHT_SKIN),
                    box(-3.2, -0.95, -1.9, 0.95, 0.95, Stuff.DARK_SKIN),
                    box(-4, -1.3, -3.2, 1.3, 1.3, Stuff.CUFF),
                    box(ELBOW_X - 1, -1.2, -4, 1.2, 1.2, Stuff.SLEEVE))
            .flatMap(stream -> stream)
            .toList();

    private Fist() {}
}
