package org.tintsmith.anchor;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.tintsmith.image.Point;

/**
 * One way to take an item, in the texels of its {@link Miniature}.
 *
 * @param axis from the butt to the tip
 * @param neck where the haft ends, as a share of the axis
 */
record Reading(Axis axis, Point grip, double neck) {
    private static final double CLEAR_GUARD = 0.15;

    /** An item that is held at the start of its profile: behind the guard if it has one, or else low on the haft. */
    static Reading hafted(Profile profile) {
        int guard = Cue.guardStation(profile);
        boolean guarded = Cue.guard(profile, guard) > CLEAR_GUARD;
        int neck = guarded ? guard : neck(profile);
        int hand = guarded ? Math.min(4, guard / 2 + 1) : 4;
        Axis axis = profile.axis();
        return new Reading(
                axis,
                axis.at((double) hand / Profile.LAST, profile.lean(hand - 1, hand)),
                (double) neck / Profile.LAST);
    }

    /** The station beyond the hand at which the width and the colour change most. */
    private static int neck(Profile profile) {
        return IntStream.rangeClosed(6, Profile.LAST - 4)
                .boxed()
                .max(Comparator.comparingDouble(
                        at -> 5 * (profile.width(at + 1, at + 3) - profile.width(at - 3, at - 1))
                                + Math.abs(profile.light(at + 1, at + 3) - profile.light(at - 3, at - 1))
                                + Math.abs(profile.wood(at + 1, at + 3) - profile.wood(at - 3, at - 1))))
                .orElseThrow();
    }
}
