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
        @Nullable Double angle) {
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
                null);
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
                angle);
    }

    public Frame withName(String newName) {
        return new Frame(
                newName, page, stored, turn, offset, width, height, pivot, millis, points, borders, polygon, angle);
    }

    public Frame withPivot(@Nullable Point newPivot) {
        return new Frame(
                name, page, stored, turn, offset, width, height, newPivot, millis, points, borders, polygon, angle);
    }

    public Frame withAngle(double newAngle) {
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, millis, points, borders, polygon, newAngle);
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
                angle);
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
                        angle)
                : this;
    }

    public Frame withMillis(int newMillis) {
        int shown = newMillis > 0 ? newMillis : millis;
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, shown, points, borders, polygon, angle);
    }

    public Frame withPolygon(Polygon own) {
        return new Frame(name, page, stored, turn, offset, width, height, pivot, millis, points, borders, own, angle);
    }

    /** This frame with only the stored pixels that lie in an area of its page. They keep their place in the sprite. */
    public Frame within(Rect area) {
        Rect kept = stored.intersection(area);
        int left = kept.x() - stored.x();
        int top = kept.y() - stored.y();
        int right = stored.right() - kept.right();
        int bottom = stored.bottom() - kept.bottom();
        Texel lost = switch (turn) {
            case NONE -> new Texel(left, top);
            case CLOCKWISE -> new Texel(top, right);
            case HALF -> new Texel(right, bottom);
            case COUNTER_CLOCKWISE -> new Texel(bottom, left);
        };
        Texel moved = kept.isEmpty() ? offset : new Texel(offset.x() + lost.x(), offset.y() + lost.y());
        return new Frame(name, page, kept, turn, moved, width, height, pivot, millis, points, borders, polygon, angle);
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
        int x = texel.x() - offset.x();
        int y = texel.y() - offset.y();
        Texel place = switch (turn) {
            case NONE -> new Texel(stored.x() + x, stored.y() + y);
            case CLOCKWISE -> new Texel(stored.right() - 1 - y, stored.y() + x);
            case HALF -> new Texel(stored.right() - 1 - x, stored.bottom() - 1 - y);
            case COUNTER_CLOCKWISE -> new Texel(stored.x() + y, stored.bottom() - 1 - x);
        };
        return polygon == null || polygon.contains(place) ? place : null;
    }
}
