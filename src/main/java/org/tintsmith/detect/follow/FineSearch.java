package org.tintsmith.detect.follow;

import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/** Finds the exact texel near a rough position, by comparing a frame with a placed frame at full size. */
final class FineSearch {
    /** A patch with a larger radius than this is sampled at intervals, to bound the work. */
    private static final int MOST_TAPS = 13;

    private static final int MOST_REACH = 12;

    private final Texel start;
    private final int reach;
    private final int half;
    private final Patch patch;

    /** {@code radius} is in cells. */
    FineSearch(Sprite placed, Point at, int radius, SearchScale scale) {
        int texels = radius * scale.step();
        start = at.texel();
        reach = Math.min(MOST_REACH, scale.step() + 2);
        half = texels + reach;
        patch = new Patch(
                new CellImage(placed, 1, around(start)),
                start,
                texels,
                (texels + MOST_TAPS - 1) / MOST_TAPS,
                2 * half + 1);
    }

    /**
     * Searches around the move {@code rough}, and returns the best move if its mismatch is below {@code limit}. The
     * nearest wins a tie.
     */
    Optional<Texel> move(Sprite frame, Texel rough, double limit) {
        Rect area = around(new Texel(start.x() + rough.x(), start.y() + rough.y()));
        int[] window = new CellImage(frame, 1, area).cut(area);
        Optional<Texel> best = Optional.empty();
        double least = limit;
        for (Texel shift : CellMatch.outward(reach)) {
            double mismatch = patch.mismatch(window, window.length / 2 + shift.y() * area.width() + shift.x(), least);
            if (mismatch < least) {
                least = mismatch;
                best = Optional.of(new Texel(rough.x() + shift.x(), rough.y() + shift.y()));
            }
        }
        return best;
    }

    private Rect around(Texel middle) {
        return new Rect(middle.x() - half, middle.y() - half, 2 * half + 1, 2 * half + 1);
    }
}
