package org.tintsmith.ui.feature.point;

import java.util.Optional;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.control.Inks;

/** Draws named points, and turns a press on one into a drag. */
public final class PointMarks {
    private PointMarks() {}

    /** A point with no angle has its knob where its item points as it is drawn, and none if it holds no item. */
    public static Optional<Knob> knob(NamedPoint point, Optional<Double> itemAngle, Viewport view, double scale) {
        return Optional.ofNullable(point.angle())
                .or(() -> itemAngle)
                .map(angle -> new Knob(view.toPixels(point.at()), angle, scale));
    }

    /** A diamond for the artist's own, a ring for one that was followed, and in amber where that was unsure. */
    public static void draw(Pen pen, Viewport view, NamedPoint point, Optional<Double> itemAngle) {
        int ink = point.origin() == NamedPoint.Origin.GUESSED ? Inks.WARNING : Inks.POINT;
        knob(point, itemAngle, view, pen.scale()).ifPresent(knob -> knob.draw(pen, ink, point.angle() != null));
        pen.marker(
                point.origin() == NamedPoint.Origin.PLACED ? Pen.Marker.DIAMOND : Pen.Marker.RING,
                view.toPixels(point.at()),
                6,
                ink);
    }
}
