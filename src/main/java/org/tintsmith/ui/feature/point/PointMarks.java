package org.tintsmith.ui.feature.point;

import static java.util.Objects.requireNonNullElse;

import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.control.Inks;

/** Draws named points, and turns a press on one into a drag. */
public final class PointMarks {
    private PointMarks() {}

    /** A point with no angle has its knob upright and hollow. */
    public static Knob knob(NamedPoint point, Viewport view, double scale) {
        return new Knob(view.toPixels(point.at()), requireNonNullElse(point.angle(), 90.0), scale);
    }

    /** A diamond for the artist's own, a ring for one that was followed, and in amber where that was unsure. */
    public static void draw(Pen pen, Viewport view, NamedPoint point) {
        int ink = point.origin() == NamedPoint.Origin.GUESSED ? Inks.WARNING : Inks.POINT;
        knob(point, view, pen.scale()).draw(pen, ink, point.angle() != null);
        pen.marker(
                point.origin() == NamedPoint.Origin.PLACED ? Pen.Marker.DIAMOND : Pen.Marker.RING,
                view.toPixels(point.at()),
                6,
                ink);
    }
}
