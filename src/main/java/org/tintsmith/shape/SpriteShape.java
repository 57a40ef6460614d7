package org.tintsmith.shape;

import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/**
 * The opaque texels of a square sprite, immutable and measured once. x runs right and y down.
 *
 * <p>With nothing opaque, the bounds, centroid and handle are zeros, and the sides and form are empty. For a sprite
 * that is not square, see {@link PaddedShape}.
 */
public final class SpriteShape {
    public static final int MIN_OPAQUE_ALPHA = 26;
    public static final int BASE_TEXELS = 16;
    public static final SpriteShape EMPTY = new SpriteShape(0, Silhouette.of(new PixelBuffer(0, 0)));

    private final int size;
    private final Silhouette silhouette;
    private final HandleTrace handle;

    private SpriteShape(int size, Silhouette silhouette) {
        this.size = size;
        this.silhouette = silhouette;
        this.handle = HandleSearch.trace(silhouette::opaque, silhouette.bounds(), texelsPerBase(size));
    }

    /** A tile that is not square gives {@link #EMPTY}. */
    public static SpriteShape fromImage(PixelBuffer tile) {
        return tile.width() == tile.height() ? new SpriteShape(tile.width(), Silhouette.of(tile)) : EMPTY;
    }

    /** {@code #} is opaque and all else clear. The size is the number of rows: short ones end clear, long ones are cut. */
    public static SpriteShape fromRows(List<String> rows) {
        PixelBuffer tile = new PixelBuffer(rows.size(), rows.size());
        for (int y = 0; y < rows.size(); y++) {
            int[] marks = rows.get(y).codePoints().limit(rows.size()).toArray();
            for (int x = 0; x < marks.length; x++) {
                tile.set(x, y, marks[x] == '#' ? Argb.ALPHA_MASK : 0);
            }
        }
        return fromImage(tile);
    }

    public static SpriteShape fromRows(String... rows) {
        return fromRows(List.of(rows));
    }

    /** Texels along an edge. */
    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return silhouette.isEmpty();
    }

    /** False outside the sprite. */
    public boolean opaque(int x, int y) {
        return silhouette.opaque(x, y);
    }

    /** How many texels stand for one texel of a 16x16 sprite: at least 1, and not always whole. */
    public double texelsPerBase() {
        return texelsPerBase(size);
    }

    static double texelsPerBase(int size) {
        return Math.max(1, size / (double) BASE_TEXELS);
    }

    public Rect bounds() {
        return silhouette.bounds();
    }

    /** The mean of the opaque texels' centres. */
    public Point centroid() {
        return silhouette.centroid();
    }

    /** Row by row, and for each texel left, right, up, down. The list is built on each call. */
    public List<Side> sides() {
        return silhouette.sides();
    }

    /**
     * The sprite as a solid: the front, the back, then a quad for each run of sides. The square spans x from -0.5 to
     * 0.5 and y from 0 up to 1, and texture coordinates are fractions of it. The list is built on each call.
     */
    public List<Quad> form() {
        return Forms.build(silhouette, size, size, texelsPerBase()).stream()
                .map(quad -> quad.map(at -> new Quad.Corner(
                        at.x() / size - 0.5, 1 - at.y() / size, at.z() / size, at.u() / size, at.v() / size)))
                .toList();
    }

    /** The texel that a fist holds. */
    public Texel handle() {
        return handle.handle();
    }

    /** The point that a fist holds, about as high at every resolution. */
    public Point handlePoint() {
        return handle.point();
    }
}
