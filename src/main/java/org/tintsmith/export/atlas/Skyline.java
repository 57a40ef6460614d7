package org.tintsmith.export.atlas;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;

/** The outline of what a page holds so far. Each new rectangle goes to the highest free place along it. */
final class Skyline {
    private final int width;
    private final int height;
    private final int gap;

    /** From each x in {@code starts} up to the next, the page is filled down to that step's level. */
    private int[] starts = {0};

    private int[] levels = {0};

    /** {@code gap} pixels stay clear between neighbours. */
    Skyline(int width, int height, int gap) {
        this.width = width;
        this.height = height;
        this.gap = gap;
    }

    /** Places all the tiles, in order, or else none. */
    Optional<Map<Tile, Rect>> place(List<Tile> tiles) {
        int[] oldStarts = starts;
        int[] oldLevels = levels;
        Map<Tile, Rect> places = new LinkedHashMap<>();
        for (Tile tile : tiles) {
            Rect place = highestPlace(tile.width(), tile.height());
            if (place == null) {
                starts = oldStarts;
                levels = oldLevels;
                return Optional.empty();
            }
            raise(place.x(), place.right() + gap, place.bottom() + gap);
            places.put(tile, place);
        }
        return Optional.of(places);
    }

    private @Nullable Rect highestPlace(int across, int down) {
        int bestX = -1;
        int bestY = height - down + 1;
        for (int step = 0; step < starts.length && starts[step] + across <= width; step++) {
            int y = 0;
            for (int under = step;
                    y < bestY && under < starts.length && starts[under] < starts[step] + across + gap;
                    under++) {
                y = Math.max(y, levels[under]);
            }
            if (y < bestY) {
                bestX = starts[step];
                bestY = y;
            }
        }
        return bestX < 0 ? null : new Rect(bestX, bestY, across, down);
    }

    /** It makes new arrays, so that {@link #place} can go back to the old ones. */
    private void raise(int left, int right, int level) {
        int first = Arrays.binarySearch(starts, left);
        int next = first;
        while (next < starts.length && starts[next] <= right) {
            next++;
        }
        boolean stepsUp = first == 0 || levels[first - 1] != level;
        int after = levels[next - 1];
        int rest = first + (stepsUp ? 1 : 0) + (after == level ? 0 : 1);
        starts = spliced(starts, next, rest);
        levels = spliced(levels, next, rest);
        if (stepsUp) {
            starts[first] = left;
            levels[first] = level;
        }
        if (after != level) {
            starts[rest - 1] = right;
            levels[rest - 1] = after;
        }
    }

    /** A copy whose values from {@code from} on have moved to {@code to}. */
    private static int[] spliced(int[] values, int from, int to) {
        int[] copy = Arrays.copyOf(values, to + values.length - from);
        System.arraycopy(values, from, copy, to, values.length - from);
        return copy;
    }
}
