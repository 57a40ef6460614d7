package org.tintsmith.render.solid;

import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.SpriteShape;

/**
 * A quad projected onto a frame, in parallel projection. It is a parallelogram there, so its own coordinates
 * {@code s} and {@code t}, its depth and its texture position are all linear in the pixel's position.
 *
 * @param texels the texels that it may show. Sampling is clamped to them, since quads overlap slightly
 * @param shade its light, as a percentage
 */
record Face(Rect pixels, Plane s, Plane t, Plane depth, Plane u, Plane v, Rect texels, int shade, Skin skin) {
    /** The quads' texture. It covers {@code content} of their texture space, and the rest is transparent. */
    record Skin(PixelBuffer texture, Rect content, boolean outlined) {
        /** The texel's colour at a percentage of light, or 0 where it fails the alpha test. */
        int colorAt(int column, int row, int shade) {
            int pixel = content.contains(column, row) ? texture.get(column - content.x(), row - content.y()) : 0;
            return Argb.alpha(pixel) < SpriteShape.MIN_OPAQUE_ALPHA
                    ? 0
                    : Argb.pack(
                            255,
                            (Argb.red(pixel) * shade + 50) / 100,
                            (Argb.green(pixel) * shade + 50) / 100,
                            (Argb.blue(pixel) * shade + 50) / 100);
        }
    }

    private static final int DARK_OUTLINE = 0xd0101014;
    private static final int LIGHT_OUTLINE = 0xd0ffffff;

    /** Those of the quads that face the viewer. */
    static List<Face> of(List<Quad> quads, Transform toPixels, Skin skin) {
        return quads.stream().flatMap(quad -> of(quad, toPixels, skin).stream()).toList();
    }

    /** Empty for a quad that faces away. */
    private static Optional<Face> of(Quad quad, Transform toPixels, Skin skin) {
        Quad.Corner first = quad.corners().get(0);
        Quad.Corner second = quad.corners().get(1);
        Quad.Corner last = quad.corners().get(3);
        Vector origin = toPixels.apply(Vector.of(first));
        Vector edgeS = toPixels.apply(Vector.of(second)).minus(origin);
        Vector edgeT = toPixels.apply(Vector.of(last)).minus(origin);
        double area = edgeS.cross(edgeT).z();
        // With y down, a quad that faces the viewer has a negative area.
        if (area > -1e-9) {
            return Optional.empty();
        }
        Plane s = new Plane(
                edgeT.y() / area, -edgeT.x() / area, edgeT.cross(origin).z() / area);
        Plane t = new Plane(
                -edgeS.y() / area, edgeS.x() / area, origin.cross(edgeS).z() / area);
        Rect pixels = new Rect(
                (int) (origin.x() + Math.min(0, edgeS.x()) + Math.min(0, edgeT.x())) - 2,
                (int) (origin.y() + Math.min(0, edgeS.y()) + Math.min(0, edgeT.y())) - 2,
                (int) (Math.abs(edgeS.x()) + Math.abs(edgeT.x())) + 5,
                (int) (Math.abs(edgeS.y()) + Math.abs(edgeT.y())) + 5);
        return Optional.of(new Face(
                pixels,
                s,
                t,
                Plane.over(s, t, origin.z(), edgeS.z(), edgeT.z()),
                Plane.over(s, t, first.u(), second.u() - first.u(), last.u() - first.u()),
                Plane.over(s, t, first.v(), second.v() - first.v(), last.v() - first.v()),
                texelsOf(quad),
                shadeOf(quad),
                skin));
    }

    static Rect pixelsOf(List<Face> faces) {
        return faces.stream().map(Face::pixels).reduce(Rect.EMPTY, Rect::union);
    }

    /** The colour of a quad's outline over one of its pixels. */
    static int outline(int color) {
        return Argb.over(Argb.luma(color) < 128 ? LIGHT_OUTLINE : DARK_OUTLINE, color);
    }

    boolean isOnEdge(int x, int y) {
        return s.isNearEnd(x, y) || t.isNearEnd(x, y);
    }

    static int shadeOf(Quad quad) {
        return (int) Math.round(quad.shade() * 100);
    }

    static Rect texelsOf(Quad quad) {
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
}
