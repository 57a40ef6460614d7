package org.tintsmith.sheet;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;

/** What an image looks like along one axis: where it is blank, and how strongly each line joins the one before. */
final class AxisProfile {
    /** Lines across the axis are sampled, so that a huge sheet is judged as quickly as a modest one. */
    private static final int MAX_SAMPLES = 1024;

    private static final double STRAY_SHARE = 0.02;

    private final double[] ink;
    private final double[] join;
    private final double[] variety;
    private final double meanVariety;
    private final double meanInk;
    private final double meanJoin;

    /** {@code pixel} takes a position along the axis and one across it, and gives 0 for background. */
    AxisProfile(int length, int breadth, IntBinaryOperator pixel) {
        ink = new double[length];
        join = new double[length];
        variety = new double[length];
        int step = (breadth / MAX_SAMPLES) | 1;
        for (int along = 0; along < length; along++) {

            for (int across = 0; across < breadth; across += step) {
                int here = pixel.applyAsInt(along, across);
                int before = along == 0 ? 0 : pixel.applyAsInt(along - 1, across);
                variety[along] += here == pixel.applyAsInt(along, 0) ? 0 : 1;
                ink[along] += here == 0 ? 0 : 1;
                join[along] += here == 0 || before == 0 ? 0 : likeness(here, before);
            }
        }
        meanVariety = Arrays.stream(variety).average().orElse(0);
        meanInk = Arrays.stream(ink).average().orElse(0);
        meanJoin = Arrays.stream(join).average().orElse(0);
    }

    int length() {
        return ink.length;
    }

    /** Whether the lines outside the cells are each of one colour, but for a few strays. */
    boolean guttersAreBlank(int tile, int margin, int spacing, int count) {
        double allowed = STRAY_SHARE * meanVariety * (length() - count * tile);
        for (int cell = 0; cell <= count && allowed >= 0; cell++) {
            int start = cell == 0 ? 0 : margin + cell * (tile + spacing) - spacing;
            int end = cell == count ? length() : margin + cell * (tile + spacing);
            for (int line = start; line < end; line++) {
                allowed -= variety[line];
            }
        }
        return allowed >= 0;
    }

    /** From 1, if nothing joins across the borders between cells, to 0 or less, if they are lines like any other. */
    double separation(int tile, int margin, int spacing, int count) {
        double joined = 0;
        for (int cell = 1; cell < count; cell++) {
            joined += spacing > 0 ? 0 : join[margin + cell * tile];
        }
        return count < 2 || meanJoin == 0 ? 0 : 1 - joined / (count - 1) / meanJoin;
    }

    /** How many of the cells have anything in them. */
    int inkedCells(int tile, int margin, int spacing, int count) {
        return (int) IntStream.range(0, count)
                .map(cell -> margin + cell * (tile + spacing))
                .filter(start -> Arrays.stream(ink, start, start + tile).anyMatch(amount -> amount > 0))
                .count();
    }

    /** From 0, if the art keeps away from its cells' edges, to 1, if it fills them. */
    double edgeFill(int tile, int margin, int spacing, int count) {
        double first = 0;
        double last = 0;
        for (int cell = 0; cell < count; cell++) {
            first += ink[margin + cell * (tile + spacing)];
            last += ink[margin + cell * (tile + spacing) + tile - 1];
        }
        return meanInk == 0 ? 0 : Math.min(1, Math.min(first, last) / count / meanInk);
    }

    private static double likeness(int one, int other) {
        int distance = Math.abs(Argb.red(one) - Argb.red(other))
                + Math.abs(Argb.green(one) - Argb.green(other))
                + Math.abs(Argb.blue(one) - Argb.blue(other));
        return 0.15 + 0.85 * 30 / (30.0 + distance);
    }
}
