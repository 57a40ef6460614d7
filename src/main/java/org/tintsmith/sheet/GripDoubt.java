package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;

/** A reason to look at a grip before trusting it. It never changes the grip. */
public enum GripDoubt {
    STOPPED_EARLY("The climb up the handle stopped early, at a gap or at the sprite's end."),
    TOO_THICK("The shape is too thick here to be a handle."),
    LEANS_AWAY("The sprite leans the other way, so it may be drawn from another corner."),
    ON_CLEAR_TEXEL("This point lies on a clear texel.");

    /** A handle is doubted when this share of the texels within two base texels of it is opaque. */
    private static final double THICK_SHARE = 0.85;

    private final String reason;

    GripDoubt(String reason) {
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }

    public static List<GripDoubt> about(Grip grip, PaddedShape shape) {
        if (grip instanceof Grip.At manual) {
            return touchesOpaque(shape, manual.point()) ? List.of() : List.of(ON_CLEAR_TEXEL);
        }
        List<GripDoubt> doubts = new ArrayList<>();
        grip.trace(shape).filter(trace -> !shape.isEmpty()).ifPresent(trace -> {
            if (trace.stoppedEarly()) {
                doubts.add(STOPPED_EARLY);
            }
            if (opaqueShareAround(shape, trace.handle()) >= THICK_SHARE) {
                doubts.add(TOO_THICK);
            }
            boolean fromRight = grip == Grip.Rule.HANDLE_BOTTOM_RIGHT || grip == Grip.Rule.HANDLE_TOP_RIGHT;
            double lean = (shape.centroid().x() - trace.end().center().x()) * (fromRight ? -1 : 1);
            if (lean < -2 * shape.texelsPerBase()) {
                doubts.add(LEANS_AWAY);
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
                // A handle on the sprite's edge is judged by the side that the sprite has.
                if (probe.x() >= 0 && probe.y() >= 0 && probe.x() < shape.width() && probe.y() < shape.height()) {
                    all++;
                    opaque += shape.opaque(probe.x(), probe.y()) ? 1 : 0;
                }
            }
        }
        return (double) opaque / all;
    }
}
