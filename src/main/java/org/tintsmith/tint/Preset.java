package org.tintsmith.tint;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;

/** A named list of steps, applied in order. */
public record Preset(String name, List<Step> steps) {
    /** Shows the artwork as it is. */
    public static final Preset ORIGINAL = of("original");

    public Preset {
        steps = List.copyOf(steps);
    }

    /** A preset whose steps touch every pixel. */
    public static Preset of(String name, Tint... tints) {
        return new Preset(name, Arrays.stream(tints).map(Step::new).toList());
    }

    public boolean isIdentity() {
        return steps.stream().allMatch(Step::isIdentity);
    }

    /** Tints one {@code 0xAARRGGBB} pixel of a sheet: the mask stage, then each step. Alpha is kept. */
    public int apply(int pixel, SheetMode mode) {
        Rgb own = Rgb.of(pixel);
        int rgb = mode.stage().apply(pixel);
        for (Step step : steps) {
            if (step.touches(own)) {
                rgb = step.tint().apply(rgb);
            }
        }
        return (pixel & Argb.ALPHA_MASK) | rgb;
    }

    public Preset withName(String newName) {
        return new Preset(newName, steps);
    }

    public Preset withSteps(List<Step> newSteps) {
        return new Preset(name, newSteps);
    }
}
