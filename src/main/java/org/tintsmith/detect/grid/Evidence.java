package org.tintsmith.detect.grid;

import java.util.Arrays;

/** How strongly each clue holds for one layout. */
@SuppressWarnings("EnumOrdinal") // Amounts and weights are vectors in the order of the clues, and are never stored.
final class Evidence {
    private static final int CLUES = Clue.values().length;

    final double[] amounts = new double[CLUES];

    void add(Clue clue, double amount) {
        amounts[clue.ordinal()] += amount;
    }

    void add(Clue clue, boolean holds) {
        add(clue, holds ? 1 : 0);
    }

    boolean has(Clue clue) {
        return amounts[clue.ordinal()] > 0;
    }

    Evidence plus(Evidence other) {
        Evidence sum = new Evidence();
        Arrays.setAll(sum.amounts, i -> amounts[i] + other.amounts[i]);
        return sum;
    }

    /** The logarithm of the layout's odds, but for a constant. */
    double score(double[] weights) {
        double score = 0;
        for (int i = 0; i < CLUES; i++) {
            score += weights[i] * amounts[i];
        }
        return score;
    }
}
