package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.sheet.Sprite;

/**
 * Measures how much two whole frames differ, by their {@link ColorPatterns}. A pattern weighs more if many frames
 * have it, so a face, which stays the same through a row, outweighs moving legs. That tells a front view from a
 * back view of the same outline.
 */
final class FrameDistance {
    /** The distance between neighbouring frames of a row is multiplied by this. */
    private static final double ADJOINING = 0.6;

    private final double[] weights = new double[ColorPatterns.COUNT];
    private final Map<Sprite, Double> totals = new HashMap<>();

    FrameDistance(List<PreparedFrame> preparedFrames) {
        preparedFrames.forEach(prepared -> prepared.patterns().stream().forEach(pattern -> weights[pattern]++));
        // A pattern that nearly every frame has is no help in telling frames apart.
        Arrays.setAll(weights, pattern -> weights[pattern] * (1 - weights[pattern] / (preparedFrames.size() + 1)));
        preparedFrames.forEach(prepared -> totals.put(prepared.sprite(), weight(prepared.patterns())));
    }

    /** Runs from 0, for frames with the same patterns, to 1, for frames that share none. */
    double distance(PreparedFrame one, PreparedFrame other) {
        BitSet shared = (BitSet) one.patterns().clone();
        shared.and(other.patterns());
        double all = requireNonNull(totals.get(one.sprite())) + requireNonNull(totals.get(other.sprite()));
        return all == 0 ? 1 : (1 - 2 * weight(shared) / all) * (one.adjoins(other) ? ADJOINING : 1);
    }

    private double weight(BitSet patterns) {
        double sum = 0;
        for (int pattern = patterns.nextSetBit(0); pattern >= 0; pattern = patterns.nextSetBit(pattern + 1)) {
            sum += weights[pattern];
        }
        return sum;
    }
}
