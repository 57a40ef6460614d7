package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a {@link Tuning} to some items. It knows nothing of {@link Tuning#USUAL}. */
@SuppressWarnings("EnumOrdinal") // Weights are a vector in the order of the features.
final class TuningSearch {
    private final IdentityHashMap<LabelledItem, GripFinder> finders = new IdentityHashMap<>();

    /** The weights come by logistic regression from zero, and then each other constant from a wide range in turn. */
    Tuning fit(List<LabelledItem> items) {
        Map<HandleFeature, Double> weights = weights(items);
        double hand = best(items, 0.1, 0.3, value -> new Tuning(weights, 1, 0, 1, value));
        double hang = best(items, 0.02, 0.2, value -> new Tuning(weights, 1, 0, value, hand));
        double unlike = best(items, 0.1, 0.9, value -> new Tuning(weights, 0.05, value, hang, hand));
        double arch = best(items, 0.01, 0.09, value -> new Tuning(weights, value, unlike, hang, hand));
        return new Tuning(weights, arch, unlike, hang, hand);
    }

    GripScore score(List<LabelledItem> items, Tuning tuning) {
        return GripScore.of(items, item -> finder(item).find(tuning));
    }

    private GripFinder finder(LabelledItem item) {
        return finders.computeIfAbsent(item, key -> new GripFinder(key.sprite(), Miniature.of(key.sprite())));
    }

    /** Of nine even steps, the middle one of those that get most grips right. */
    private double best(List<LabelledItem> items, double from, double to, DoubleFunction<Tuning> tuning) {
        List<Double> best = IntStream.rangeClosed(0, 8)
                .mapToObj(step -> from + (to - from) * step / 8)
                .collect(Collectors.groupingBy(
                        value -> score(items, tuning.apply(value)).right(), TreeMap::new, Collectors.toList()))
                .lastEntry()
                .getValue();
        return best.get(best.size() / 2);
    }

    /** How much more the labelled handle shows each feature than the tip does. */
    private static double[] leads(LabelledItem item) {
        Miniature art = Miniature.of(item.sprite());
        Body body = Body.of(art);
        Axis axis = AxisSearch.through(body.core());
        boolean startsAtHandle = art.toSprite(axis.start()).distanceTo(item.tip())
                > art.toSprite(axis.reversed().start()).distanceTo(item.tip());
        Profile start = new Profile(body, axis);
        Profile end = new Profile(body, axis.reversed());
        return Stream.of(HandleFeature.values())
                .mapToDouble(feature -> startsAtHandle ? feature.lead(start, end) : feature.lead(end, start))
                .toArray();
    }

    private Map<HandleFeature, Double> weights(List<LabelledItem> items) {
        List<double[]> leads = items.stream()
                .filter(LabelledItem::hasAngle)
                .map(TuningSearch::leads)
                .toList();
        double[] weights = new double[HandleFeature.values().length];
        for (int round = 0; round < 2000; round++) {
            for (double[] lead : leads) {
                double miss = 1
                        / (1
                                + StrictMath.exp(IntStream.range(0, lead.length)
                                        .mapToDouble(i -> weights[i] * lead[i])
                                        .sum()));
                Arrays.setAll(weights, i -> weights[i] + 0.05 * (miss * lead[i] - 0.05 * weights[i] / leads.size()));
            }
        }
        return Stream.of(HandleFeature.values())
                .collect(Collectors.toMap(feature -> feature, feature -> weights[feature.ordinal()]));
    }
}
