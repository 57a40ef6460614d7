package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Joins colours into shading ramps. The shades of a ramp are similar, and border each other in the art. */
final class RampFinder {
    /** The largest colour step that each round may join across, so that the surest joins come first. */
    private static final double[] ROUNDS = {0.3, 0.5, 0.7, 0.85, 1, 1};
    /** How much border two ramps must share, for each edge texel of the smaller. A guard and its grip share less. */
    private static final double MIN_CONTACT = 0.4;

    private record Link(int one, int other, int count, double step) {}

    private final List<Ramp> ramps = new ArrayList<>();
    private final int[] parents;

    private RampFinder(List<ArtSwatch> swatches) {
        swatches.forEach(swatch -> ramps.add(Ramp.of(List.of(swatch))));
        parents = IntStream.range(0, swatches.size()).toArray();
    }
    /** Each colour that is not ink is in one ramp. The largest comes first. */
    static List<Ramp> in(ColorStatistics statistics) {
        List<ArtSwatch> swatches = statistics.swatches().stream()
                .filter(swatch -> !statistics.isInk(swatch))
                .toList();
        Map<ArtSwatch, Integer> numbers = new HashMap<>();
        swatches.forEach(swatch -> numbers.put(swatch, numbers.size()));
        List<Link> links = new ArrayList<>();
        for (ColorCensus.Contact contact : statistics.contacts()) {
            Integer one = numbers.get(contact.one());
            Integer other = numbers.get(contact.other());
            if (one != null && other != null) {
                links.add(new Link(one, other, contact.count(), contact.one().stepTo(contact.other())));
            }
        }
        RampFinder found = new RampFinder(swatches);
        for (double step : ROUNDS) {
            found.joinUpTo(step, links);
        }
        return IntStream.range(0, swatches.size())
                .filter(number -> found.parents[number] == number)
                .mapToObj(found.ramps::get)
                .sorted(Comparator.comparingLong(Ramp::count).reversed())
                .toList();
    }

    private void joinUpTo(double step, List<Link> links) {
        KeyCounter borders = new KeyCounter();
        for (Link link : links) {
            if (link.step <= step) {
                borders.addPair(rootOf(link.one), rootOf(link.other), link.count);
            }
        }
        IntStream.range(0, borders.size())
                .boxed()
                .sorted(Comparator.comparingInt(border -> -borders.count(border)))
                .forEachOrdered(border -> join(
                        rootOf(borders.firstOfPair(border)),
                        rootOf(borders.secondOfPair(border)),
                        borders.count(border)));
    }

    private void join(int one, int other, int contacts) {
        Ramp large = ramps.get(one);
        Ramp small = ramps.get(other);
        if (large.count() < small.count()) {
            join(other, one, contacts);
        } else if (one != other
                && contacts >= contactNeeded(large, small) * Math.min(small.fringe(), large.fringe())
                && agree(large, small)) {
            small.swatches().forEach(large::add);
            parents[other] = one;
        }
    }
    /** The more two ramps differ in hue, the more border they must share. */
    private static double contactNeeded(Ramp one, Ramp other) {
        return MIN_CONTACT + (one.isSteel() || other.isSteel() ? 0 : Math.min(0.25, 0.03 * one.turnTo(other.hue())));
    }
    /** Keeps a chain of small steps from leading out of one material and into another. */
    private static boolean agree(Ramp one, Ramp other) {
        if (one.isSteel() && other.isSteel()) {
            return true;
        }
        return Math.min(one.saturation(), other.saturation()) >= 4
                && one.turnTo(other.hue())
                        <= 14 + Math.min(24, 0.25 * Math.abs(one.luma() - other.luma())) + (one.hue() < 65 ? 0 : 12);
    }

    private int rootOf(int number) {
        int root = number;
        while (parents[root] != root) {
            root = parents[root];
        }
        return root;
    }
}
