package org.tintsmith.detect.preset;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** What each colour of a base picture became, and how often. */
final class Samples {
    /** {@code count} pixels of colour {@code from} became {@code to}. */
    record Pair(Rgb from, Rgb to, long count) {}

    private final List<Pair> pairs;

    private Samples(List<Pair> pairs) {
        this.pairs = pairs;
    }

    /** Compares two pictures of one size. A pixel that is transparent in either is ignored. */
    static Samples of(PixelBuffer base, PixelBuffer variant) {
        Map<Long, Long> counts = new LinkedHashMap<>();
        for (int y = 0; y < base.height(); y++) {
            for (int x = 0; x < base.width(); x++) {
                int from = base.get(x, y);
                int to = variant.get(x, y);
                if (Argb.alpha(from) > 0 && Argb.alpha(to) > 0) {
                    counts.merge((long) (from & Argb.RGB_MASK) << 24 | (to & Argb.RGB_MASK), 1L, Long::sum);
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

    Samples limitedTo(Set<Rgb> colors) {
        return new Samples(
                pairs.stream().filter(pair -> colors.contains(pair.from)).toList());
    }

    /** Sends each colour to what most of its pixels became. */
    Tint.Replace commonestTargets() {
        Map<Rgb, Pair> best = new LinkedHashMap<>();
        pairs.forEach(pair -> best.merge(pair.from, pair, (old, next) -> next.count > old.count ? next : old));
        Map<Rgb, Rgb> table = new LinkedHashMap<>();
        best.values().stream()
                .filter(pair -> !pair.from.equals(pair.to))
                .forEach(pair -> table.put(pair.from, pair.to));
        return new Tint.Replace(table);
    }

    PresetMatch measure(List<Step> steps) {
        Preset preset = new Preset("learned", steps);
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
        return new PresetMatch(preset, largest, count == 0 ? 0 : (double) sum / count);
    }

    /** Channel 0 is red, 1 green and 2 blue. */
    static int level(Rgb color, int channel) {
        return (color.packed() >> (16 - 8 * channel)) & 0xff;
    }
}
