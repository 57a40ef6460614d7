package org.tintsmith.render.solid;

import java.util.Arrays;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.SpriteShape;

/**
 * Draws quads with a z-buffer, nearest texels and an alpha test, in parallel projection. There a quad is a
 * parallelogram, so its own two coordinates, and with them depth and texture position, are linear in the pixel's.
 */
public final class Rasteriser {
    /** Quads overlap by this share of their size, so that rounding cannot open a crack between two. */
    private static final double OVERLAP = 1e-7;

    private static final int DARK_OUTLINE = 0xd0101014;
    private static final int LIGHT_OUTLINE = 0xd0ffffff;

    private PixelBuffer frame = new PixelBuffer(0, 0);
    private float[] depths = {};

    /** A value that changes linearly over the frame, sampled at pixel centres. */
    private record Plane(double perX, double perY, double atOrigin) {
        double at(int x, int y) {
            return atOrigin + perX * (x + 0.5) + perY * (y + 0.5);
        }

        /** The value that is {@code start} at a quad's first corner, and grows by these amounts along its edges. */
        static Plane over(Plane s, Plane t, double start, double alongS, double alongT) {
            return new Plane(
                    s.perX * alongS + t.perX * alongT,
                    s.perY * alongS + t.perY * alongT,
                    start + s.atOrigin * alongS + t.atOrigin * alongT);
        }

        /** The x at which this value enters, or leaves, the range 0 to 1 in a row. */
        double crossing(int y, boolean entering) {
            double first = at(0, y);
            if (perX == 0) {
                boolean inside = first >= -OVERLAP && first <= 1 + OVERLAP;
                return inside == entering ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            }
            return ((perX > 0) == entering ? -OVERLAP - first : 1 + OVERLAP - first) / perX;
        }

        /** Whether this value is within a pixel of 0 or 1. */
        boolean isNearEnd(int x, int y) {
            return Math.abs(at(x, y) - 0.5) > 0.5 - Math.max(Math.abs(perX), Math.abs(perY));
        }

        /** For how many pixels to the right, at the least, this value stays between {@code whole} and the next number. */
        double pixelsLeftIn(int whole, int x, int y) {
            return perX == 0 ? Double.POSITIVE_INFINITY : ((perX > 0 ? whole + 1 : whole) - at(x, y)) / perX;
        }
    }

    /** Starts a picture on {@code target}, over what it shows. The z-buffer is reused. */
    public Rasteriser begin(PixelBuffer target) {
        frame = target;
        int size = target.width() * target.height();
        if (depths.length < size) {
            depths = new float[size];
        }
        Arrays.fill(depths, 0, size, Float.NEGATIVE_INFINITY);
        return this;
    }

    /** {@code texture} covers {@code content} of the quad's texture space, and all around it is clear. */
    void draw(Quad quad, Transform toPixels, PixelBuffer texture, Rect content, boolean outlined) {
        Quad.Corner first = quad.corners().get(0);
        Quad.Corner second = quad.corners().get(1);
        Quad.Corner last = quad.corners().get(3);
        Vector origin = toPixels.apply(Vector.of(first));
        Vector edgeS = toPixels.apply(Vector.of(second)).minus(origin);
        Vector edgeT = toPixels.apply(Vector.of(last)).minus(origin);
        double area = edgeS.cross(edgeT).z();
        // With y down, a quad that faces the viewer has a negative area.
        if (area > -1e-9) {
            return;
        }
        Plane s = new Plane(
                edgeT.y() / area, -edgeT.x() / area, edgeT.cross(origin).z() / area);
        Plane t = new Plane(
                -edgeS.y() / area, edgeS.x() / area, origin.cross(edgeS).z() / area);
        Plane depth = Plane.over(s, t, origin.z(), edgeS.z(), edgeT.z());
        Plane u = Plane.over(s, t, first.u(), second.u() - first.u(), last.u() - first.u());
        Plane v = Plane.over(s, t, first.v(), second.v() - first.v(), last.v() - first.v());
        Rect texels = texelsOf(quad);
        int shade = (int) Math.round(quad.shade() * 100);

        int top = (int) Math.max(0, origin.y() + Math.min(0, edgeS.y()) + Math.min(0, edgeT.y()) - 1);
        int bottom = (int) Math.min(frame.height(), origin.y() + Math.max(0, edgeS.y()) + Math.max(0, edgeT.y()) + 1);
        for (int y = top; y < bottom; y++) {
            int left = (int) Math.ceil(Math.max(0, Math.max(s.crossing(y, true), t.crossing(y, true))));
            int right =
                    (int) Math.floor(Math.min(frame.width() - 1, Math.min(s.crossing(y, false), t.crossing(y, false))));
            // A magnified texel covers many pixels of a row, and is looked up and shaded once for them all.
            for (int x = left; x <= right; ) {
                int column = clamp((int) u.at(x, y), texels.x(), texels.right() - 1);
                int row = clamp((int) v.at(x, y), texels.y(), texels.bottom() - 1);
                int end = x
                        + (int) Math.max(
                                1,
                                Math.min(
                                        right + 1 - x,
                                        Math.min(u.pixelsLeftIn(column, x, y), v.pixelsLeftIn(row, x, y))));
                int pixel = content.contains(column, row) ? texture.get(column - content.x(), row - content.y()) : 0;
                if (Argb.alpha(pixel) >= SpriteShape.MIN_OPAQUE_ALPHA) {
                    int lit = shaded(pixel, shade);
                    for (; x < end; x++) {
                        boolean onEdge = outlined && (s.isNearEnd(x, y) || t.isNearEnd(x, y));
                        plot(
                                x,
                                y,
                                (float) depth.at(x, y),
                                onEdge ? Argb.over(Argb.luma(lit) < 128 ? LIGHT_OUTLINE : DARK_OUTLINE, lit) : lit);
                    }
                }
                x = end;
            }
        }
    }

    private void plot(int x, int y, float z, int pixel) {
        if (z > depths[y * frame.width() + x]) {
            depths[y * frame.width() + x] = z;
            frame.set(x, y, pixel);
        }
    }

    /** The texels that a quad may show. Sampling is held to them, since the overlap reaches just past its ends. */
    private static Rect texelsOf(Quad quad) {
        Quad.Corner one = quad.corners().get(0);
        Quad.Corner opposite = quad.corners().get(2);
        int left = (int) Math.min(one.u(), opposite.u());
        int top = (int) Math.min(one.v(), opposite.v());
        return new Rect(
                left,
                top,
                (int) Math.ceil(Math.max(one.u(), opposite.u())) - left,
                (int) Math.ceil(Math.max(one.v(), opposite.v())) - top);
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    private static int shaded(int pixel, int percent) {
        return Argb.pack(
                255,
                (Argb.red(pixel) * percent + 50) / 100,
                (Argb.green(pixel) * percent + 50) / 100,
                (Argb.blue(pixel) * percent + 50) / 100);
    }
}
