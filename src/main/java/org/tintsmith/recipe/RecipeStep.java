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
 * @param fitsSprite whether its ramp's positions span each sprite's own shades, as {@link LumaFit} says. Only a ramp does
 * @param links the files that go on teaching it. They are dropped if it is given another op
 */
public record RecipeStep(
        Step step, @Nullable List<String> parts, boolean off, boolean fitsSprite, List<ExampleLink> links) {
    public RecipeStep {
        links = List.copyOf(links);
        fitsSprite = fitsSprite && step.tint() instanceof Tint.Ramp;
        parts = parts == null ? null : parts.stream().distinct().toList();
    }

    public RecipeStep(Step step, @Nullable List<String> parts, boolean off) {
        this(step, parts, off, false, List.of());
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

    /** Whether its result depends on the rest of the sprite. */
    public boolean usesFit() {
        return fitsSprite && !off && !step.isIdentity() && !List.of().equals(parts);
    }

    public RecipeStep withStep(Step newStep) {
        return new RecipeStep(
                newStep, parts, off, fitsSprite, newStep.tint().op().equals(tint().op()) ? links : List.of());
    }

    public RecipeStep withTint(Tint newTint) {
        return withStep(step.withTint(newTint));
    }

    public RecipeStep withParts(@Nullable List<String> newParts) {
        return new RecipeStep(step, newParts, off, fitsSprite, links);
    }

    public RecipeStep withOff(boolean isOff) {
        return new RecipeStep(step, parts, isOff, fitsSprite, links);
    }

    public RecipeStep withFit(boolean toEachSprite) {
        return new RecipeStep(step, parts, off, toEachSprite, links);
    }

    public RecipeStep withLinks(List<ExampleLink> newLinks) {
        return new RecipeStep(step, parts, off, fitsSprite, newLinks);
    }
}
