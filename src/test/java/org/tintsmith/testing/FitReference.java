package org.tintsmith.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.LumaFit;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Tint;

/** The plain reference for ramps that are fitted to each sprite. It goes texel by texel. */
public final class FitReference {
    private FitReference() {}

    /** The untrimmed sprite in a recipe, whose ramps are fitted to {@code frames}. */
    public static PixelBuffer tint(OpenSprite sprite, List<OpenSprite> frames, Recipe recipe, List<Part> parts) {
        PartRules rules = new PartRules(parts);
        List<RecipeStep> plain = new ArrayList<>();
        for (RecipeStep step : recipe.steps()) {
            plain.add(step.fitsSprite() ? fitted(step, recipe.withSteps(plain), frames, rules) : step);
        }
        return Pictures.drawn(
                sprite.sprite().width(),
                sprite.sprite().height(),
                (x, y) -> recipe.withSteps(plain)
                        .lower(partAt(sprite, x, y, rules))
                        .apply(sprite.sprite().pixelAt(new Texel(x, y)), sprite.mode()));
    }

    private static RecipeStep fitted(RecipeStep step, Recipe earlier, List<OpenSprite> frames, PartRules rules) {
        long[] texels = new long[256];
        for (OpenSprite frame : frames) {
            for (int y = 0; y < frame.sprite().height(); y++) {
                for (int x = 0; x < frame.sprite().width(); x++) {
                    int pixel = frame.sprite().pixelAt(new Texel(x, y));
                    String part = partAt(frame, x, y, rules);
                    if (Argb.alpha(pixel) > 0
                            && step.touches(part)
                            && step.step().touches(Rgb.of(pixel))) {
                        texels[Argb.luma(earlier.lower(part).apply(pixel, frame.mode()))]++;
                    }
                }
            }
        }
        LumaFit fit = LumaFit.of(texels);
        Tint.Ramp ramp = (Tint.Ramp) step.tint();
        return step.withFit(false)
                .withTint(new Tint.Ramp(IntStream.range(0, 256)
                        .mapToObj(luma -> new Tint.Ramp.Stop(
                                luma,
                                Rgb.of(fit.colorAt(luma, at -> ramp.colorAt(at).packed()))))
                        .toList()));
    }

    private static String partAt(OpenSprite sprite, int x, int y, PartRules rules) {
        return sprite.settings().paint().runs().stream()
                .filter(run -> run.area().contains(x, y))
                .map(Paint.Run::part)
                .findFirst()
                .orElseGet(() -> rules.nameOf(rules.numberOf(sprite.sprite().pixelAt(new Texel(x, y)), Mark.NONE)));
    }
}
