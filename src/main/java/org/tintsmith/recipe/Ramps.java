package org.tintsmith.recipe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Tint.Ramp;
import org.tintsmith.tint.Tint.Ramp.Stop;

/** Ways to lay a ramp's stops out. */
public final class Ramps {
    private static final int LEVELS = 256;

    private Ramps() {}

    /** The colours, evenly from one luma to another. Past 256 of them, some are left out. */
    public static Ramp spread(List<Rgb> colors, int from, int to) {
        int count = Math.min(LEVELS, colors.size());
        List<Stop> even = IntStream.range(0, count)
                .mapToObj(i -> new Stop(i, colors.get(i * (colors.size() - 1) / Math.max(1, count - 1))))
                .toList();
        return fitted(new Ramp(even), from, to);
    }

    /** The ramp stretched over a range of luma, which is widened if the stops need more room. */
    public static Ramp fitted(Ramp ramp, int from, int to) {
        List<Stop> stops = ramp.stops();
        int last = stops.size() - 1;
        int low = Math.min(from, LEVELS - 1 - last);
        int high = Math.max(to, low + last);
        int span = Math.max(1, stops.get(last).at() - stops.get(0).at());
        List<Stop> moved = new ArrayList<>();
        int previous = low - 1;
        for (int i = 0; i <= last; i++) {
            int ideal = low + ((stops.get(i).at() - stops.get(0).at()) * (high - low) + span / 2) / span;
            previous = Math.min(Math.max(ideal, previous + 1), high - (last - i));
            moved.add(new Stop(previous, stops.get(i).color()));
        }
        return new Ramp(moved);
    }

    /** The ramp with its positions 0, 128 and 255 moved to a fit's lumas, and cut off where those pass black or white. */
    static Ramp laid(Ramp ramp, LumaFit fit) {
        Map<Integer, Stop> moved = new HashMap<>();
        for (Stop stop : ramp.stops()) {
            int luma = stop.at() < 128
                    ? fit.low() + (stop.at() * (fit.middle() - fit.low()) + 64) / 128
                    : fit.middle() + ((stop.at() - 128) * (fit.high() - fit.middle()) + 63) / 127;
            int at = Math.max(0, Math.min(LEVELS - 1, luma));
            moved.put(
                    at,
                    new Stop(
                            at,
                            at == luma
                                    ? stop.color()
                                    : Rgb.of(fit.colorAt(
                                            at,
                                            position -> ramp.colorAt(position).packed()))));
        }
        return new Ramp(List.copyOf(moved.values()));
    }

    /** Other colours over the range that the ramp has now. As many as it has stops take those stops' places. */
    public static Ramp recolored(Ramp ramp, List<Rgb> colors) {
        List<Stop> stops = ramp.stops();
        if (stops.size() == colors.size()) {
            return new Ramp(IntStream.range(0, stops.size())
                    .mapToObj(i -> new Stop(stops.get(i).at(), colors.get(i)))
                    .toList());
        }
        return stops.size() == 1
                ? spread(colors, 0, LEVELS - 1)
                : spread(colors, stops.get(0).at(), stops.get(stops.size() - 1).at());
    }

    /** Moves a stop as far toward {@code at} as its neighbours allow. */
    public static Ramp moved(Ramp ramp, int index, int at) {
        List<Stop> stops = ramp.stops();
        int min = index == 0 ? 0 : stops.get(index - 1).at() + 1;
        int max = index == stops.size() - 1 ? LEVELS - 1 : stops.get(index + 1).at() - 1;
        return new Ramp(Lists.replaced(
                stops,
                index,
                new Stop(Math.max(min, Math.min(max, at)), stops.get(index).color())));
    }

    /** A palette's colours as the stops, from dark to light. */
    public static Ramp fromPalette(Ramp ramp, List<Rgb> palette) {
        return recolored(
                ramp,
                palette.stream().sorted(Comparator.comparingInt(Rgb::luma)).toList());
    }

    /** A stop in the colour that the ramp has there, unless there is one. */
    public static Ramp withStopAt(Ramp ramp, int at) {
        return ramp.stops().stream().anyMatch(stop -> stop.at() == at)
                ? ramp
                : new Ramp(Lists.appended(ramp.stops(), new Stop(at, ramp.colorAt(at))));
    }

    /** The last stop stays. */
    public static Ramp withoutStop(Ramp ramp, int index) {
        return ramp.stops().size() == 1 ? ramp : new Ramp(Lists.removed(ramp.stops(), index));
    }

    /** Half-way from a stop to its neighbour. */
    public static int placeBeside(Ramp ramp, int index) {
        List<Stop> stops = ramp.stops();
        int here = stops.get(index).at();
        int other = stops.size() == 1
                ? LEVELS - 1 - here
                : stops.get(index == stops.size() - 1 ? index - 1 : index + 1).at();
        return (here + other) / 2;
    }
}
