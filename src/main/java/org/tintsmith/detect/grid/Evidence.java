package org.tintsmith.detect.grid;

import java.util.Arrays;

/** The value of each {@link GridFeature} for one layout. */
@SuppressWarnings("EnumOrdinal") // Amounts and weights are vectors in the order of the features, and are never stored.
final class Evidence {
    private static final int CLUES = GridFeature.values().length;

    final double[] amounts = new double[CLUES];

    void add(GridFeature feature, double amount) {
        amounts[feature.ordinal()] += amount;
    }

    void add(GridFeature feature, boolean holds) {
        add(feature, holds ? 1 : 0);
    }

    boolean has(GridFeature feature) {
        return amounts[feature.ordinal()] > 0;
    }

    Evidence plus(Evidence other) {
        Evidence sum = new Evidence();
        Arrays.setAll(sum.amounts, i -> amounts[i] + other.amounts[i]);
        return sum;
    }

    /** The logarithm of the layout's odds, plus a constant that all layouts share. */
    double score(double[] weights) {
        double score = 0;
        for (int i = 0; i < CLUES; i++) {
            score += weights[i] * amounts[i];
        }
        return score;
    }
}
