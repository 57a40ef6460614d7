package org.tintsmith.anchor;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A sign that an item is held at the start of its profile. What counts is how much more one end shows it than the other. */
enum Cue {
    /** A handle is darker than a blade or a head. */
    DARK(1) {
        @Override
        double at(Profile end) {
            return -StrictMath.log(0.1 + end.light(0, 6));
        }
    },
    /** Wood, leather and brass are warmer than steel. */
    WARM(1) {
        @Override
        double at(Profile end) {
            return end.wood(0, 6);
        }
    },
    /** A handle is slimmer than a head. */
    SLIM(1.5) {
        @Override
        double at(Profile end) {
            return -StrictMath.log(0.02 + end.width(2, 4));
        }
    },
    /** A guard stands out near the held end, with a long blade beyond it. */
    GUARD(1) {
        @Override
        double at(Profile end) {
            return guard(end, guardStation(end));
        }
    },
    /** A blade ends in a point, and a handle is blunt. */
    BLUNT(0.5) {
        @Override
        double at(Profile end) {
            return StrictMath.log((0.02 + end.width(0, 1)) / (0.02 + end.width(2, 4)));
        }
    };

    private final double weight;

    Cue(double weight) {
        this.weight = weight;
    }

    /** The weight of each cue, in order. */
    static double[] weights() {
        return Arrays.stream(values()).mapToDouble(cue -> cue.weight).toArray();
    }

    abstract double at(Profile end);

    /** The station in the first half that is most like a guard. */
    static int guardStation(Profile end) {
        return IntStream.rangeClosed(4, 10)
                .boxed()
                .max(Comparator.comparingDouble(station -> guard(end, station)))
                .orElseThrow();
    }

    /** How far a station stands out from what lies on both sides, if the hilt before it is no wider than the blade. */
    static double guard(Profile end, int station) {
        double hilt = end.width(Math.max(1, station - 4), station - 2);
        double blade = end.width(station + 2, station + 4);
        double far = end.width(14, 19);
        double standsOut = StrictMath.log((0.02 + end.width(station)) / (0.02 + Math.max(hilt, blade)));
        return Math.max(0, standsOut + Math.min(0, StrictMath.log((0.02 + far) / (0.02 + hilt))));
    }
}
