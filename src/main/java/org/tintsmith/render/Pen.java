package org.tintsmith.render;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** Draws overlay marks on an opaque frame. Sizes are in screen points, so a mark is the same at every zoom. */
public record Pen(PixelBuffer frame, double scale) {
    /** The dark edge that lets a mark be read on any art. */
    private static final int HALO = 0xd0101014;

    /** Shapes of markers, so that they differ by more than colour. */
    public enum Marker {
        RING,
        DOT,
        DIAMOND,
        TRIANGLE,
        CROSS,
        PLUS;

        /** How far a position is outside the marker, in points. */
        double distance(double x, double y, double radius) {
            return switch (this) {
                case RING -> Math.abs(length(x, y) - radius) - 1;
                case DOT -> length(x, y) - radius;
                case DIAMOND -> (Math.abs(x) + Math.abs(y) - radius) / Math.sqrt(2);
                case TRIANGLE -> Math.max(y, (Math.sqrt(3) * Math.abs(x) - y) / 2) - radius * 0.6;
                case CROSS -> PLUS.distance((x + y) / Math.sqrt(2), (x - y) / Math.sqrt(2), radius);
                case PLUS ->
                    Math.max(Math.min(Math.abs(x), Math.abs(y)) - 0.9, Math.max(Math.abs(x), Math.abs(y)) - radius);
            };
        }
    }

    /** A length in points as whole pixels, at least one. */
    public int pixels(double points) {
        return (int) Math.max(1, Math.round(points * scale));
    }

    /** Lays a translucent {@code 0xAARRGGBB} colour over an area. */
    public void fill(Rect area, int color) {
        Rect visible = area.intersection(frame.bounds());
        if (Argb.alpha(color) == 255) {
            frame.region(visible).fill(color);
            return;
        }
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int x = visible.x(); x < visible.right(); x++) {
                frame.set(x, y, RowKernels.over(color, frame.get(x, y)));
            }
        }
    }

    /** A line of this many pixels just inside an area's edge. */
    public void outline(Rect area, int thickness, int color) {
        int inner = Math.max(0, area.height() - 2 * thickness);
        fill(new Rect(area.x(), area.y(), area.width(), thickness), color);
        fill(new Rect(area.x(), area.bottom() - thickness, area.width(), thickness), color);
        fill(new Rect(area.x(), area.y() + thickness, thickness, inner), color);
        fill(new Rect(area.right() - thickness, area.y() + thickness, thickness, inner), color);
    }

    /** A line around an area, with a halo. */
    public void box(Rect area, double points, int color) {
        int thickness = pixels(points);
        outline(area.grown(thickness + pixels(1)), thickness + 2 * pixels(1), HALO);
        outline(area.grown(thickness), thickness, color);
    }

    /** As {@link #box}, in dashes. */
    public void dashedBox(Rect area, int color) {
        int thickness = pixels(1);
        int dash = pixels(5);
        Rect outer = area.grown(thickness);
        outline(outer.grown(thickness), 3 * thickness, HALO);
        Rect visible = outer.intersection(frame.bounds());
        for (int x = visible.x(); x < visible.right(); x += 2 * dash) {
            fill(new Rect(x, outer.y(), dash, thickness).intersection(outer), color);
            fill(new Rect(x, area.bottom(), dash, thickness).intersection(outer), color);
        }
        for (int y = visible.y(); y < visible.bottom(); y += 2 * dash) {
            fill(new Rect(outer.x(), y, thickness, dash).intersection(outer), color);
            fill(new Rect(area.right(), y, thickness, dash).intersection(outer), color);
        }
    }

    /** The halo for a bar that is filled later, so that no halo covers a neighbouring bar. */
    public void halo(Rect bar) {
        fill(bar.grown(pixels(1)), HALO);
    }

    /** A line between two pixel positions, with a halo. */
    public void line(Point from, Point to, double points, int color) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double reach = (points / 2 + 2) * scale + 1;
        double squared = Math.max(1e-9, dx * dx + dy * dy);
        for (int y = (int) Math.max(0, Math.min(from.y(), to.y()) - reach);
                y < Math.min(frame.height(), Math.max(from.y(), to.y()) + reach);
                y++) {
            // Only the stretch of each row that lies near the line is looked at.
            double middle = Math.abs(dy) < 1 ? 0 : from.x() + (y + 0.5 - from.y()) * dx / dy;
            double half = Math.abs(dy) < 1 ? Double.POSITIVE_INFINITY : reach * Math.sqrt(squared) / Math.abs(dy);
            double right = Math.min(frame.width(), Math.min(middle + half, Math.max(from.x(), to.x()) + reach));
            for (int x = (int) Math.max(0, Math.max(middle - half, Math.min(from.x(), to.x()) - reach));
                    x < right;
                    x++) {
                double along =
                        Math.max(0, Math.min(1, ((x + 0.5 - from.x()) * dx + (y + 0.5 - from.y()) * dy) / squared));
                cover(
                        x,
                        y,
                        length(x + 0.5 - from.x() - along * dx, y + 0.5 - from.y() - along * dy) - points * scale / 2,
                        color);
            }
        }
    }

    public void marker(Marker marker, Point at, double radius, int color) {
        Texel middle = at.texel();
        if (Math.abs((long) middle.x()) + Math.abs((long) middle.y()) > 1 << 20) {
            return;
        }
        Rect area =
                new Rect(middle.x(), middle.y(), 1, 1).grown(pixels(radius + 4)).intersection(frame.bounds());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                double outside =
                        marker.distance((x + 0.5 - at.x()) / scale, (y + 0.5 - at.y()) / scale, radius) * scale;
                cover(x, y, outside, color);
            }
        }
    }

    /** Draws one pixel of a mark and its halo, given how many pixels outside the mark it lies. */
    private void cover(int x, int y, double outside, int color) {
        frame.set(
                x,
                y,
                RowKernels.over(covering(color, outside), RowKernels.over(haloAt(outside, scale), frame.get(x, y))));
    }

    static int haloAt(double pixelsOutside, double scale) {
        return covering(HALO, pixelsOutside - 1.2 * scale);
    }

    static int covering(int color, double pixelsOutside) {
        return (int) (Argb.alpha(color) * Math.max(0, Math.min(1, 0.5 - pixelsOutside))) << 24
                | (color & Argb.RGB_MASK);
    }

    /** {@code Math.hypot} guards against overflow, and is many times slower for it. */
    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
