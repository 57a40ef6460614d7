package org.tintsmith.detect.grip;

/**
 * A sign that the start of a profile is the item's handle. What counts is how much more one end shows it than the
 * other.
 */
enum HandleFeature {
    /** A handle is darker than a blade or a head. */
    DARK,
    /** Wood, leather and brass are warmer than steel. */
    WARM,
    /** A handle is slimmer than a head. */
    SLIM,
    /** A wooden middle is a shaft and not a blade, which makes it more likely that the slim end is the handle. */
    SHAFT,
    /** A guard stands out near the held end, with a long blade beyond it. */
    GUARD;

    /** How much more the start of {@code one} shows this sign than the start of {@code other}. */
    double lead(Profile one, Profile other) {
        return at(one) - at(other);
    }

    private double at(Profile end) {
        return switch (this) {
            case DARK -> -end.light(0, 6);
            case WARM -> end.warmth(1, 4);
            case SLIM -> -StrictMath.log(0.02 + end.width(2, 4));
            case SHAFT -> SLIM.at(end) * end.warmth(9, 15);
            case GUARD -> Guard.of(end).strength();
        };
    }
}
