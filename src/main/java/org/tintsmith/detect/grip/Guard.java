package org.tintsmith.detect.grip;

import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The station in the first half of a profile that is most like a sword's guard.
 *
 * @param strength the log of how many times wider it is than what lies on both sides; 0 if there is no guard
 */
record Guard(int station, double strength) {
    static Guard of(Profile item) {
        return IntStream.rangeClosed(4, 10)
                .mapToObj(station -> at(item, station))
                .max(Comparator.comparingDouble(Guard::strength))
                .orElseThrow();
    }

    /** Scores one station. The score drops if the hilt would be wider than the blade, since that is a winged spear. */
    private static Guard at(Profile item, int station) {
        double hilt = logSpan(item, Math.max(1, station - 4), station - 2);
        double standsOut = logSpan(item, station, station) - Math.max(hilt, logSpan(item, station + 2, station + 4));
        return new Guard(station, Math.max(0, standsOut + Math.min(0, logSpan(item, 14, 19) - hilt)));
    }

    private static double logSpan(Profile item, int from, int to) {
        return StrictMath.log(0.05 + item.reach(1, from, to) + item.reach(-1, from, to));
    }
}
