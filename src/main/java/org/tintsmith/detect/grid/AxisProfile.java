package org.tintsmith.detect.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a picture looks like along one axis. Each array has a value for every line that crosses the axis. */
final class AxisProfile {
    /** A run of blank lines with art on both sides. */
    record Gap(int start, int end) {}

    final int length;
    final int inkStart;
    final int inkEnd;
    final List<Gap> gaps = new ArrayList<>();
    final Repetition repetition;

    /** How strongly the art continues from the previous line into this one. The average is 1. */
    final double[] join;

    /** How far {@link #join} dips below its value at the neighbouring lines, in standard deviations. */
    final double[] seam;

    /** How much the line's colours differ from the previous line's. The average is 1. */
    final double[] change;

    private final Map<Integer, Double> rhythms = new HashMap<>();
    private final double[] inkBefore;
    private final double[] varietyBefore;

    AxisProfile(SampledLines scan, int maxStep) {
        length = scan.length;
        change = scan.changes();
        join = new double[length];
        double[] ink = new double[length];
        double[] variety = new double[length];
        for (int[] line : scan.lines) {
            for (int at = 0; at < length; at++) {
                variety[at] += SampledLines.distance(line[at], scan.lines[0][at]) > 12 ? 1 : 0;
                ink[at] += line[at] == 0 ? 0 : 1;
                if (at > 0 && line[at] != 0 && line[at - 1] != 0) {
                    join[at] += 0.15 + 0.85 * 30 / (30.0 + SampledLines.distance(line[at], line[at - 1]));
                }
            }
        }
        int[] inked = IntStream.range(0, length).filter(at -> ink[at] > 0).toArray();
        inkStart = inked.length == 0 ? 0 : inked[0];
        inkEnd = inked.length == 0 ? 0 : inked[inked.length - 1] + 1;
        for (int i = 1; i < inked.length; i++) {
            if (inked[i] > inked[i - 1] + 1) {
                gaps.add(new Gap(inked[i - 1] + 1, inked[i]));
            }
        }
        overMean(change, inked.length);
        inkBefore = runningSums(overMean(ink, inked.length));
        varietyBefore = runningSums(overMean(variety, inked.length));
        seam = seams(overMean(join, inked.length));
        repetition = new Repetition(scan, inkEnd, maxStep + 3);
    }

    /** The amount of art in these lines. An average line has 1. */
    double ink(int from, int to) {
        return inkBefore[to] - inkBefore[from];
    }

    /** How much the colour varies within these lines. A line of one colour has 0, and an average line has 1. */
    double variety(int from, int to) {
        return varietyBefore[to] - varietyBefore[from];
    }

    /** The correlation, from -1 to 1, between {@link #change} and the same values {@code step} lines later. */
    double rhythm(int step) {
        return rhythms.computeIfAbsent(step, this::correlation);
    }

    private double correlation(int step) {
        double mean = Arrays.stream(change, inkStart, inkEnd).average().orElse(0);
        double product = 0;
        double squares = 1;
        for (int at = Math.max(1, inkStart); at + step < inkEnd; at++) {
            double here = change[at] - mean;
            double there = change[at + step] - mean;
            product += here * there;
            squares += (here * here + there * there) / 2;
        }
        return product / squares;
    }

    private static double[] seams(double[] join) {
        double[] dips = new double[join.length];
        for (int at = 2; at < join.length - 1; at++) {
            double around = (join[at - 1] + join[at + 1]) / 2;
            dips[at] = (around - join[at]) / (around + join[at] + 0.5);
        }
        double deviation = 0.01
                + 1.25
                        * Arrays.stream(dips)
                                .filter(dip -> dip != 0)
                                .map(Math::abs)
                                .average()
                                .orElse(0);
        return Arrays.stream(dips)
                .map(dip -> Math.max(-3, Math.min(3, dip / deviation)))
                .toArray();
    }

    private static double[] overMean(double[] values, int count) {
        double sum = Arrays.stream(values).sum();
        Arrays.setAll(values, at -> sum == 0 ? 0 : values[at] * count / sum);
        return values;
    }

    private static double[] runningSums(double[] values) {
        double[] sums = new double[values.length + 1];
        for (int at = 0; at < values.length; at++) {
            sums[at + 1] = sums[at] + values[at];
        }
        return sums;
    }
}
