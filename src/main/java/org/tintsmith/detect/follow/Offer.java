package org.tintsmith.detect.follow;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tintsmith.image.Texel;

/** Where one mark says that the point is on the frame with this number. */
record Offer(int frame, Mark from, Texel cell, double cost, boolean sure) {
    /** An offer that costs this much more than another has about a third of the say. */
    private static final double SAY = 0.2;

    /** The offer that the others back most. It is sure if any offer of that same cell is. */
    static Offer chosen(List<Offer> offers) {
        Offer best = Collections.max(
                offers,
                Comparator.comparingDouble((Offer offer) -> offer.backing(offers))
                        .thenComparingDouble(offer -> -offer.cost));
        boolean sure = offers.stream().anyMatch(offer -> offer.sure && offer.cell.equals(best.cell));
        return new Offer(best.frame, best.from, best.cell, best.cost, sure);
    }

    Mark settledOn(Pose pose, Scale scale) {
        return new Mark(
                pose,
                cell,
                new Patch(pose.picture(), cell, from.patch().radius(), 1, scale.window()),
                from.origin(),
                cost,
                sure);
    }

    private double backing(List<Offer> offers) {
        return offers.stream()
                .filter(other -> Math.abs(other.cell.x() - cell.x()) <= 1 && Math.abs(other.cell.y() - cell.y()) <= 1)
                .mapToDouble(other -> StrictMath.exp(-other.cost / SAY))
                .sum();
    }
}
