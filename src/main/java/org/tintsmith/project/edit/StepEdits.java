package org.tintsmith.project.edit;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Ramps;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.recipe.StepInput;
import org.tintsmith.render.Tinter;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** The edits of a preset's steps. A step with an unknown op can be moved, copied and removed, but not changed. */
public final class StepEdits {
    private StepEdits() {}

    /** One step of the preset with this id. */
    public record StepPlace(int preset, int index) {
        public Optional<RecipeStep> in(Project project) {
            return project.recipe(preset)
                    .filter(recipe -> index >= 0 && index < recipe.steps().size())
                    .map(recipe -> recipe.steps().get(index));
        }
    }

    /**
     * The art that a step is edited on, and that a ramp is fitted to.
     *
     * @param items whether each sprite is a thing of its own
     * @param lead the art that the selected sprite takes its fit from
     */
    public record Art(String sheet, Shades shades, SheetMode mode, boolean items, Supplier<Shades> lead) {
        StepInput inputOf(Project project, Recipe recipe, int step) {
            return StepInput.of(recipe, step, shades, new PartRules(project.partsOn(sheet)), mode);
        }
    }

    /** Adds a step at the end, on the parts that the step at {@code like} is on. A ramp is fitted. */
    public static Project add(Project project, StepPlace like, Tint tint, Art art) {
        RecipeStep step = new RecipeStep(
                new Step(tint), like.in(project).map(RecipeStep::parts).orElse(null), false);
        int end =
                project.recipe(like.preset).map(recipe -> recipe.steps().size()).orElse(0);
        Project added = PresetEdits.change(
                project, like.preset, recipe -> recipe.withSteps(Lists.appended(recipe.steps(), step)));
        return fitRamp(added, new StepPlace(like.preset, end), art);
    }

    public static Project duplicate(Project project, StepPlace place) {
        return changeList(project, place, steps -> Lists.inserted(steps, place.index, steps.get(place.index)));
    }

    public static Project remove(Project project, StepPlace place) {
        return changeList(project, place, steps -> Lists.removed(steps, place.index));
    }

    /** Moves a step as far as the list allows. */
    public static Project move(Project project, StepPlace place, int by) {
        return changeList(
                project,
                place,
                steps -> Lists.moved(steps, place.index, Math.max(0, Math.min(steps.size() - 1, place.index + by))));
    }

    /** Gives a step another op, even if its own is unknown. */
    public static Project setTint(Project project, StepPlace place, Tint tint) {
        return replace(project, place, step -> step.withTint(tint));
    }

    public static Project change(Project project, StepPlace place, UnaryOperator<RecipeStep> change) {
        return replace(project, place, step -> step.tint() instanceof Tint.Unknown ? step : change.apply(step));
    }

    /** Does nothing unless the step's op is {@code op}. */
    public static <T extends Tint> Project changeTint(
            Project project, StepPlace place, Class<T> op, Function<T, Tint> change) {
        return change(
                project,
                place,
                step -> op.isInstance(step.tint()) ? step.withTint(change.apply(op.cast(step.tint()))) : step);
    }

    /** Adds a part to those that the step touches, or takes it out. A ramp is fitted to them. */
    public static Project togglePart(Project project, StepPlace place, String part, Art art) {
        Project toggled = change(project, place, step -> {
            List<String> chosen = Objects.requireNonNullElse(step.parts(), List.of());
            return step.withParts(
                    chosen.contains(part) ? Lists.removed(chosen, chosen.indexOf(part)) : Lists.appended(chosen, part));
        });
        return fitRamp(toggled, place, art);
    }

    /** A colour of the artwork joins a replace table, or else joins or leaves the colours that the step is limited to. */
    public static Project pickColor(Project project, StepPlace place, Rgb color, Art art) {
        return change(project, place, old -> {
            Step step = old.step();
            Set<Rgb> only = new LinkedHashSet<>(Objects.requireNonNullElse(step.only(), Set.of()));
            if (step.tint() instanceof Tint.Replace replace) {
                Rgb from = entering(
                        project.recipe(place.preset).orElseThrow(),
                        place.index,
                        color,
                        new PartRules(project.partsOn(art.sheet)),
                        art);
                Map<Rgb, Rgb> table = new LinkedHashMap<>(replace.colors());
                table.putIfAbsent(from, from);
                only.add(color);
                return old.withStep(new Step(new Tint.Replace(table), step.only() == null ? null : only));
            }
            if (!only.remove(color)) {
                only.add(color);
            }
            return old.withStep(step.withOnly(only));
        });
    }

    /** What a colour of the artwork has become when it reaches a step, on the selected sprite. */
    public static Rgb entering(Recipe recipe, int step, Rgb color, PartRules rules, Art art) {
        int pixel = Argb.ALPHA_MASK | color.packed();
        Recipe earlier = recipe.withSteps(recipe.steps().subList(0, Math.max(0, step)));
        return Rgb.of(
                earlier.usesFit()
                        ? new Tinter(earlier, rules, art.mode).tint(pixel, Mark.NONE, art.lead)
                        : earlier.lower(rules.nameOf(rules.numberOf(pixel, Mark.NONE)))
                                .apply(pixel, art.mode));
    }

    /** Stretches a ramp over the luma of the art that its step touches. One that fits each sprite stays, as other ops do. */
    public static Project fitRamp(Project project, StepPlace place, Art art) {
        return change(
                project,
                place,
                step -> step.tint() instanceof Tint.Ramp ramp && !step.fitsSprite()
                        ? step.withTint(art.inputOf(
                                        project, project.recipe(place.preset).orElseThrow(), place.index)
                                .fit(ramp))
                        : step);
    }

    /** Fits a ramp to each sprite, with its stops stretched from 0 to 255, or else to all of the art. */
    public static Project fitEachSprite(Project project, StepPlace place, boolean each, Art art) {
        Project switched = change(project, place, step -> step.withFit(each));
        return each
                ? changeTint(switched, place, Tint.Ramp.class, ramp -> Ramps.fitted(ramp, 0, 255))
                : fitRamp(switched, place, art);
    }

    private static Project replace(Project project, StepPlace place, UnaryOperator<RecipeStep> change) {
        return changeList(
                project, place, steps -> Lists.replaced(steps, place.index, change.apply(steps.get(place.index))));
    }

    private static Project changeList(Project project, StepPlace place, UnaryOperator<List<RecipeStep>> change) {
        return place.in(project).isEmpty()
                ? project
                : PresetEdits.change(project, place.preset, recipe -> recipe.withSteps(change.apply(recipe.steps())));
    }
}
