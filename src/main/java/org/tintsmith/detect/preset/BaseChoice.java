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

/** Chooses bases that are in the same colours, since only those can share their presets. */
final class BaseChoice {
    private BaseChoice() {}

    /** For each family: the label that most families can use, then the colours of earlier bases, then the first label. */
    static List<String> of(List<Kin> kins) {
        Map<String, Long> uses = kins.stream()
                .flatMap(kin -> kin.candidates().stream()
                        .map(file -> kin.labelOf(file).key())
                        .distinct())
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        Set<Rgb> known = new HashSet<>();
        List<String> bases = new ArrayList<>();
        for (Kin kin : kins) {
            String base = Collections.min(
                    kin.candidates(),
                    Comparator.comparingLong((String file) ->
                                    -uses.getOrDefault(kin.labelOf(file).key(), 0L))
                            .thenComparing(file -> !isMostlyAmong(kin.colorsOf(file), known))
                            .thenComparing(file -> kin.labelOf(file).key())
                            .thenComparingInt(String::length));
            known.addAll(kin.colorsOf(base));
            bases.add(base);
        }
        return bases;
    }

    private static boolean isMostlyAmong(List<Rgb> colors, Set<Rgb> known) {
        return 2 * colors.stream().filter(known::contains).count() > colors.size();
    }
}
