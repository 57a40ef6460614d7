package org.tintsmith.sheet;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/**
 * Where a sprite's pixels are, as its file or its slicing says.
 *
 * @param page an index into the sheet's pages
 * @param stored the rectangle on that page
 * @param offset where the stored pixels lie in the upright, untrimmed sprite
 * @param width of the upright, untrimmed sprite
 * @param pivot in texels from the untrimmed sprite's top left
 * @param points the named points that the file gives, placed as the pivot is
 * @param millis how long the frame shows in an animation
 * @param borders of a nine-slice picture
 * @param polygon the part of the stored rectangle that is the sprite's own; null if all of it is
 * @param angle the way that the item points from its pivot, if its file says so
 * @param sampling what its atlas says of its page
 */
public record Frame(
        String name,
        int page,
        Rect stored,
        Turn turn,
        Texel offset,
        int width,
        int height,
        @Nullable Point pivot,
        int millis,
        Map<String, Point> points,
        @Nullable Borders borders,
        @Nullable Polygon polygon,
        @Nullable Double angle,
        Sampling sampling) {
    public static final int DEFAULT_MILLIS = 100;

    /** An untrimmed frame with no pivot. */
    public static Frame of(String name, int page, Rect stored, Turn turn) {
        int width = turn.swapsSides() ? stored.height() : stored.width();
        int height = turn.swapsSides() ? stored.width() : stored.height();
        return new Frame(
                name,
                page,
                stored,
                turn,
                new Texel(0, 0),
                width,
                height,
                null,
                DEFAULT_MILLIS,
                Map.of(),
                null,
                null,
                null,
                Sampling.DEFAULT);
    }

    public static Frame of(String name, int page, Rect stored) {
        return of(name, page, stored, Turn.NONE);
    }

    /** This frame as the part at (x, y) of a larger sprite. */
    public Frame trimmedFrom(int x, int y, int fullWidth, int fullHeight) {
        return new Frame(
                name,
                page,
                stored,
                turn,
                new Texel(x, y),
                fullWidth,
                fullHeight,
                pivot,
                millis,
                points,
                borders,
                polygon,
                angle,
                sampling);
    }

    public Frame withName(String newName) {
        return new Frame(
                newName, page, stored, turn, offset, width, height, pivot, millis, points, borders, polygon, angle,
                sampling);
    }

    public Frame withPivot(@Nullable Point newPivot) {
        return new Frame(
                name, page, stored, turn, offset, width, height, newPivot, millis, points, borders, polygon, angle,
                sampling);
    }

    public Frame withAngle(double newAngle) {
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, millis, points, borders, polygon, newAngle,
                sampling);
    }

    public Frame withPoints(Map<String, Point> newPoints) {
        return new Frame(
                name,
                page,
                stored,
                turn,
                offset,
                width,
                height,
                pivot,
                millis,
                Map.copyOf(newPoints),
                borders,
                polygon,
                angle,
                sampling);
    }

    /** Borders that do not fit the untrimmed sprite are left out. */
    public Frame withBorders(Borders newBorders) {
        return newBorders.fit(width, height)
                ? new Frame(
                        name,
                        page,
                        stored,
                        turn,
                        offset,
                        width,
                        height,
                        pivot,
                        millis,
                        points,
                        newBorders,
                        polygon,
                        angle,
                        sampling)
                : this;
    }

    public Frame withMillis(int newMillis) {
        int shown = newMillis > 0 ? newMillis : millis;
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, shown, points, borders, polygon, angle,
                sampling);
    }

    public Frame withPolygon(Polygon own) {
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, millis, points, borders, own, angle, sampling);
    }

    public Frame withSampling(Sampling newSampling) {
        return new Frame(
                name,
                page,
                stored,
                turn,
                offset,
                width,
                height,
                pivot,
                millis,
                points,
                borders,
                polygon,
                angle,
                newSampling);
    }

    /** The untrimmed sprite and its pivot in a mirror. It must have no points or borders yet. */
    public Frame mirrored(boolean across, boolean down) {
        Rect placed = placed();
        return of(name, page, stored, turn.mirrored(across, down))
                .trimmedFrom(
                        across ? width - placed.right() : placed.x(),
                        down ? height - placed.bottom() : placed.y(),
                        width,
                        height)
                .withPivot(
                        pivot == null
                                ? null
                                : new Point(
                                        across ? width - pivot.x() : pivot.x(), down ? height - pivot.y() : pivot.y()));
    }

    /** This frame with only the stored pixels that lie in an area of its page. They keep their place in the sprite. */
    public Frame within(Rect area) {
        Rect kept = stored.intersection(area);
        Texel lost = turn.uprightCorner(stored, kept);
        Texel moved = kept.isEmpty() ? offset : new Texel(offset.x() + lost.x(), offset.y() + lost.y());
        return new Frame(
                name, page, kept, turn, moved, width, height, pivot, millis, points, borders, polygon, angle, sampling);
    }

    /**
     * Cuts this frame from a picture that is laid out like its page, with 0 outside the polygon. It may be a view.
     */
    public PixelBuffer storedIn(PixelBuffer whole) {
        return polygon == null ? whole.region(stored) : polygon.cut(whole, stored);
    }

    /** The rectangles of its page that are this sprite's own. They may overlap. */
    public List<Rect> ownAreas() {
        return polygon == null ? List.of(stored) : polygon.runsIn(stored);
    }

    /** The rectangle that the stored pixels take, upright, in the untrimmed sprite. It may overhang. */
    Rect placed() {
        return turn.stored(offset.x(), offset.y(), stored.width(), stored.height());
    }

    /** Where a texel of the untrimmed sprite is stored on its page; null if it was trimmed or cut away. */
    public @Nullable Texel storedAt(Texel texel) {
        if (!placed().contains(texel.x(), texel.y())) {
            return null;
        }
        Texel place = turn.storedAt(stored, texel.x() - offset.x(), texel.y() - offset.y());
        return polygon == null || polygon.contains(place) ? place : null;
    }
}
