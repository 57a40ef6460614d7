package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.sheet.Sprite;

/**
 * How unlike two frames are as a whole. A detail counts by how many frames have it, so a face, which stays through a row,
 * outweighs legs, which do not. That is what tells a front from a back of the same outline.
 */
final class Likeness {
    /** Neighbours in a row count as nearer than they look. */
    private static final double ADJOINING = 0.6;

    private final double[] weights = new double[Details.COUNT];
    private final Map<Sprite, Double> totals = new HashMap<>();

    Likeness(List<Pose> poses) {
        poses.forEach(pose -> pose.details().stream().forEach(detail -> weights[detail]++));
        // A detail that nearly every frame has tells no frames apart.
        Arrays.setAll(weights, detail -> weights[detail] * (1 - weights[detail] / (poses.size() + 1)));
        poses.forEach(pose -> totals.put(pose.sprite(), weight(pose.details())));
    }

    /** From 0 for frames with the same details, wherever they lie, to 1 for frames that share none. */
    double distance(Pose one, Pose other) {
        BitSet shared = (BitSet) one.details().clone();
        shared.and(other.details());
        double all = requireNonNull(totals.get(one.sprite())) + requireNonNull(totals.get(other.sprite()));
        return all == 0 ? 1 : (1 - 2 * weight(shared) / all) * (one.adjoins(other) ? ADJOINING : 1);
    }

    private double weight(BitSet details) {
        double sum = 0;
        for (int detail = details.nextSetBit(0); detail >= 0; detail = details.nextSetBit(detail + 1)) {
            sum += weights[detail];
        }
        return sum;
    }
}
