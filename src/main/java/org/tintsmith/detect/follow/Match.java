package org.tintsmith.detect.follow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** The cell of a frame that looks most like a mark. It is {@code clear} if it is alike, and no other place comes close. */
record Match(Texel cell, double cost, boolean clear) {
    /** The cost of moving by the whole size of the art. */
    private static final double MOVE = 0.25;
    /** The share of the artist's own patch in the cost, which keeps a chain from drifting. */
    private static final double PLACED_SHARE = 0.4;
    /** A match that costs more than this is not clear. */
    private static final double ALIKE = 0.45;
    /** Nor is one that another place comes this close to. */
    private static final double CLOSE = 0.04;

    private static final Map<Integer, List<Texel>> SHIFTS = new ConcurrentHashMap<>();

    static Match find(Mark mark, Pose pose, Scale scale) {
        // The point is expected where it was, or else moved along with the body.
        Texel expected = new Texel(
                mark.cell().x()
                        + (int) Math.round(
                                pose.middle().x() - mark.pose().middle().x()),
                mark.cell().y()
                        + (int) Math.round(
                                pose.middle().y() - mark.pose().middle().y()));
        int side = scale.window();
        int[] window = pose.picture().cut(new Rect(expected.x() - side / 2, expected.y() - side / 2, side, side));
        double share = mark.placed() == null ? 0 : PLACED_SHARE;
        Match best = new Match(expected, 1, false);
        List<Match> rivals = new ArrayList<>();
        boolean staysOnArt =
                mark.pose().picture().get(mark.cell().x(), mark.cell().y()) != 0;
        for (Texel shift : outward(scale.reach())) {
            Texel cell = new Texel(expected.x() + shift.x(), expected.y() + shift.y());
            int index = window.length / 2 + shift.y() * side + shift.x();
            if (staysOnArt && window[index] == 0) {
                continue;
            }
            double limit = best.cost + CLOSE;
            double cost = MOVE * Math.min(distance(cell, expected), distance(cell, mark.cell())) / scale.size();
            cost += (1 - share) * mark.patch().mismatch(window, index, (limit - cost) / (1 - share));
            if (share > 0) {
                cost += share * mark.origin().patch().mismatch(window, index, (limit - cost) / share);
            }
            if (cost < limit) {
                Match match = new Match(cell, cost, false);
                rivals.add(match);
                best = cost < best.cost ? match : best;
            }
        }
        return best.among(rivals, Math.max(1.5, mark.patch().radius() / 3.0));
    }

    /** Every shift of up to {@code reach} each way, the near ones first, since a good match lets later ones stop early. */
    static List<Texel> outward(int reach) {
        return SHIFTS.computeIfAbsent(reach, Match::rings);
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

    private Match among(List<Match> rivals, double samePlace) {
        return new Match(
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
