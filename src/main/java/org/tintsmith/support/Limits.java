package org.tintsmith.support;

import java.util.Optional;
import org.tintsmith.image.Point;

/** The sizes past which input is refused. Callers check declared sizes and running counts, before memory is taken. */
public final class Limits {
    public static final int SIDE = 16_384;
    public static final long PIXELS = 1L << 27;
    public static final int SPRITES = 100_000;
    public static final long TEXT_BYTES = 64L << 20;
    public static final int QUADS = 100_000;

    /**
     * How far a grip may lie from a sprite's top left, in texels. Up to there, a mesh's floats are precise to a texel.
     */
    public static final int GRIP = 1_000_000;

    private Limits() {}

    /** Why a grip at this point cannot be exported, if it cannot. */
    public static Optional<String> gripRefusal(Point grip) {
        return Math.max(Math.abs(grip.x()), Math.abs(grip.y())) > GRIP
                ? Optional.of(
                        grip.x() + "," + grip.y() + " is past the limit of 1,000,000 texels from the sprite's top left")
                : Optional.empty();
    }

    /** {@code what} is the subject of the message, such as "the image". */
    public static void checkSides(String what, long width, long height) {
        if (width > SIDE || height > SIDE) {
            throw new Failure(
                    what + " is " + width + "x" + height + ", past the limit of 16,384 pixels on a side. Split it up.");
        }
        if (width < 1 || height < 1) {
            throw new Failure(what + " is " + width + "x" + height + ", and needs at least one pixel.");
        }
    }

    public static void checkPixels(long total) {
        if (total > PIXELS) {
            throw new Failure("the sheet passes the limit of 134,217,728 pixels in all (16,384 x 8,192). Split it up.");
        }
    }

    /** Refuses too many sprites, and otherwise returns the count. */
    public static int checkSprites(long count) {
        if (count > SPRITES) {
            throw new Failure("the sheet passes the limit of 100,000 sprites. Use larger tiles or split it up.");
        }
        return (int) count;
    }

    public static void checkTextBytes(long size) {
        if (size > TEXT_BYTES) {
            throw new Failure("it passes the limit of 64 MiB for a text file. Split it up.");
        }
    }

    /** The reason why a form of this many quads is neither drawn nor exported, if there is one. */
    public static Optional<String> formRefusal(int quads) {
        return quads > QUADS
                ? Optional.of("its 3D form has " + Words.count(quads, "quad") + ", past the limit of 100,000")
                : Optional.empty();
    }
}
