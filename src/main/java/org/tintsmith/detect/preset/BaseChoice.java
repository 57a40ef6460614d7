package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.image.Rgb;

/** Chooses each group's base. It prefers bases in the same colours, since only those can share presets. */
final class BaseChoice {
    private BaseChoice() {}

    /**
     * Returns a base for each group. It prefers the label that most groups have, then the colours of earlier bases,
     * then the first label in order.
     */
    static List<String> of(List<RecolorGroup> groups) {
        Map<String, Long> uses = groups.stream()
                .flatMap(group -> group.candidates().stream()
                        .map(file -> group.labelOf(file).key())
                        .distinct())
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        Set<Rgb> known = new HashSet<>();
        List<String> bases = new ArrayList<>();
        for (RecolorGroup group : groups) {
            String base = Collections.min(
                    group.candidates(),
                    Comparator.comparingLong((String file) ->
                                    -uses.getOrDefault(group.labelOf(file).key(), 0L))
                            .thenComparing(file -> !isMostlyAmong(group.colorsOf(file), known))
                            .thenComparing(file -> group.labelOf(file).key())
                            .thenComparingInt(String::length));
            known.addAll(group.colorsOf(base));
            bases.add(base);
        }
        return bases;
    }

    private static boolean isMostlyAmong(List<Rgb> colors, Set<Rgb> known) {
        return 2 * colors.stream().filter(known::contains).count() > colors.size();
    }
}
