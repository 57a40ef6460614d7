package org.tintsmith.shape;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;

/** Which texels are opaque. Only their bounds are stored, so clear space around them costs nothing. */
final class Silhouette {
    private static final Facing[] FACINGS = Facing.values();

    /** Tells whether a texel is opaque. */
    interface Test {
        boolean opaque(int x, int y);
    }

    private interface SideVisitor {
        void visit(int x, int y, Facing facing);
    }

    /** Counts that do not change when the silhouette moves. The sums are of positions within the bounds. */
    private static final class Totals {
        long texels;
        long sumX;
        long sumY;
        int sides;
        int runs;
    }

    private final Rect bounds;
    private final BitSet bits;
    private final Totals totals;

    private Silhouette(Rect bounds, BitSet bits, Totals totals) {
        this.bounds = bounds;
        this.bits = bits;
        this.totals = totals;
    }

    static Silhouette of(PixelBuffer image) {
        Rect bounds = image.boundsOfAlpha(SpriteShape.MIN_OPAQUE_ALPHA);
        BitSet bits = new BitSet(Math.toIntExact(bounds.area()));
        Totals totals = new Totals();
        for (int y = 0; y < bounds.height(); y++) {
            for (int x = 0; x < bounds.width(); x++) {
                if (Argb.alpha(image.get(bounds.x() + x, bounds.y() + y)) >= SpriteShape.MIN_OPAQUE_ALPHA) {
                    bits.set(y * bounds.width() + x);
                    totals.texels++;
                    totals.sumX += x;
                    totals.sumY += y;
                }
            }
        }
        Silhouette silhouette = new Silhouette(bounds, bits, totals);
        silhouette.forEachSide((x, y, facing) -> {
            totals.sides++;
            totals.runs += silhouette.startsRun(x, y, facing) ? 1 : 0;
        });
        return silhouette;
    }

    Silhouette moved(int dx, int dy) {
        return isEmpty() ? this : new Silhouette(bounds.moved(dx, dy), bits, totals);
    }

    boolean isEmpty() {
        return bounds.isEmpty();
    }

    Rect bounds() {
        return bounds;
    }

    boolean opaque(int x, int y) {
        return bounds.contains(x, y) && bits.get((y - bounds.y()) * bounds.width() + x - bounds.x());
    }

    Point centroid() {
        if (isEmpty()) {
            return Point.ZERO;
        }
        double count = (double) totals.texels;
        return new Point(
                (totals.sumX + count * bounds.x()) / count + 0.5, (totals.sumY + count * bounds.y()) / count + 0.5);
    }

    int sideCount() {
        return totals.sides;
    }

    int quadCount() {
        return isEmpty() ? 0 : totals.runs + 2;
    }

    List<Side> sides() {
        List<Side> sides = new ArrayList<>(totals.sides);
        forEachSide((x, y, facing) -> sides.add(new Side(x, y, facing)));
        return Collections.unmodifiableList(sides);
    }

    List<Run> runs() {
        List<Run> runs = new ArrayList<>(totals.runs);
        forEachSide((x, y, facing) -> {
            if (startsRun(x, y, facing)) {
                int length = 1;
                while (hasSideAlong(x, y, facing, length)) {
                    length++;
                }
                runs.add(new Run(x, y, facing, length));
            }
        });
        return Collections.unmodifiableList(runs);
    }

    private void forEachSide(SideVisitor visitor) {
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            int x = bounds.x() + bit % bounds.width();
            int y = bounds.y() + bit / bounds.width();
            for (Facing facing : FACINGS) {
                if (!opaque(x + facing.dx(), y + facing.dy())) {
                    visitor.visit(x, y, facing);
                }
            }
        }
    }

    private boolean startsRun(int x, int y, Facing facing) {
        return !hasSideAlong(x, y, facing, -1);
    }

    /** Whether the texel that lies {@code steps} along the run from (x, y) has a side facing the same way. */
    private boolean hasSideAlong(int x, int y, Facing facing, int steps) {
        int column = x + steps * Math.abs(facing.dy());
        int row = y + steps * Math.abs(facing.dx());
        return opaque(column, row) && !opaque(column + facing.dx(), row + facing.dy());
    }
}
