package org.tintsmith.detect.grip;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.tintsmith.image.Point;

/**
 * One way to hold an item, in the texels of its {@link Miniature}.
 *
 * @param axis from the butt to the tip
 * @param neck where the haft ends, as a share of the axis
 */
record GripCandidate(Axis axis, Point grip, double neck) {
    /** An item that is held at the start of its profile: behind the guard if it has one, or else low on the haft. */
    static GripCandidate hafted(Profile item, Tuning tuning) {
        Guard guard = Guard.of(item);
        double neck = (double) (guard.strength() > 0.15 ? guard.station() : neck(item)) / Profile.LAST;
        double hand = Math.min(tuning.hand(), neck * 0.6);
        // The sideways offset is measured toward the butt, where a basket hilt or a guard cannot distort it.
        return new GripCandidate(
                item.axis(), item.axis().at(hand, item.lean(0, (int) (hand * Profile.LAST) - 1)), neck);
    }

    /** A staff whose two ends look alike, held in the middle. */
    static GripCandidate balanced(Profile item) {
        return new GripCandidate(item.axis(), item.axis().at(0.5, item.lean(11, 13)), 0.5);
    }

    /** The same grip, with the item pointing the other way. */
    GripCandidate reversed() {
        return new GripCandidate(axis.reversed(), grip, 1 - neck);
    }

    /** The station beyond the hand at which the item widens and changes colour most. */
    private static int neck(Profile item) {
        return IntStream.rangeClosed(7, Profile.LAST - 4)
                .boxed()
                .max(Comparator.comparingDouble(at -> 5 * (item.width(at + 1, at + 3) - item.width(at - 3, at - 1))
                        + Math.abs(item.light(at + 1, at + 3) - item.light(at - 3, at - 1))
                        + Math.abs(item.warmth(at + 1, at + 3) - item.warmth(at - 3, at - 1))))
                .orElseThrow();
    }
}
