package org.tintsmith.detect.grip;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Point;

/** Recognises a bow: two similar limbs that arch to one side of the line between their tips. */
final class BowDetector {
    /** A deeper shape is a pick or an axe, seen across its head. */
    private static final double DEEPEST = 0.55;

    private BowDetector() {}

    /** Empty if it is not a bow. The axis runs along the limbs, with the bow's curve on its clockwise side. */
    static Optional<GripCandidate> read(Body body, Tuning tuning) {
        List<Point> points = body.core().centers();
        Profile first = new Profile(body, Axis.principal(points));
        Profile limbs = arch(first) < 0 ? new Profile(body, first.axis().reversed()) : first;
        Axis axis = limbs.axis();
        DoubleSummaryStatistics depth =
                points.stream().mapToDouble(axis::across).summaryStatistics();
        if (arch(limbs) < tuning.leastArch()
                || depth.getMax() - depth.getMin() > DEEPEST
                || limbs.unlikeness() > tuning.mostUnlike()) {
            return Optional.empty();
        }
        // The string is left out by looking only at the outer half of the waist.
        double halfway = (limbs.reach(1, 12, 12) - limbs.reach(-1, 12, 12)) / 2;
        double across = points.stream()
                .filter(point -> Math.abs(axis.along(point) - 0.5) < 0.08)
                .mapToDouble(axis::across)
                .filter(at -> at >= halfway)
                .average()
                .orElse(halfway);
        return Optional.of(new GripCandidate(axis, axis.at(0.5, across), 0.5));
    }

    /** How far the middle lies to the clockwise side of the tips. */
    private static double arch(Profile limbs) {
        return limbs.lean(7, 17) - (limbs.lean(0, 2) + limbs.lean(22, 24)) / 2;
    }
}
