package org.tintsmith.render.solid;

import static org.tintsmith.render.solid.Rasteriser.clamp;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.Quad;

/**
 * Draws quads as an eye at the origin sees them, looking along -z with y down.
 *
 * @param middleX with {@code middleY}, the pixel position that lies straight ahead
 * @param focalLength in pixels
 */
record PerspectiveRasteriser(double middleX, double middleY, double focalLength) {
    /** Quads overlap by this share of their size, so that rounding cannot open a crack between two. */
    private static final double OVERLAP = 1e-7;

    /**
     * A quad on the screen. Its nearness, which is one over its depth, is linear there, and so are its own coordinates
     * {@code s} and {@code t}, and its texture position {@code u} and {@code v}, when they are multiplied by that.
     *
     * @param edges none of them is negative inside the quad
     */
    private record Projected(
            Rect texels,
            int shade,
            Rect pixels,
            Plane s,
            Plane t,
            Plane u,
            Plane v,
            Plane nearness,
            List<Plane> edges) {}

    /** Draws within {@code area}, over what the frame shows. */
    void draw(PixelBuffer frame, Rect area, List<Quad> quads, Transform toEye, Face.Skin skin) {
        List<Projected> faces = quads.stream()
                .flatMap(quad -> project(quad, toEye, area).stream())
                .toList();
        DepthStrip.forEach(frame, faces.stream().map(Projected::pixels).reduce(Rect.EMPTY, Rect::union), strip -> {
            for (Projected face : faces) {
                int bottom = Math.min(strip.area().bottom(), face.pixels.bottom());
                for (int y = Math.max(strip.area().y(), face.pixels.y()); y < bottom; y++) {
                    drawRow(strip, face, skin, y);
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
        Quad.Corner first = quad.corners().get(0);
        Quad.Corner second = quad.corners().get(1);
        Quad.Corner last = quad.corners().get(3);
        Vector u =
                nearness.times(first.u()).plus(s.times(second.u() - first.u())).plus(t.times(last.u() - first.u()));
        Vector v =
                nearness.times(first.v()).plus(s.times(second.v() - first.v())).plus(t.times(last.v() - first.v()));
        return Optional.of(new Projected(
                Face.texelsOf(quad),
                Face.shadeOf(quad),
                pixels,
                alongRays(s),
                alongRays(t),
                alongRays(u),
                alongRays(v),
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

    /** A magnified texel covers many pixels of a row, and is looked up once for them all. */
    private static void drawRow(DepthStrip strip, Projected face, Face.Skin skin, int y) {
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
        IntPredicate onOutline = skin.outlined()
                ? at -> isNearEnd(face.s, face.nearness, at, y) || isNearEnd(face.t, face.nearness, at, y)
                : null;
        int last = (int) Math.floor(right);
        int x = (int) Math.ceil(left);
        while (x <= last) {
            double depth = 1 / face.nearness.at(x, y);
            int column = clamp((int) (face.u.at(x, y) * depth), face.texels.x(), face.texels.right() - 1);
            int row = clamp((int) (face.v.at(x, y) * depth), face.texels.y(), face.texels.bottom() - 1);
            int inTexel = Math.min(
                    pixelsLeftIn(column, face.u, face.nearness, x, y), pixelsLeftIn(row, face.v, face.nearness, x, y));
            int end = x + clamp(inTexel, 1, last + 1 - x);
            int color = skin.colorAt(column, row, face.shade);
            if (color != 0) {
                strip.fill(x, end, y, face.nearness, color, onOutline);
            }
            x = end;
        }
    }

    /** A lower bound on how many pixels to the right a texture position stays between {@code whole} and the next. */
    private static int pixelsLeftIn(int whole, Plane position, Plane nearness, int x, int y) {
        double near = nearness.at(x, y);
        double pastStart = position.at(x, y) - whole * near;
        double slope = position.perX() - whole * nearness.perX();
        return Math.min(pixelsToZero(pastStart, slope), pixelsToZero(near - pastStart, nearness.perX() - slope));
    }

    private static int pixelsToZero(double value, double perPixel) {
        return perPixel < 0 ? (int) (-value / perPixel) : Integer.MAX_VALUE;
    }

    /** Whether a quad's own coordinate is within a pixel of 0 or 1. */
    private static boolean isNearEnd(Plane plane, Plane nearness, int x, int y) {
        double depth = 1 / nearness.at(x, y);
        double value = plane.at(x, y) * depth;
        double perPixel = depth
                * Math.max(
                        Math.abs(plane.perX() - value * nearness.perX()),
                        Math.abs(plane.perY() - value * nearness.perY()));
        return Math.abs(value - 0.5) > 0.5 - perPixel;
    }
}
