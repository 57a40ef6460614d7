package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tintsmith.tint.Tint;
import org.tintsmith.tint.Tint.Ramp.Stop;

/** Finds a ramp with few stops through what each luma became. */
final class RampFit {
    private RampFit() {}

    /** Empty if it would need a stop for more than half the lumas, since any recolouring is such a ramp. */
    static Optional<Tint> best(Samples samples, int tolerance) {
        Map<Integer, Stop> byLuma = new TreeMap<>();
        samples.pairs()
                .forEach(pair -> byLuma.putIfAbsent(
                        pair.from().luma(), new Stop(pair.from().luma(), pair.to())));
        List<Stop> points = List.copyOf(byLuma.values());
        if (points.size() < 3) {
            return Optional.empty();
        }
        List<Stop> stops = new ArrayList<>(List.of(points.get(0)));
        int from = 0;
        while (from < points.size() - 1) {
            int to = points.size() - 1;
            while (!isStraight(points.subList(from, to + 1), tolerance)) {
                to--;
            }
            stops.add(points.get(to));
            from = to;
        }
        return stops.size() <= (points.size() + 1) / 2 ? Optional.of(new Tint.Ramp(stops)) : Optional.empty();
    }

    private static boolean isStraight(List<Stop> points, int tolerance) {
        Tint.Ramp line = new Tint.Ramp(List.of(points.get(0), points.get(points.size() - 1)));
        return points.stream()
                .allMatch(point -> IntStream.range(0, 3)
                        .allMatch(channel -> Math.abs(Samples.level(line.colorAt(point.at()), channel)
                                        - Samples.level(point.color(), channel))
                                <= tolerance));
    }
}
