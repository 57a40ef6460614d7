package org.tintsmith.sheet;

import java.util.Map;
import org.jspecify.annotations.Nullable;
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
        @Nullable Borders borders) {
    public static final int DEFAULT_MILLIS = 100;

    /** An untrimmed frame with no pivot. */
    public static Frame of(String name, int page, Rect stored, Turn turn) {
        int width = turn.swapsSides() ? stored.height() : stored.width();
        int height = turn.swapsSides() ? stored.width() : stored.height();
        return new Frame(
                name, page, stored, turn, new Texel(0, 0), width, height, null, DEFAULT_MILLIS, Map.of(), null);
    }

    public static Frame of(String name, int page, Rect stored) {
        return of(name, page, stored, Turn.NONE);
    }

    /** This frame as the part at (x, y) of a larger sprite. */
    public Frame trimmedFrom(int x, int y, int fullWidth, int fullHeight) {
        return new Frame(
                name, page, stored, turn, new Texel(x, y), fullWidth, fullHeight, pivot, millis, points, borders);
    }

    public Frame withName(String newName) {
        return new Frame(newName, page, stored, turn, offset, width, height, pivot, millis, points, borders);
    }

    public Frame withPivot(@Nullable Point newPivot) {
        return new Frame(name, page, stored, turn, offset, width, height, newPivot, millis, points, borders);
    }

    public Frame withPoints(Map<String, Point> newPoints) {
        return new Frame(
                name, page, stored, turn, offset, width, height, pivot, millis, Map.copyOf(newPoints), borders);
    }

    /** Borders that do not fit the untrimmed sprite are left out. */
    public Frame withBorders(Borders newBorders) {
        return newBorders.fit(width, height)
                ? new Frame(name, page, stored, turn, offset, width, height, pivot, millis, points, newBorders)
                : this;
    }

    public Frame withMillis(int newMillis) {
        return new Frame(
                name,
                page,
                stored,
                turn,
                offset,
                width,
                height,
                pivot,
                newMillis > 0 ? newMillis : millis,
                points,
                borders);
    }

    /** The rectangle that the stored pixels take, upright, in the untrimmed sprite. It may overhang. */
    Rect placed() {
        return turn.stored(offset.x(), offset.y(), stored.width(), stored.height());
    }

    /** Where a texel of the untrimmed sprite is stored on its page; null if it was trimmed away. */
    public @Nullable Texel storedAt(Texel texel) {
        if (!placed().contains(texel.x(), texel.y())) {
            return null;
        }
        int x = texel.x() - offset.x();
        int y = texel.y() - offset.y();
        return switch (turn) {
            case NONE -> new Texel(stored.x() + x, stored.y() + y);
            case CLOCKWISE -> new Texel(stored.right() - 1 - y, stored.y() + x);
            case HALF -> new Texel(stored.right() - 1 - x, stored.bottom() - 1 - y);
            case COUNTER_CLOCKWISE -> new Texel(stored.x() + y, stored.bottom() - 1 - x);
        };
    }
}
