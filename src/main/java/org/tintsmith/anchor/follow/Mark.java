package org.tintsmith.anchor.follow;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Texel;

/**
 * The point on one frame, from which it can be carried further.
 *
 * @param placed the artist's mark that it was carried from; null if it is one
 * @param cost how much it had to be bent on its way here
 */
record Mark(Pose pose, Texel cell, Patch patch, @Nullable Mark placed, double cost, boolean sure) {
    static Mark at(Pose pose, Texel cell, Scale scale) {
        return new Mark(pose, cell, new Patch(pose.picture(), cell, scale.radius(), scale.window()), null, 0, true);
    }

    Mark carriedFrom(Mark from, double newCost, boolean isSure) {
        return new Mark(pose, cell, patch, from.origin(), newCost, isSure);
    }

    Mark origin() {
        return placed == null ? this : placed;
    }
}
