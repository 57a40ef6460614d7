package org.tintsmith.detect.grid;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Measures how well a picture's outlines match themselves when shifted along one axis, as an animation's frames
 * do.
 */
final class Repetition {
    private static final int SAMPLES = 3000;

    private final double[] match;

    Repetition(SampledLines scan, int inkEnd, int maxShift) {
        match = new double[Math.max(1, Math.min(maxShift, inkEnd))];
        int[] tried = new int[match.length];
        long edges = Arrays.stream(scan.lines)
                .mapToLong(line -> IntStream.range(1, line.length)
                        .filter(at -> line[at] != line[at - 1])
                        .count())
                .sum();
        SplittableRandom random = new SplittableRandom(0);
        for (int[] line : scan.lines) {
            for (int at = 1; at < inkEnd; at++) {
                if (line[at] != line[at - 1] && random.nextLong(edges) < SAMPLES) {
                    for (int shift = 0; shift < Math.min(match.length, inkEnd - at); shift++) {
                        int distance = SampledLines.distance(line[at], line[at + shift])
                                + SampledLines.distance(line[at - 1], line[at + shift - 1]);
                        match[shift] += 60f / (60 + distance);
                        tried[shift]++;
                    }
                }
            }
        }
        Arrays.setAll(match, shift -> match[shift] / (tried[shift] + 10));
    }

    /** How far the match at this shift stands above those at the shifts next to it. */
    double peak(int shift) {
        return shift < 3 || shift + 2 >= match.length
                ? 0
                : lead(
                        shift,
                        Math.max(
                                Math.max(match[shift - 1], match[shift + 1]),
                                Math.max(match[shift - 2], match[shift + 2])));
    }

    /** How far the match at this shift stands above the best at a much shorter one. */
    double leadOverShorter(int shift) {
        return shift >= match.length
                ? 0
                : lead(
                        shift,
                        Arrays.stream(match, Math.max(3, shift / 4), Math.max(4, shift * 3 / 4 + 1))
                                .max()
                                .orElse(0));
    }

    private double lead(int shift, double rival) {
        return Math.tanh(3 * (match[shift] - rival) / (match[shift] + rival + 0.02));
    }
}
