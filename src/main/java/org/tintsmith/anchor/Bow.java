package org.tintsmith.anchor;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;

/** Knows a bow: two like limbs that arch to one side of the line between their tips. */
final class Bow {
    private Bow() {}

    /** The axis runs from tip to tip, with the belly on its clockwise side. */
    static Optional<Reading> read(Body body) {
        List<Point> points = body.mask().texels().stream().map(Texel::center).toList();
        Point middle = Axis.middleOf(points);
        Point one = farthest(points, farthest(points, middle));
        Point other = farthest(points, one);
        if (one.equals(other)) {
            return Optional.empty();
        }
        Axis line = Axis.between(one, other).spanning(points);
        Axis chord = line.across(middle) < 0 ? line.reversed() : line;
        Profile profile = new Profile(body, chord);
        DoubleSummaryStatistics waist = points.stream()
                .filter(point -> Math.abs(chord.along(point) - 0.5) < 0.1)
                .mapToDouble(chord::across)
                .summaryStatistics();
        double depth = waist.getMax();
        double arch = profile.lean(10, 14);
        double unlike = 0;
        for (int i = 0; i < 12; i += 3) {
            int j = Profile.LAST - i - 3;
            unlike += Math.abs(profile.lean(i, i + 3) - profile.lean(j, j + 3))
                    + Math.abs(profile.width(i, i + 3) - profile.width(j, j + 3));
        }
        double color = Math.abs(profile.light(0, 8) - profile.light(16, 24))
                + Math.abs(profile.wood(0, 8) - profile.wood(16, 24));
        double fill = profile.width(9, 15) / depth;
        if (!(depth < 0.6 && arch > 0.08 && unlike < 0.25 && color < 0.4 && fill < 0.85)) {
            return Optional.empty();
        }
        return Optional.of(new Reading(chord, chord.at(0.5, depth - 0.05), 0.5));
    }

    private static Point farthest(List<Point> points, Point from) {
        return Collections.max(points, Comparator.comparingDouble(point -> Axis.squaredDistance(point, from)));
    }
}
