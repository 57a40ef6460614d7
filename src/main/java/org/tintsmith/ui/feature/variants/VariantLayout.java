package org.tintsmith.ui.feature.variants;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.image.Rect;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;

/**
 * Where the table stands on the canvas at one zoom. A table that would leave half the width empty is folded, and its
 * sprites' names then stand below their rows and not beside them.
 *
 * @param body the pixels that the table scrolls in
 */
record VariantLayout(VariantGrid grid, Rect body) {
    /** The room, in points, that {@link VariantLabels} takes. */
    static final int LEFT = 116;

    static final int TOP = 34;
    static final int LINE = 18;

    private static final int BORDER = 16;
    private static final int MIN_CELL = 48;
    private static final int GOOD_CELL = 64;
    private static final int MAX_SCROLLING_CELL = 136;
    private static final int MAX_CELL = 320;

    /** A table that takes this share of the width fills it well enough. */
    private static final double FULL = 0.72;

    /** The canvas that a table is laid out on. Only a table whose rows are sprites {@code mayFold}. */
    record Space(VariantGrid whole, boolean mayFold, Rect frame, double scale) {
        VariantLayout at(double zoom) {
            Rect wide = body(BORDER);
            VariantGrid grid = mayFold
                    ? whole.folded((int) (wide.width() / zoom), (int) Math.ceil((LINE + 2) * scale / zoom))
                    : whole;
            return new VariantLayout(grid, grid.abreast() > 1 ? wide : body(LEFT));
        }

        /** The largest zoom that shows the whole table in cells of a good size, or else the least that fills the width. */
        double fittingZoom() {
            double cell = Math.max(whole.cell(0, 0).width(), whole.cell(0, 0).height()) / scale;
            double least = Math.min(MIN_CELL / cell, Viewport.even(MAX_CELL / cell));
            // Art is reduced only if it is too large to scroll through at its own size.
            double smallest = cell <= MAX_SCROLLING_CELL ? Math.max(1, least) : least;
            List<Double> zooms = Stream.iterate(
                            Viewport.even(MAX_CELL / cell),
                            zoom -> zoom >= smallest,
                            zoom -> Viewport.even(zoom * 0.999))
                    .toList();
            List<Double> narrow = zooms.stream()
                    .filter(zoom -> zoom * cell >= GOOD_CELL && fill(zoom) <= 1)
                    .toList();
            return narrow.stream()
                    .filter(zoom -> at(zoom).grid.bounds().height() * zoom
                            <= at(zoom).body.height())
                    .findFirst()
                    .or(() -> narrow.stream()
                            .filter(zoom -> zoom * cell <= MAX_SCROLLING_CELL)
                            .max(Comparator.comparingDouble((Double zoom) -> Math.min(FULL, fill(zoom)))
                                    .thenComparing(Comparator.reverseOrder())))
                    .orElse(zooms.get(zooms.size() - 1));
        }

        /** The share of the width that the table takes. */
        private double fill(double zoom) {
            VariantLayout layout = at(zoom);
            return layout.grid.bounds().width() * zoom / layout.body.width();
        }

        private Rect body(int margin) {
            int left = (int) (margin * scale);
            int top = (int) (TOP * scale);
            return new Rect(
                    left,
                    top,
                    Math.max(1, frame.width() - left - (int) (BORDER * scale)),
                    Math.max(1, frame.height() - top));
        }
    }
}
