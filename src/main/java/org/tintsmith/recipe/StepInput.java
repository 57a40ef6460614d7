package org.tintsmith.recipe;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** The colours of some art that one step touches, as they are when they reach it, and how many texels have each. */
public record StepInput(Map<Rgb, Long> texelsByColor) {
    /** This share of the texels, at each end, is too few to stretch a ramp for. */
    private static final double STRAY_SHARE = 0.01;

    public static StepInput of(Recipe recipe, int stepIndex, Shades art, PartRules rules, SheetMode mode) {
        RecipeStep step = recipe.steps().get(stepIndex).withOff(false);
        Recipe earlier = recipe.withSteps(recipe.steps().subList(0, stepIndex));
        Map<String, Preset> lowered = new HashMap<>();
        Map<Rgb, Long> texels = new HashMap<>();
        IntUnaryOperator partOf = art.partsUnder(rules);
        for (int shade = 0; shade < art.size(); shade++) {
            String part = rules.nameOf(partOf.applyAsInt(shade));
            if (art.visibleCount(shade) > 0 && step.touches(part) && step.step().touches(Rgb.of(art.pixel(shade)))) {
                texels.merge(
                        Rgb.of(lowered.computeIfAbsent(part, earlier::lower).apply(art.pixel(shade), mode)),
                        art.visibleCount(shade),
                        Long::sum);
            }
        }
        return new StepInput(texels);
    }

    /** The ramp stretched over these colours' luma; as it is if there are none. */
    public Tint.Ramp fit(Tint.Ramp ramp) {
        long[] texels = new long[256];
        texelsByColor.forEach((color, count) -> texels[color.luma()] += count);
        Arrays.parallelPrefix(texels, Long::sum);
        double stray = STRAY_SHARE * texels[255];
        int from = IntStream.range(0, 256)
                .filter(luma -> texels[luma] > stray)
                .findFirst()
                .orElse(0);
        int to = IntStream.range(0, 256)
                .filter(luma -> texels[luma] >= texels[255] - stray)
                .findFirst()
                .orElse(255);
        return texelsByColor.isEmpty() ? ramp : Ramps.fitted(ramp, from, to);
    }
}
