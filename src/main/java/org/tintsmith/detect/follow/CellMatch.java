package org.tintsmith.detect.follow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/**
 * The cell of a frame that looks most like the art around a tracked point. The match is {@code clear} if it is
 * good, and no other place is nearly as good.
 */
record CellMatch(Texel cell, double cost, boolean clear) {
    /** The cost that is added for a move as long as the art is large. */
    private static final double MOVE = 0.25;
    /** How much of the cost comes from the patch that the artist placed. It stops errors from adding up. */
    private static final double PLACED_SHARE = 0.4;
    /** A match that costs more than this is not clear. */
    private static final double ALIKE = 0.45;
    /** A match is not clear if another place costs less than this much more. */
    private static final double CLOSE = 0.04;

    private static final Map<Integer, List<Texel>> SHIFTS = new ConcurrentHashMap<>();

    static CellMatch find(TrackedPoint tracked, PreparedFrame prepared, SearchScale scale) {
        // The point is expected where it was, or else moved along with the body.
        Texel expected = new Texel(
                tracked.cell().x()
                        + (int) Math.round(prepared.middle().x()
                                - tracked.prepared().middle().x()),
                tracked.cell().y()
                        + (int) Math.round(prepared.middle().y()
                                - tracked.prepared().middle().y()));
        int side = scale.window();
        int[] window = prepared.picture().cut(new Rect(expected.x() - side / 2, expected.y() - side / 2, side, side));
        double share = tracked.placed() == null ? 0 : PLACED_SHARE;
        CellMatch best = new CellMatch(expected, 1, false);
        List<CellMatch> rivals = new ArrayList<>();
        boolean staysOnArt = tracked.prepared()
                        .picture()
                        .get(tracked.cell().x(), tracked.cell().y())
                != 0;
        for (Texel shift : outward(scale.reach())) {
            Texel cell = new Texel(expected.x() + shift.x(), expected.y() + shift.y());
            int index = window.length / 2 + shift.y() * side + shift.x();
            if (staysOnArt && window[index] == 0) {
                continue;
            }
            double limit = best.cost + CLOSE;
            double cost = MOVE * Math.min(distance(cell, expected), distance(cell, tracked.cell())) / scale.size();
            cost += (1 - share) * tracked.patch().mismatch(window, index, (limit - cost) / (1 - share));
            if (share > 0) {
                cost += share * tracked.origin().patch().mismatch(window, index, (limit - cost) / share);
            }
            if (cost < limit) {
                CellMatch match = new CellMatch(cell, cost, false);
                rivals.add(match);
                best = cost < best.cost ? match : best;
            }
        }
        return best.among(rivals, Math.max(1.5, tracked.patch().radius() / 3.0));
    }

    /**
     * Every shift of up to {@code reach} each way. Near ones come first, since an early good match lets later
     * comparisons stop sooner.
     */
    static List<Texel> outward(int reach) {
        return SHIFTS.computeIfAbsent(reach, CellMatch::rings);
    }

    private static List<Texel> rings(int reach) {
        List<Texel> shifts = new ArrayList<>();
        for (int ring = 0; ring <= reach; ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    shifts.add(new Texel(dx, dy));
                }
            }
        }
        return shifts;
    }

    private CellMatch among(List<CellMatch> rivals, double samePlace) {
        return new CellMatch(
                cell,
                cost,
                cost < ALIKE
                        && rivals.stream()
                                .noneMatch(
                                        rival -> rival.cost < cost + CLOSE && distance(rival.cell, cell) > samePlace));
    }

    private static double distance(Texel one, Texel other) {
        double dx = one.x() - other.x();
        double dy = one.y() - other.y();
        return Math.sqrt(dx * dx + dy * dy);
    }
}
