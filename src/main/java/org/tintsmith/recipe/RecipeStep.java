package org.tintsmith.recipe;

import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** A step as the artist edits it. One that is {@code off} is kept, and does nothing. */
public record RecipeStep(Step step, boolean off) {
    public RecipeStep(Step step) {
        this(step, false);
    }

    public Tint tint() {
        return step.tint();
    }

    public RecipeStep withStep(Step newStep) {
        return new RecipeStep(newStep, off);
    }

    public RecipeStep withTint(Tint newTint) {
        return withStep(step.withTint(newTint));
    }

    public RecipeStep withOff(boolean isOff) {
        return new RecipeStep(step, isOff);
    }
}
