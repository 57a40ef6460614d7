package org.tintsmith.detect.follow;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Texel;

/**
 * The point on one frame, from which it can be carried further.
 *
 * @param placed the artist's mark that it was carried from; null if it is one
 * @param cost the differences met on its way here, of which the latest count most
 */
record Mark(Pose pose, Texel cell, Patch patch, @Nullable Mark placed, double cost, boolean sure) {
    static Mark placedAt(Pose pose, Texel cell, Scale scale) {
        return new Mark(pose, cell, Patch.around(pose.picture(), cell, scale), null, 0, true);
    }

    Mark origin() {
        return placed == null ? this : placed;
    }
}
