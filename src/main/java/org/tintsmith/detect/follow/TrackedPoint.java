package org.tintsmith.detect.follow;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Texel;

/**
 * The point's position on one frame, from which it can be tracked to further frames.
 *
 * @param placed the artist's own point that it was tracked from, or null if this is the artist's own
 * @param cost the sum of the mismatches along the way, in which the latest count most
 */
record TrackedPoint(
        PreparedFrame prepared,
        Texel cell,
        Patch patch,
        @Nullable TrackedPoint placed,
        double cost,
        boolean sure) {
    static TrackedPoint placedAt(PreparedFrame prepared, Texel cell, SearchScale scale) {
        return new TrackedPoint(prepared, cell, Patch.around(prepared.picture(), cell, scale), null, 0, true);
    }

    TrackedPoint origin() {
        return placed == null ? this : placed;
    }
}
