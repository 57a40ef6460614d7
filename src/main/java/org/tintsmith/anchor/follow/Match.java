package org.tintsmith.anchor.follow;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** The cell of a frame that looks most like a mark. It is {@code clear} if it is alike, and no other place comes close. */
record Match(Texel cell, double cost, boolean clear) {
    /** The cost of moving by the whole size of the art. */
    private static final double MOVE = 0.3;
    /** The share of the artist's own patch in the cost, which keeps a chain from drifting. */
    private static final double PLACED_SHARE = 0.4;

    private static final double ALIKE = 0.3;
    private static final double CLOSE = 0.05;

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
        Match best = new Match(expected, Float.MAX_VALUE, false);
        List<Match> rivals = new ArrayList<>();
        // Near cells come first, since a good match lets the later ones stop early.
        for (int ring = 0; ring <= scale.reach(); ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    Texel cell = new Texel(expected.x() + dx, expected.y() + dy);
                    int index = window.length / 2 + dy * side + dx;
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
            }
        }
        return best.among(rivals, Math.max(1.5, scale.radius() / 4.0));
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
