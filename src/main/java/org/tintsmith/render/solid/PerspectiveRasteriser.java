package org.tintsmith.render.solid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Bands;
import org.tintsmith.shape.Quad;

/**
 * Draws quads as an eye at the origin sees them, looking along -z with y down.
 *
 * @param middleX with {@code middleY}, the pixel position that lies straight ahead
 * @param focalLength in pixels
 */
record PerspectiveRasteriser(double middleX, double middleY, double focalLength) {
    private static final int STRIP_ROWS = 32;

    /** Quads overlap by this share of their size, so that rounding cannot open a crack between two. */
    private static final double OVERLAP = 1e-7;

    /**
     * A quad on the screen. Its nearness, which is one over its depth, is linear there, and so are its own coordinates
     * {@code s} and {@code t} when they are multiplied by that.
     *
     * @param edges none of them is negative inside the quad
     */
    private record Projected(
            Quad quad, Rect texels, int shade, Rect pixels, Plane s, Plane t, Plane nearness, List<Plane> edges) {}

    /** Draws within {@code area}, over what the frame shows. */
    void draw(PixelBuffer frame, Rect area, List<Quad> quads, Transform toEye, Face.Skin skin) {
        List<Projected> faces = quads.stream()
                .flatMap(quad -> project(quad, toEye, area).stream())
                .toList();
        Bands.forEach(faces.stream().map(Projected::pixels).reduce(Rect.EMPTY, Rect::union), band -> {
            for (int top = band.y(); top < band.bottom(); top += STRIP_ROWS) {
                Rect strip = new Rect(band.x(), top, band.width(), STRIP_ROWS).intersection(band);
                float[] nearest = new float[(int) strip.area()];
                for (Projected face : faces) {
                    Rect part = face.pixels.intersection(strip);
                    for (int y = part.y(); y < part.bottom(); y++) {
                        drawRow(frame, face, skin, y, nearest, (y - top) * strip.width() - strip.x());
                    }
                }
            }
        });
    }

    /** Empty for a quad that faces away, or lies outside the area. */
    private Optional<Projected> project(Quad quad, Transform toEye, Rect area) {
        List<Vector> corners =
                quad.corners().stream().map(Vector::of).map(toEye::apply).toList();
        Vector origin = corners.get(0);
        Vector edgeS = corners.get(1).minus(origin);
        Vector edgeT = corners.get(3).minus(origin);
        double volume = edgeS.cross(edgeT).dot(origin);
        Rect pixels = volume < 1e-12 ? Rect.EMPTY : pixelsOf(corners, area);
        if (pixels.isEmpty()) {
            return Optional.empty();
        }
        Vector s = edgeT.cross(origin).times(1 / volume);
        Vector t = origin.cross(edgeS).times(1 / volume);
        Vector nearness = edgeS.cross(edgeT).times(1 / volume);
        List<Plane> edges = Stream.of(s, t, nearness.minus(s), nearness.minus(t))
                .map(edge -> alongRays(edge.plus(nearness.times(OVERLAP))))
                .toList();
        return Optional.of(new Projected(
                quad,
                Face.texelsOf(quad),
                Face.shadeOf(quad),
                pixels,
                alongRays(s),
                alongRays(t),
                alongRays(nearness),
                edges));
    }

    /** A quad that reaches behind the eye may show anywhere. */
    private Rect pixelsOf(List<Vector> corners, Rect area) {
        long behind = corners.stream().filter(corner -> corner.z() > -0.01).count();
        if (behind > 0) {
            return behind == corners.size() ? Rect.EMPTY : area;
        }
        return corners.stream()
                .map(corner -> new Rect(
                        pixel(middleX - focalLength * corner.x() / corner.z()) - 2,
                        pixel(middleY - focalLength * corner.y() / corner.z()) - 2,
                        4,
                        4))
                .reduce(Rect.EMPTY, Rect::union)
                .intersection(area);
    }

    private static int pixel(double position) {
        return (int) Math.max(-(1 << 28), Math.min(1 << 28, position));
    }

    /** The dot product with each pixel's ray, which is one unit deep. */
    private Plane alongRays(Vector vector) {
        return new Plane(
                vector.x() / focalLength,
                vector.y() / focalLength,
                -(vector.x() * middleX + vector.y() * middleY) / focalLength - vector.z());
    }

    private static void drawRow(PixelBuffer frame, Projected face, Face.Skin skin, int y, float[] nearest, int offset) {
        Quad.Corner first = face.quad.corners().get(0);
        Quad.Corner second = face.quad.corners().get(1);
        Quad.Corner last = face.quad.corners().get(3);
        double left = face.pixels.x();
        double right = face.pixels.right() - 1;
        for (Plane edge : face.edges) {
            double start = edge.at(0, y);
            if (edge.perX() > 0) {
                left = Math.max(left, -start / edge.perX());
            } else if (edge.perX() < 0) {
                right = Math.min(right, -start / edge.perX());
            } else if (start < 0) {
                return;
            }
        }
        int lastU = Integer.MIN_VALUE;
        int lastV = 0;
        int color = 0;
        int end = (int) Math.floor(right);
        for (int x = (int) Math.ceil(left); x <= end; x++) {
            double nearness = face.nearness.at(x, y);
            if ((float) nearness <= nearest[offset + x]) {
                continue;
            }
            double depth = 1 / nearness;
            double s = face.s.at(x, y) * depth;
            double t = face.t.at(x, y) * depth;
            int u = (int) (first.u() + s * (second.u() - first.u()) + t * (last.u() - first.u()));
            int v = (int) (first.v() + s * (second.v() - first.v()) + t * (last.v() - first.v()));
            if (u != lastU || v != lastV) {
                lastU = u;
                lastV = v;
                color = skin.colorAt(
                        Math.max(face.texels.x(), Math.min(face.texels.right() - 1, u)),
                        Math.max(face.texels.y(), Math.min(face.texels.bottom() - 1, v)),
                        face.shade);
            }
            if (color != 0) {
                nearest[offset + x] = (float) nearness;
                boolean isOutline = skin.outlined()
                        && (isNearEnd(s, face.s, face.nearness, depth) || isNearEnd(t, face.t, face.nearness, depth));
                frame.set(x, y, isOutline ? Face.outline(color) : color);
            }
        }
    }

    /** Whether a quad's own coordinate is within a pixel of 0 or 1. */
    private static boolean isNearEnd(double value, Plane plane, Plane nearness, double depth) {
        double perPixel = depth
                * Math.max(
                        Math.abs(plane.perX() - value * nearness.perX()),
                        Math.abs(plane.perY() - value * nearness.perY()));
        return Math.abs(value - 0.5) > 0.5 - perPixel;
    }
}
