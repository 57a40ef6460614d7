package org.tintsmith.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** The rule that finds where a fist holds a tool drawn from the lower left of its square. */
final class HandleSearch {
    private static final int[] CLIMB_ORDER = {1, 0, -1};

    private final Silhouette.Test texels;
    private final Rect bounds;
    private final double base;

    private HandleSearch(Silhouette.Test texels, Rect bounds, double base) {
        this.texels = texels;
        this.bounds = bounds;
        this.base = base;
    }

    /** Rows count from the top of the square, since the climb's goal depends on them. */
    static HandleTrace trace(Silhouette.Test texels, Rect bounds, double texelsPerBase) {
        return bounds.isEmpty() ? HandleTrace.OF_NOTHING : new HandleSearch(texels, bounds, texelsPerBase).search();
    }

    private HandleTrace search() {
        int lowCount = Math.min(bounds.height(), (int) Math.ceil(3 * base));
        Rect lowRows = new Rect(bounds.x(), bounds.bottom() - lowCount, bounds.width(), lowCount);
        Rect pommel = highestPommel(lowRows);
        int bottomRow = bounds.bottom() - 1;
        Texel end = pommel.isEmpty()
                ? new Texel(firstRun(bottomRow).x(), bottomRow)
                : new Texel(pommel.right() - 1, pommel.y());
        int goalRow = (int) Math.ceil((Math.floor(end.y() / base) - 1) * base) - 1;
        List<Texel> climb = Stream.iterate(Optional.of(end), Optional::isPresent, at -> at.flatMap(this::above))
                .flatMap(Optional::stream)
                .limit(end.y() - goalRow + 1L)
                .toList();
        Texel handle = climb.get(climb.size() - 1);
        Point point = new Point(handle.x() + 0.5, handle.y() + 1 - base / 2);
        return new HandleTrace(lowRows, pommel, climb, handle.y() > goalRow, point);
    }

    private Rect highestPommel(Rect lowRows) {
        double leastWidth = Math.max(2 * base, firstRun(lowRows.y() - 1).width() + base / 2);
        return IntStream.range(lowRows.y(), lowRows.bottom())
                .mapToObj(this::firstRun)
                .filter(run -> run.width() >= leastWidth)
                .findFirst()
                .orElse(Rect.EMPTY);
    }

    private Rect firstRun(int row) {
        int left = bounds.x();
        while (left < bounds.right() && !texels.opaque(left, row)) {
            left++;
        }
        int right = left;
        while (texels.opaque(right, row)) {
            right++;
        }
        return new Rect(left, row, right - left, 1);
    }

    private Optional<Texel> above(Texel from) {
        return Arrays.stream(CLIMB_ORDER)
                .mapToObj(dx -> new Texel(from.x() + dx, from.y() - 1))
                .filter(next -> texels.opaque(next.x(), next.y()))
                .findFirst();
    }
}
