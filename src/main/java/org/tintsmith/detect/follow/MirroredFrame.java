package org.tintsmith.detect.follow;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/**
 * A frame that faces the other way from a placed one, with the point on it.
 *
 * @param sure whether its colours are mirrored too. A back has only the outline of a front
 */
record MirroredFrame(PreparedFrame frame, Sprite source, Point at, boolean sure) {
    /** A frame that is less unlike a placed one than this faces the same way, and is left to that one. */
    private static final double OTHER_VIEW = 0.5;

    /** The share of two mirrored frames' cells that may lie outside either. */
    private static final double SAME_OUTLINE = 0.1;

    /** How much two frames that are sure mirror images may differ, from 0 to 1. Their light may come from one side. */
    private static final double SAME_COLORS = 0.15;

    /** How two pictures differ, each from 0 to 1. */
    private record Difference(PreparedFrame frame, double outline, double colors) {}

    /** The frames that no placed one faces like. */
    static List<PreparedFrame> otherViews(
            List<PreparedFrame> open, List<PreparedFrame> placed, FrameDistance distances) {
        return open.stream()
                .filter(frame -> placed.stream().allMatch(known -> distances.distance(known, frame) >= OTHER_VIEW))
                .toList();
    }

    /** Looks among {@code others} for the mirror image of a placed frame. */
    static Optional<MirroredFrame> find(Sprite placed, Point at, List<PreparedFrame> others, SearchScale scale) {
        if (others.isEmpty() || placed.drawn().isEmpty()) {
            return Optional.empty();
        }
        PreparedFrame flipped = PreparedFrame.of(flipped(placed), scale.step());
        Point flippedAt = new Point(
                placed.content().right() - at.x(), at.y() - placed.content().y());
        return others.stream()
                .map(other -> difference(flipped, other))
                .filter(difference -> difference.outline <= SAME_OUTLINE)
                .min(Comparator.comparingDouble(Difference::colors))
                .map(best -> {
                    TrackedPoint start = TrackedPoint.placedAt(flipped, scale.cellOf(flippedAt), scale);
                    CellMatch match = CellMatch.find(start, best.frame, scale);
                    Texel move = new MoveRefiner(start, flippedAt, scale)
                            .move(new TrackedPoint(best.frame, match.cell(), start.patch(), start, 0, true));
                    return new MirroredFrame(
                            best.frame,
                            placed,
                            flippedAt.plus(move.x(), move.y()),
                            match.clear() && best.colors <= SAME_COLORS);
                });
    }

    /** The sprite's content, flipped left to right, as a sprite of its own. */
    private static Sprite flipped(Sprite sprite) {
        PixelBuffer pixels = sprite.pixels();
        PixelBuffer flipped = new PixelBuffer(pixels.width(), pixels.height());
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                flipped.set(pixels.width() - 1 - x, y, pixels.get(x, y));
            }
        }
        return Sprite.of(flipped);
    }

    /** Compares two frames with their centres of mass together. */
    private static Difference difference(PreparedFrame one, PreparedFrame other) {
        int dx = (int) Math.round(other.middle().x() - one.middle().x());
        int dy = (int) Math.round(other.middle().y() - one.middle().y());
        Rect own = one.picture().area().moved(dx, dy);
        Rect area = own.union(other.picture().area());
        if (area.area() > 2 * own.area()) {
            return new Difference(other, 1, 1);
        }
        int[] first = one.picture().cut(area.moved(-dx, -dy));
        int[] second = other.picture().cut(area);
        double either = 0;
        double outline = 0;
        double colors = 0;
        for (int i = 0; i < first.length; i++) {
            either += Math.max(Argb.alpha(first[i]), Argb.alpha(second[i])) / 255.0;
            outline += Math.abs(Argb.alpha(first[i]) - Argb.alpha(second[i])) / 255.0;
            colors += CellImage.difference(first[i], second[i]) / (double) CellImage.DIFFERENT;
        }
        return new Difference(other, outline / either, colors / either);
    }
}
