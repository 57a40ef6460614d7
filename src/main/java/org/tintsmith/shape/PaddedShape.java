package org.tintsmith.shape;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/**
 * The shape of a sprite of any proportions: that of the smallest square with the sprite on its lower left. Every
 * position is in the sprite's own texels, and the padding takes no memory and no time.
 */
public final class PaddedShape {
    private final int width;
    private final int height;
    private final Silhouette silhouette;

    private PaddedShape(int width, int height, Silhouette silhouette) {
        this.width = width;
        this.height = height;
        this.silhouette = silhouette;
    }

    public static PaddedShape of(PixelBuffer sprite) {
        return ofTrimmed(sprite, 0, 0, sprite.width(), sprite.height());
    }

    /** The shape of a {@code width} by {@code height} sprite that is clear but for {@code part}, which lies at (x, y). */
    public static PaddedShape ofTrimmed(PixelBuffer part, int x, int y, int width, int height) {
        if (!new Rect(0, 0, width, height).contains(part.bounds().moved(x, y))) {
            throw new IllegalArgumentException("the trimmed part lies outside the sprite");
        }
        return new PaddedShape(width, height, Silhouette.of(part).moved(x, y));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Texels along an edge of the square. */
    public int size() {
        return Math.max(width, height);
    }

    public double texelsPerBase() {
        return SpriteShape.texelsPerBase(size());
    }

    public boolean isEmpty() {
        return silhouette.isEmpty();
    }

    public boolean opaque(int x, int y) {
        return silhouette.opaque(x, y);
    }

    public Rect bounds() {
        return silhouette.bounds();
    }

    public Point centroid() {
        return silhouette.centroid();
    }

    public int sideCount() {
        return silhouette.sideCount();
    }

    /** The size of {@link #formInTexels()}, known without building it. */
    public int quadCount() {
        return silhouette.quadCount();
    }

    /** The runs of sides, in the order of the form's quads after the front and the back. Built on each call. */
    public List<Run> runs() {
        return silhouette.runs();
    }

    /**
     * The quads of {@link SpriteShape#form()}, with positions and texture coordinates in texels and y down. The front
     * and the back cover the sprite and not its padding. Built on each call.
     */
    public List<Quad> formInTexels() {
        return Forms.build(silhouette, width, height, texelsPerBase());
    }

    /** The handle of a tool drawn from the lower left. */
    public HandleTrace handle() {
        return handle(false, false);
    }

    /** The handle of a tool drawn from any corner: found on the mirrored sprite, and mirrored back. */
    public HandleTrace handle(boolean fromRight, boolean fromTop) {
        if (isEmpty()) {
            return HandleTrace.OF_NOTHING;
        }
        int padding = size() - height;
        Axis across = new Axis(fromRight, width, 0);
        Axis down = new Axis(fromTop, size(), padding);
        Rect own = bounds();
        Rect inSquare = new Rect(
                across.toSquare(own.x(), own.width()), down.toSquare(own.y(), own.height()), own.width(), own.height());
        HandleTrace found = HandleSearch.trace(
                (x, y) -> opaque(across.toSprite(x, 1), down.toSprite(y, 1)), inSquare, texelsPerBase());
        UnaryOperator<Rect> back = area -> area.isEmpty()
                ? Rect.EMPTY
                : new Rect(
                        across.toSprite(area.x(), area.width()),
                        down.toSprite(area.y(), area.height()),
                        area.width(),
                        area.height());
        return new HandleTrace(
                back.apply(found.lowRows()),
                back.apply(found.pommel()),
                found.climb().stream()
                        .map(texel -> new Texel(across.toSprite(texel.x(), 1), down.toSprite(texel.y(), 1)))
                        .toList(),
                found.stoppedEarly(),
                new Point(
                        across.toSprite(found.point().x()),
                        down.toSprite(found.point().y())));
    }

    /** One axis of the sprite as it lies in the square: mirrored about {@code end}, or else shifted by the padding. */
    private record Axis(boolean mirrored, int end, int padding) {
        int toSquare(int start, int length) {
            return mirrored ? end - start - length : start + padding;
        }

        int toSprite(int start, int length) {
            return mirrored ? end - start - length : start - padding;
        }

        double toSprite(double position) {
            return mirrored ? end - position : position - padding;
        }
    }
}
