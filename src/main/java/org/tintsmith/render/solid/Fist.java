package org.tintsmith.render.solid;

import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.Quad.Corner;

/**
 * A blocky fist and forearm, in base texels. The grip is the origin, the handle passes through it along y, and the arm
 * comes from the left.
 */
final class Fist {
    static final double ELBOW_X = -7;

    /** One texel for each part: skin, lighter skin, darker skin, cuff and sleeve. */
    private static final PixelBuffer TEXTURE =
            PixelBuffer.wrap(5, 1, new int[] {0xffe0a878, 0xfff0bf94, 0xffc88e62, 0xffd9dde3, 0xff4a6fa5});

    static final Face.Skin SKIN = new Face.Skin(TEXTURE, TEXTURE.bounds(), false);

    static final List<Quad> QUADS = Stream.of(
                    box(-1.9, -1.3, 0.3, 1.3, 1.25, 0),
                    box(0.3, -1.25, 1.4, -0.47, 1.15, 1),
                    box(0.3, -0.39, 1.5, 0.39, 1.15, 1),
                    box(0.3, 0.47, 1.4, 1.25, 1.15, 1),
                    box(0.3, -1.15, 1.25, 1.15, 1.0, 2),
                    box(-1.2, -1.5, 0.7, -0.7, 1.5, 1),
                    box(-3.2, -0.95, -1.9, 0.95, 0.95, 2),
                    box(-4, -1.3, -3.2, 1.3, 1.3, 3),
                    box(ELBOW_X - 1, -1.2, -4, 1.2, 1.2, 4))
            .flatMap(stream -> stream)
            .toList();

    private Fist() {}

    /** Builds a box by stretching the 3D form of one texel. */
    private static Stream<Quad> box(double left, double top, double right, double bottom, double halfDepth, int part) {
        return PaddedShape.of(TEXTURE.region(new Rect(part, 0, 1, 1))).formInTexels().stream()
                .map(quad -> quad.map(at -> new Corner(
                        left + at.x() * (right - left),
                        top + at.y() * (bottom - top),
                        at.z() * 2 * halfDepth,
                        part + 0.5,
                        0.5)));
    }
}
