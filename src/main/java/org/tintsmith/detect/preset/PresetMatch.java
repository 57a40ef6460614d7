package org.tintsmith.detect.preset;

import static java.util.stream.Collectors.joining;

import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;

/** A learned preset, and how far its result is from the target, in levels of a channel over the visible pixels. */
public record PresetMatch(Recipe recipe, int largestError, double meanError) {
    /** The one step's tint or, for a copy with no change, an example that has yet to be taught. */
    public Tint tint() {
        return recipe.steps().isEmpty()
                ? Tint.Example.EMPTY
                : recipe.steps().get(0).tint();
    }

    /** Such as "multiply; largest error 1, mean error 0.12". */
    public String describe() {
        String ops = recipe.steps().stream()
                .map(RecipeStep::tint)
                .map(tint -> tint.op()
                        + (tint instanceof Tint.Example example
                                ? " of " + Words.count(example.colors().size(), "colour")
                                : ""))
                .collect(joining(", "));
        return (ops.isEmpty() ? "no change" : ops) + "; largest error " + largestError + ", mean error "
                + Words.number(meanError);
    }
}
