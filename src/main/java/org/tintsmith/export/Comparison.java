package org.tintsmith.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSprite;

/** Two variants of one sheet, to be told apart on its sprites. */
record Comparison(Variant one, Variant other) {
    /** Those under which the sprite looks the same both ways. Empty if it has no visible pixel. */
    static Optional<List<Comparison>> alikeOn(OpenSprite sprite, List<Comparison> comparisons, ColorScan scan) {
        List<Comparison> byColor = new ArrayList<>(comparisons);
        byColor.removeIf(Comparison::needsShades);
        boolean anyNeedsShades = byColor.size() < comparisons.size();
        boolean visible = scan.walk(sprite, pixels -> {
            byColor.removeIf(comparison -> comparison.differsOn(pixels));
            return !byColor.isEmpty();
        });
        if (!visible || !anyNeedsShades) {
            return visible ? Optional.of(byColor) : Optional.empty();
        }
        Shades shades = sprite.shades().shades();
        return Optional.of(Stream.concat(
                        byColor.stream(),
                        comparisons.stream()
                                .filter(each -> each.needsShades()
                                        && !each.one.tinter().differsFrom(each.other.tinter(), shades)))
                .toList());
    }

    private boolean needsShades() {
        return one.needsShades() || other.needsShades();
    }

    private boolean differsOn(int[] pixels) {
        int[] first = new int[pixels.length];
        int[] second = new int[pixels.length];
        one.recolor().apply(pixels, first, pixels.length);
        other.recolor().apply(pixels, second, pixels.length);
        return !Arrays.equals(first, second);
    }
}
