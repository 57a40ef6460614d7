package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** The evidence that an item is held at the start of one profile, and not at the start of the reverse one. */
record EndChoice(Profile held, Profile other, Tuning tuning) {
    /** How far one end's score must exceed the other's, to be no near tie. */
    private static final double CLEAR_LEAD = 2;

    /** How far colour alone must favour the held end. Shape alone takes a gun's barrel or a bow's tip for a handle. */
    private static final double COLOR_LEAD = 1;

    /** The share of the length by which the ends are moved in and out, to see whether the choice holds. */
    private static final double SHIFT = 0.08;

    /** The log of the odds that the held end is the handle. */
    double lead() {
        return leads().sum();
    }

    boolean isNearTie() {
        return Math.abs(lead()) < CLEAR_LEAD;
    }

    EndChoice reversed() {
        return new EndChoice(other, held, tuning);
    }

    /** Whether other readings of the item choose the same end: by colour alone, without the strongest feature, and with the ends moved. */
    boolean isConfirmed(Body body) {
        return leadOf(HandleFeature.DARK) + leadOf(HandleFeature.WARM) >= COLOR_LEAD
                && lead() >= leads().max().orElseThrow()
                && DoubleStream.of(SHIFT, -SHIFT)
                        .allMatch(by -> shortened(body, by).lead() >= 0);
    }

    private EndChoice shortened(Body body, double by) {
        Axis whole = held.axis();
        Axis axis = new Axis(whole.at(by, 0), whole.dx(), whole.dy(), whole.length() * (1 - 2 * by));
        return new EndChoice(new Profile(body, axis), new Profile(body, axis.reversed()), tuning);
    }

    private DoubleStream leads() {
        return Arrays.stream(HandleFeature.values()).mapToDouble(this::leadOf);
    }

    private double leadOf(HandleFeature feature) {
        return tuning.weights().getOrDefault(feature, 0.0) * feature.lead(held, other);
    }
}
