package org.tintsmith.detect.grid;

import java.util.Arrays;

/**
 * The measurements by which a grid is scored, each with its weight. {@code WeightFitting}, in the tests, fits the
 * weights. A feature that ends in {@code _OFTEN} grows with the number of cells that show it.
 */
enum GridFeature {
    /** Little art runs across the borders between cells. */
    SEPARATES(1.30),
    SEPARATES_OFTEN(2.52),
    /** No art at all runs across the borders. */
    CLEAN(2.20),
    /** The picture changes more at the borders than next to them. */
    SEAMS(0.57),
    SEAMS_OFTEN(-0.13),
    /** As {@link #SEPARATES}, for the weakest set of every second or third border. */
    WEAKEST_SEPARATES(0.57),
    WEAKEST_SEAMS(-0.44),
    /** The art matches itself better one step away than a pixel or two to either side of that. */
    REPEATS(-0.12),
    REPEATS_OFTEN(2.24),
    /** Busy and quiet lines recur with each step. */
    RHYTHM(1),
    /** The art matches itself better one step away than at any much shorter distance. */
    REPEATS_BEST(2.24),
    /** A grid with a half, a third or a fifth of the step would separate the art too. */
    FINER_SEPARATES(-0.83),
    FINER_SEAMS(-1.11),
    FINER_REPEATS(1.11),
    FINER_RHYTHM(-1.79),
    FINER_CLEAN(-0.2),
    /** Blank lines divide the art within a cell. */
    SPLIT_CELLS(-4.67),
    /** Whole rows or columns in the midst of the art are empty. */
    EMPTY_CELLS(-2.98),
    /** The art lies to one side of its cells. */
    LOPSIDED(-5.87),
    /** The far margin differs from the near one. */
    UNEVEN_END(-1.35),
    /** The space after the last cell is neither zero, the margin nor the spacing. */
    LEFTOVER(-0.72),
    /** There is such space, but the image may have been padded to a power of two. */
    LEFTOVER_OF_POWER_OF_TWO(0.48),
    ART_LEFT_OVER(-3.44),
    MARGIN(-0.79),
    SPACING(-0.65),
    /** The margin is neither the spacing nor half of it. */
    ODD_MARGIN(-1.42),
    WIDE_GUTTERS(-2.70),
    /** The art reaches the gutters on both sides. */
    FILLS_CELLS(3.53),
    /** The gutters hold copies of the cells' edges. */
    EXTRUDED(3),
    ONE_CELL(2.15),
    POWER_OF_TWO(0.68),
    MULTIPLE_OF_EIGHT(0.15),
    EVEN(0.01),
    TINY(-0.74),
    HUGE(-0.75),
    SQUARE(2.55),
    OBLONG(-2.47),
    /** One row or column of square frames. */
    SQUARE_STRIP(0.63),
    /** The file's name gives this size. */
    NAMED(4.00),
    /** The image is one picture, or a packed atlas. */
    NO_GRID(7.27),
    NO_GRID_IN_ICON(0.87),
    NO_GRID_IN_STRIP(-1.39);

    private final double weight;

    GridFeature(double weight) {
        this.weight = weight;
    }

    /** The weights, indexed by ordinal. */
    static double[] weights() {
        return Arrays.stream(values()).mapToDouble(feature -> feature.weight).toArray();
    }
}
