package org.tintsmith.render;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.FitGroups;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.recipe.LumaFit;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/**
 * Runs a recipe that has a ramp fitted to each sprite. It goes through the shades one step at a time, so that no table is
 * made for each sprite. Threads may share it.
 */
final class FittedSteps {
    /** Gives each shade's fit for a step, from the colours as they reach it. */
    private interface Fitter {
        IntFunction<LumaFit> at(int step, int[] colors, boolean[] touched);
    }

    private final PartRules rules;
    private final Recolor mask;
    private final List<Stage> stages;
    private final Map<Shades, LumaFit[]> fitsByArt = Collections.synchronizedMap(new WeakHashMap<>());

    FittedSteps(Recipe recipe, PartRules rules, SheetMode mode) {
        this.rules = rules;
        mask = Recolor.of(Preset.ORIGINAL, mode);
        stages = recipe.steps().stream()
                .filter(step -> !step.off() && !step.step().isIdentity())
                .map(step -> new Stage(step, rules))
                .toList();
    }

    /**
     * The pixel that each of {@code own} becomes. {@code partOf} and the groups take a place in it. It is asked for after
     * the measuring, since a page's large array can set off a collection, which would stall the frame that began this work.
     */
    int[] apply(Supplier<int[]> own, IntUnaryOperator partOf, FitGroups groups) {
        long[] histogram = new long[256];
        Function<Shades, LumaFit[]> measure = art -> measure(art, histogram);
        // Frames share one fit, which is worth keeping. A page's thousands would only burden the garbage collector.
        boolean keeps = groups.art().size() == 1;
        LumaFit[][] fits = groups.art().stream()
                .map(art -> keeps ? fitsByArt.computeIfAbsent(art.get(), measure) : measure.apply(art.get()))
                .toArray(LumaFit[][]::new);
        IntUnaryOperator groupOf = groups.groupOf();
        return run(own.get(), partOf, (step, colors, touched) -> shade -> fits[groupOf.applyAsInt(shade)][step]);
    }

    private LumaFit[] measure(Shades art, long[] texels) {
        LumaFit[] fits = new LumaFit[stages.size()];
        run(art.pixels(), art.partsUnder(rules), (step, colors, touched) -> {
            Arrays.fill(texels, 0);
            for (int shade = 0; shade < colors.length; shade++) {
                texels[Argb.luma(colors[shade])] += touched[shade] ? art.visibleCount(shade) : 0;
            }
            fits[step] = LumaFit.of(texels);
            return shade -> fits[step];
        });
        return fits;
    }

    private int[] run(int[] own, IntUnaryOperator partOf, Fitter fitter) {
        int[] colors = new int[own.length];
        boolean[] touched = new boolean[own.length];
        mask.apply(own, colors, own.length);
        for (int index = 0; index < stages.size(); index++) {
            Stage stage = stages.get(index);
            for (int shade = 0; shade < own.length; shade++) {
                touched[shade] = stage.touches(own[shade], partOf.applyAsInt(shade));
            }
            if (stage.step.fitsSprite()) {
                stage.applyFitted(colors, touched, fitter.at(index, colors, touched));
            } else {
                int[] next = new int[own.length];
                stage.recolor.apply(colors, next, own.length);
                Arrays.setAll(colors, shade -> touched[shade] ? next[shade] : colors[shade]);
            }
        }
        return colors;
    }

    /** One step, compiled without its limits. */
    private static final class Stage {
        final RecipeStep step;
        final Recolor recolor;
        private final boolean[] onPart;
        private final int[] byPosition;

        Stage(RecipeStep step, PartRules rules) {
            this.step = step;
            recolor = step.fitsSprite() ? Recolor.IDENTITY : Recolor.of(Preset.of("", step.tint()), SheetMode.ART);
            onPart = new boolean[rules.parts().size() + 1];
            for (int part = 0; part < onPart.length; part++) {
                onPart[part] = step.touches(rules.nameOf(part));
            }
            byPosition = new int[256];
            if (step.tint() instanceof Tint.Ramp ramp) {
                Arrays.setAll(byPosition, position -> ramp.colorAt(position).packed());
            }
        }

        boolean touches(int ownPixel, int part) {
            return onPart[part] && (step.step().only() == null || step.step().touches(Rgb.of(ownPixel)));
        }

        void applyFitted(int[] colors, boolean[] touched, IntFunction<LumaFit> fitOf) {
            IntUnaryOperator ramp = position -> byPosition[position];
            for (int shade = 0; shade < colors.length; shade++) {
                if (touched[shade]) {
                    colors[shade] = (colors[shade] & Argb.ALPHA_MASK)
                            | fitOf.apply(shade).colorAt(Argb.luma(colors[shade]), ramp);
                }
            }
        }
    }
}
