package org.tintsmith.recipe;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/**
 * A step as the artist edits it.
 *
 * @param parts the names of the parts that it touches. Null touches every texel, and an empty list none
 * @param off whether it is only kept, and does nothing
 */
public record RecipeStep(Step step, @Nullable List<String> parts, boolean off) {
    public RecipeStep {
        parts = parts == null ? null : parts.stream().distinct().toList();
    }

    public RecipeStep(Step step) {
        this(step, null, false);
    }

    public Tint tint() {
        return step.tint();
    }

    /** Whether it is on, and runs on this part, which may be {@link Part#NONE}. */
    public boolean touches(String part) {
        return !off && (parts == null || parts.contains(part));
    }

    /** Whether its result depends on a texel's part. */
    public boolean usesParts() {
        return !off && parts != null && !parts.isEmpty() && !step.isIdentity();
    }

    public RecipeStep withStep(Step newStep) {
        return new RecipeStep(newStep, parts, off);
    }

    public RecipeStep withTint(Tint newTint) {
        return withStep(step.withTint(newTint));
    }

    public RecipeStep withParts(@Nullable List<String> newParts) {
        return new RecipeStep(step, newParts, off);
    }

    public RecipeStep withOff(boolean isOff) {
        return new RecipeStep(step, parts, isOff);
    }
}
