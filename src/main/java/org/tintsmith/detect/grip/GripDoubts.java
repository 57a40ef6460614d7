package org.tintsmith.detect.grip;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;

/**
 * Reasons to look at a grip before trusting it. They never change the grip. An item leans the other way if its centroid
 * lies more than two base texels to the wrong side of the handle's end.
 */
public final class GripDoubts {
    /** A handle is doubted when this share of the texels within two base texels of it is opaque. */
    private static final double THICK_SHARE = 0.85;

    private GripDoubts() {}

    /** A sentence for each reason. Grips that are not meant to lie on the art, and empty sprites, have none. */
    public static List<String> about(Grip grip, Point point, Sprite sprite) {
        PaddedShape shape = sprite.shape();
        if (grip == Grip.Rule.NONE || grip == Grip.Rule.BOTTOM || (shape.isEmpty() && !(grip instanceof Grip.At))) {
            return List.of();
        }
        List<String> doubts = new ArrayList<>();
        FoundGrip found = FoundGrip.of(sprite);
        if (!touchesOpaque(shape, point)) {
            doubts.add("The grip lies off the art.");
        } else if (!touchesOpaque(found.body(), point)) {
            doubts.add("The grip lies in a shadow or a glow.");
        }
        if (grip == Grip.Rule.AUTO && !found.sure()) {
            doubts.add(found.doubt());
        }
        grip.trace(shape).ifPresent(trace -> {
            if (trace.stoppedEarly()) {
                doubts.add("The haft seems to break off here.");
            }
            if (opaqueShareAround(shape, trace.handle()) >= THICK_SHARE) {
                doubts.add("The item is too thick here to be held.");
            }
            boolean fromRight = grip == Grip.Rule.HANDLE_BOTTOM_RIGHT || grip == Grip.Rule.HANDLE_TOP_RIGHT;
            if ((shape.centroid().x() - trace.end().center().x()) * (fromRight ? -1 : 1) < -2 * shape.texelsPerBase()) {
                doubts.add("The item leans the other way, so it may be drawn from another corner.");
            }
        });
        return doubts;
    }

    /** A point on an edge or a corner touches every texel that meets there. */
    private static boolean touchesOpaque(PaddedShape shape, Point point) {
        Texel after = point.texel();
        Texel before = new Texel((int) Math.ceil(point.x() - 1), (int) Math.ceil(point.y() - 1));
        return shape.opaque(after.x(), after.y())
                || shape.opaque(before.x(), after.y())
                || shape.opaque(after.x(), before.y())
                || shape.opaque(before.x(), before.y());
    }

    private static double opaqueShareAround(PaddedShape shape, Texel middle) {
        int opaque = 0;
        int all = 0;
        for (int dy = -2; dy <= 2; dy++) {
            for (int dx = -2; dx <= 2; dx++) {
                Texel probe = middle.center()
                        .plus(dx * shape.texelsPerBase(), dy * shape.texelsPerBase())
                        .texel();
                // Texels outside the sprite are not counted.
                if (probe.x() >= 0 && probe.y() >= 0 && probe.x() < shape.width() && probe.y() < shape.height()) {
                    all++;
                    opaque += shape.opaque(probe.x(), probe.y()) ? 1 : 0;
                }
            }
        }
        return (double) opaque / all;
    }
}
