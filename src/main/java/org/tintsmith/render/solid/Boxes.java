package org.tintsmith.render.solid;

import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.Quad.Corner;

/** The plain boxes that a fist or a player is built of. */
final class Boxes {
    /** What a box is made of, with its texel in the texture. */
    enum Stuff {
        SKIN(0),
        LIGHT_SKIN(1),
        DARK_SKIN(2),
        CUFF(3),
        SLEEVE(4),
        DARK_CLOTH(5),
        HAIR(6);

        private final int texel;

        Stuff(int texel) {
            this.texel = texel;
        }
    }

    private static final PixelBuffer TEXTURE = PixelBuffer.wrap(
            7, 1, new int[] {0xffe0a878, 0xfff0bf94, 0xffc88e62, 0xffd9dde3, 0xff4a6fa5, 0xff2c3444, 0xff5c4030});

    static final Face.Skin SKIN = new Face.Skin(TEXTURE, TEXTURE.bounds(), false);

    private Boxes() {}

    /** Builds a box by stretching the 3D form of one texel. */
    static Stream<Quad> box(double left, double top, double right, double bottom, double halfDepth, Stuff stuff) {
        return PaddedShape.of(TEXTURE.region(new Rect(0, 0, 1, 1))).formInTexels().stream()
                .map(quad -> quad.map(at -> new Corner(
                        left + at.x() * (right - left),
                        top + at.y() * (bottom - top),
                        at.z() * 2 * halfDepth,
                        stuff.texel + 0.5,
                        0.5)));
    }
}
