package org.tintsmith.ui.canvas;

import java.util.function.DoubleConsumer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Angles;

/** A point on the canvas, at a pixel position, with an arm and a knob that turn its angle. */
public record Knob(Point pixel, double angle, double scale) {
    private static final double ARM = 56;
    private static final double REACH = 12;

    public boolean isOnPoint(Pointer pointer) {
        return pixel.distanceTo(pointer.pixel()) <= REACH * scale;
    }

    public boolean isOnKnob(Pointer pointer) {
        return end(ARM).distanceTo(pointer.pixel()) <= REACH * scale;
    }

    /** A drag of the knob, which reports the angle. */
    public Drag turning(DoubleConsumer turned) {
        return to -> turned.accept(Snap.angle(Angles.between(pixel, to.pixel()), to.shift()));
    }

    /** A knob that is not {@code set} is drawn hollow. */
    public void draw(Pen pen, int ink, boolean set) {
        pen.line(end(10), end(ARM - 5), 1.5, ink);
        pen.marker(set ? Pen.Marker.DOT : Pen.Marker.RING, end(ARM), 5, ink);
    }

    /** The pixels that it may be drawn on. */
    public Rect bounds() {
        return new Viewport(pixel.x(), pixel.y(), scale).toPixels(new Rect(0, 0, 1, 1).grown((int) (ARM + REACH)));
    }

    private Point end(double points) {
        return Angles.along(pixel, angle, points * scale);
    }
}
