package org.tintsmith.export;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;

/**
 * A step's list of colours, which may match no texel. It matches one exactly where {@code one} and {@code other} differ.
 *
 * @param field "only" or "replace"
 */
record ColorMatch(String field, Set<Rgb> colors, List<RecipeStep> one, List<RecipeStep> other) {
    /** Colours that differ by at most this in each channel are hard to tell apart. */
    private static final int NEAR = 8;

    private static final int MAX_SOUGHT = 64;
    private static final int MAX_NAMED = 3;

    /** Those of a recipe's steps that are meant to do something. */
    static List<ColorMatch> in(Recipe recipe) {
        List<ColorMatch> matches = new ArrayList<>();
        for (int index = 0; index < recipe.steps().size(); index++) {
            RecipeStep step = recipe.steps().get(index);
            if (step.off() || step.step().isIdentity() || List.of().equals(step.parts())) {
                continue;
            }
            Set<Rgb> only = step.step().only();
            if (only != null) {
                matches.add(new ColorMatch(
                        "only",
                        only,
                        List.of(step.withTint(Tint.mix(Rgb.BLACK, 255))),
                        List.of(step.withTint(Tint.mix(Rgb.WHITE, 255)))));
            }
            if (step.tint() instanceof Tint.Replace replace) {
                List<RecipeStep> before = recipe.steps().subList(0, index);
                Set<Rgb> sources = replace.colors().keySet();
                Tint invert = new Tint.Replace(
                        sources.stream().collect(Collectors.toMap(color -> color, color -> Rgb.of(~color.packed()))));
                matches.add(new ColorMatch("replace", sources, before, Lists.appended(before, step.withTint(invert))));
            }
        }
        return matches;
    }

    Comparison comparison(PartRules rules, OpenSheet sheet) {
        return new Comparison(
                new Variant(Recipe.ORIGINAL.withSteps(one), rules, sheet),
                new Variant(Recipe.ORIGINAL.withSteps(other), rules, sheet));
    }

    /** A few of the sprites' colours that could be taken for one of the first listed ones, the nearest first. */
    List<Rgb> nearColors(List<OpenSprite> sprites, Progress progress) {
        int[] sought = colors.stream().limit(MAX_SOUGHT).mapToInt(Rgb::packed).toArray();
        // Each is a distance above a colour, so that the nearest sort first.
        NavigableSet<Long> nearest = new TreeSet<>();
        ColorScan scan = new ColorScan();
        for (OpenSprite sprite : sprites) {
            scan.walk(sprite, pixels -> {
                progress.advance(0, 0);
                for (int pixel : pixels) {
                    long distance = distance(pixel, sought);
                    if (distance > 0
                            && distance <= NEAR
                            && nearest.add(distance << Integer.SIZE | (pixel & Argb.RGB_MASK))
                            && nearest.size() > MAX_NAMED) {
                        nearest.pollLast();
                    }
                }
                return true;
            });
        }
        return nearest.stream().map(entry -> Rgb.of(entry.intValue())).toList();
    }

    private static int distance(int pixel, int[] colors) {
        int least = Integer.MAX_VALUE;
        for (int color : colors) {
            least = Math.min(
                    least,
                    Math.max(
                            Math.abs(Argb.red(pixel) - Argb.red(color)),
                            Math.max(
                                    Math.abs(Argb.green(pixel) - Argb.green(color)),
                                    Math.abs(Argb.blue(pixel) - Argb.blue(color)))));
        }
        return least;
    }
}
