package org.tintsmith.detect.follow;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tintsmith.image.Texel;

/** A proposed position of the point on the frame with this index, found from one tracked point. */
record PointCandidate(int frame, TrackedPoint from, Texel cell, double cost, boolean sure) {
    /** A candidate that costs this much more than another has about a third of its vote. */
    private static final double VOTE_SCALE = 0.2;

    /**
     * Returns the candidate with the most votes from candidates beside it. It is sure if any candidate for the same
     * cell is.
     */
    static PointCandidate chosen(List<PointCandidate> candidates) {
        PointCandidate best = Collections.max(
                candidates,
                Comparator.comparingDouble((PointCandidate candidate) -> candidate.votes(candidates))
                        .thenComparingDouble(candidate -> -candidate.cost));
        boolean sure = candidates.stream().anyMatch(candidate -> candidate.sure && candidate.cell.equals(best.cell));
        return new PointCandidate(best.frame, best.from, best.cell, best.cost, sure);
    }

    TrackedPoint settledOn(PreparedFrame prepared, SearchScale scale) {
        return new TrackedPoint(
                prepared,
                cell,
                new Patch(prepared.picture(), cell, from.patch().radius(), 1, scale.window()),
                from.origin(),
                cost,
                sure);
    }

    private double votes(List<PointCandidate> candidates) {
        return candidates.stream()
                .filter(other -> Math.abs(other.cell.x() - cell.x()) <= 1 && Math.abs(other.cell.y() - cell.y()) <= 1)
                .mapToDouble(other -> StrictMath.exp(-other.cost / VOTE_SCALE))
                .sum();
    }
}
