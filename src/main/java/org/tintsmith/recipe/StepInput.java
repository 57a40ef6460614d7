package org.tintsmith.recipe;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** The colours of some art that one step touches, as they are when they reach it, and how many texels have each. */
public record StepInput(Map<Rgb, Long> texelsByColor) {
    /** At each end, one texel in this many is too few to stretch a ramp for. A sheet has more rare shades than a sprite. */
    private static final int STRAY_ONE_IN = 100;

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

    /** The ramp stretched over these colours' luma, or laid about it if they have just one; as it is if there are none. */
    public Tint.Ramp fit(Tint.Ramp ramp) {
        if (texelsByColor.isEmpty()) {
            return ramp;
        }
        LumaFit fit = lumaFit();
        IntSummaryStatistics lumas =
                texelsByColor.keySet().stream().mapToInt(Rgb::luma).summaryStatistics();
        boolean isFlat = lumas.getMin() == lumas.getMax();
        return Ramps.fitted(
                ramp,
                Math.max(isFlat ? 0 : lumas.getMin(), fit.low()),
                Math.min(isFlat ? 255 : lumas.getMax(), fit.high()));
    }

    /** A material over these colours' luma, with its middle colour on their mean. */
    public Tint.Ramp lay(Material material) {
        return Ramps.laid(material.ramp(), lumaFit());
    }

    private LumaFit lumaFit() {
        long[] texels = new long[256];
        texelsByColor.forEach((color, count) -> texels[color.luma()] += count);
        return LumaFit.of(texels, STRAY_ONE_IN);
    }
}
