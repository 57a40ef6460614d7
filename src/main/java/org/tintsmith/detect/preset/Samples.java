package org.tintsmith.detect.preset;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** What each colour of a base picture became, and how often. */
final class Samples {
    /** {@code count} pixels of colour {@code from} became {@code to}. */
    record Pair(Rgb from, Rgb to, long count) {}

    private final List<Pair> pairs;

    private Samples(List<Pair> pairs) {
        this.pairs = pairs;
    }

    /** A pixel that is transparent on either side is ignored. */
    static Samples of(List<ExamplePair> examples) {
        Map<Long, Long> counts = new LinkedHashMap<>();
        for (ExamplePair example : examples) {
            for (int y = 0; y < example.base().height(); y++) {
                for (int x = 0; x < example.base().width(); x++) {
                    int from = example.base().get(x, y);
                    int to = example.copy().get(x, y);
                    if (Argb.alpha(from) > 0 && Argb.alpha(to) > 0) {
                        counts.merge((long) (from & Argb.RGB_MASK) << 24 | (to & Argb.RGB_MASK), 1L, Long::sum);
                    }
                }
            }
        }
        return new Samples(counts.entrySet().stream()
                .map(entry -> new Pair(
                        Rgb.of((int) (entry.getKey() >> 24)),
                        Rgb.of(entry.getKey().intValue()),
                        entry.getValue()))
                .toList());
    }

    List<Pair> pairs() {
        return pairs;
    }

    Set<Rgb> changedColors() {
        return pairs.stream()
                .filter(pair -> !pair.from.equals(pair.to))
                .map(Pair::from)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Those that a table gets right. */
    Samples agreeingWith(Map<Rgb, Rgb> table) {
        return new Samples(pairs.stream()
                .filter(pair -> pair.to.equals(table.get(pair.from)))
                .toList());
    }

    /** The share of the targets' variance that the sources explain, allowing for what so many colours would explain by chance. */
    double explained() {
        Map<Rgb, List<Pair>> bySource =
                pairs.stream().collect(Collectors.groupingBy(Pair::from, LinkedHashMap::new, Collectors.toList()));
        long texels = pairs.stream().mapToLong(Pair::count).sum();
        double within = bySource.values().stream().mapToDouble(Samples::scatter).sum();
        return within < 1 ? 1 : 1 - (within / (texels - bySource.size())) / (scatter(pairs) / (texels - 1));
    }

    /** The targets' summed squared distance from their mean. */
    private static double scatter(List<Pair> group) {
        double scatter = 0;
        for (int channel = 0; channel < 3; channel++) {
            double count = 0;
            double sum = 0;
            double squares = 0;
            for (Pair pair : group) {
                double level = level(pair.to, channel);
                count += pair.count;
                sum += level * pair.count;
                squares += level * level * pair.count;
            }
            scatter += squares - sum * sum / count;
        }
        return scatter;
    }

    PresetMatch measure(List<Tint> tints) {
        Preset preset = Preset.of("learned", tints.toArray(Tint[]::new));
        int largest = 0;
        long sum = 0;
        long count = 0;
        for (Pair pair : pairs) {
            Rgb result = Rgb.of(preset.apply(pair.from.packed(), SheetMode.ART));
            for (int channel = 0; channel < 3; channel++) {
                int error = Math.abs(level(result, channel) - level(pair.to, channel));
                largest = Math.max(largest, error);
                sum += error * pair.count;
                count += pair.count;
            }
        }
        return new PresetMatch(Recipe.of(preset), largest, count == 0 ? 0 : (double) sum / count);
    }

    /** Channel 0 is red, 1 green and 2 blue. */
    static int level(Rgb color, int channel) {
        return (color.packed() >> (16 - 8 * channel)) & 0xff;
    }
}
