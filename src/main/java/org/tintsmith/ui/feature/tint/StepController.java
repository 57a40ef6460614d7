package org.tintsmith.ui.feature.tint;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.recipe.StepInput;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.file.FileKinds;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** Edits the current preset's steps. Changing an op or a limit, and changing it back, loses nothing. */
public final class StepController {
    private static final int PALETTE_FROM_SPRITES = 32;

    /** Which step of which recipe. */
    private record Place(int recipe, int step) {}

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final ArtShades shades;
    private final ArtColors art;
    private final Prompts prompts;
    private final ObjectProperty<List<Rgb>> palette = new SimpleObjectProperty<>(List.of());
    private final Signal editedColorChosen = new Signal();
    private final Map<Place, Map<Op, Tint>> earlierTints = new HashMap<>();
    private final Map<Place, Set<Rgb>> earlierLimits = new HashMap<>();
    private final Map<Place, List<String>> earlierParts = new HashMap<>();
    private Optional<Rgb> editedSwap = Optional.empty();

    public StepController(
            Document document,
            Jobs jobs,
            SpriteSelection selection,
            PresetSelection presets,
            PartSelection parts,
            ArtShades shades,
            ArtColors art,
            Prompts prompts) {
        this.parts = parts;
        this.shades = shades;
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
        this.presets = presets;
        this.art = art;
        this.prompts = prompts;
        Signal.onChange(this::forgetEarlier, document.replaced());
    }

    /** The loaded palette, to take colours from. */
    ReadOnlyObjectProperty<List<Rgb>> palette() {
        return palette;
    }

    /** Fires when another of the current step's colours is to be edited. */
    Signal editedColorChosen() {
        return editedColorChosen;
    }

    /** The source colour of the replace table's row that is being edited. */
    Optional<Rgb> editedSwap() {
        return editedSwap;
    }

    void editSwap(Rgb from) {
        editedSwap = Optional.of(from);
        editedColorChosen.fire();
    }

    List<Rgb> commonestColors() {
        return Swatches.byFamily(
                art.commonestFirst().stream().limit(PALETTE_FROM_SPRITES).toList());
    }

    /** The new step is on the parts that the current one is on. */
    public void add(Op op) {
        Recipe recipe = presets.recipe();
        int index = recipe.steps().size();
        RecipeStep step = new RecipeStep(
                new Step(op.example()), presets.step().map(RecipeStep::parts).orElse(null), false);
        RecipeStep added = fitted(recipe.withSteps(Lists.appended(recipe.steps(), step)), index);
        changeSteps("Add step", steps -> Lists.appended(steps, added));
        presets.selectStep(index);
    }

    public void duplicate() {
        int index = presets.stepIndex();
        changeStepsAt(index, "Duplicate step", steps -> Lists.inserted(steps, index, steps.get(index)));
        presets.selectStep(index + 1);
    }

    public void delete() {
        int index = presets.stepIndex();
        changeStepsAt(index, "Delete step", steps -> Lists.removed(steps, index));
    }

    public void move(int by) {
        int from = presets.stepIndex();
        int to = Math.max(0, Math.min(presets.recipe().steps().size() - 1, from + by));
        changeStepsAt(Math.max(from, to), "Move step", steps -> Lists.moved(steps, from, to));
        presets.selectStep(to);
    }

    public void setOff(boolean off) {
        editable().ifPresent(step -> edit(off ? "Switch step off" : "Switch step on", old -> old.withOff(off)));
    }

    public void setOp(Op op) {
        presets.step().map(RecipeStep::tint).ifPresent(before -> {
            Map<Op, Tint> earlier = earlierTints.computeIfAbsent(place(), absent -> new EnumMap<>(Op.class));
            Op.of(before).ifPresent(old -> earlier.put(old, before));
            setTint(
                    "Change op",
                    earlier.getOrDefault(
                            op,
                            fitted(presets.step().orElseThrow().withTint(op.replacing(before)))
                                    .tint()));
        });
    }

    /** Changes the current step's tint, as a part of a drag. */
    public void adjust(String label, Tint tint) {
        document.adjust(label, changing(place(), step -> step.withTint(tint)));
    }

    /** As {@link #adjust(String, Tint)}, for a step of one op. */
    <T extends Tint> void adjust(String label, Class<T> op, Function<T, Tint> change) {
        presets.step()
                .map(RecipeStep::tint)
                .filter(op::isInstance)
                .ifPresent(tint -> adjust(label, change.apply(op.cast(tint))));
    }

    void setTint(String label, Tint tint) {
        edit(label, step -> step.withTint(tint));
    }

    public void limit(boolean limited) {
        editable().ifPresent(step -> {
            Optional.ofNullable(step.step().only()).ifPresent(only -> earlierLimits.put(place(), only));
            Set<Rgb> only = limited ? earlierLimits.getOrDefault(place(), Set.of()) : null;
            edit("Limit colours", old -> old.withStep(old.step().withOnly(only)));
        });
    }

    /** Switches between every texel and the parts that were last chosen. */
    public void limitToParts(boolean limited) {
        editable().ifPresent(step -> {
            Optional.ofNullable(step.parts()).ifPresent(chosen -> earlierParts.put(place(), chosen));
            List<String> known = earlierParts.getOrDefault(place(), List.of()).stream()
                    .filter(name -> document.project().part(name).isPresent())
                    .toList();
            edit("Choose parts", old -> old.withParts(limited ? known : null));
        });
    }

    /** Adds a part to those that the step touches, or takes it out. A ramp fits itself to them. */
    public void togglePart(String name) {
        editable().ifPresent(step -> {
            List<String> chosen = requireNonNullElse(step.parts(), List.of());
            RecipeStep next = fitted(step.withParts(
                    chosen.contains(name)
                            ? Lists.removed(chosen, chosen.indexOf(name))
                            : Lists.appended(chosen, name)));
            edit("Choose parts", old -> next);
        });
    }

    /** A colour of the artwork was clicked: it joins a replace table, or else joins or leaves the step's {@code only}. */
    public void pick(Rgb artworkColor) {
        if (editable().isEmpty()) {
            jobs.notice().set("Add a step first, and then pick the colours that it touches.");
            return;
        }
        Step step = editable().orElseThrow().step();
        Set<Rgb> only = new LinkedHashSet<>(requireNonNullElse(step.only(), Set.of()));
        if (step.tint() instanceof Tint.Replace replace) {
            Rgb from = entering(artworkColor);
            Map<Rgb, Rgb> table = new LinkedHashMap<>(replace.colors());
            table.putIfAbsent(from, from);
            only.add(artworkColor);
            edit(
                    "Choose colour",
                    old -> old.withStep(new Step(new Tint.Replace(table), step.only() == null ? null : only)));
            editSwap(from);
        } else {
            if (!only.remove(artworkColor)) {
                only.add(artworkColor);
            }
            edit("Choose colour", old -> old.withStep(step.withOnly(only)));
        }
    }

    /** What a colour of the artwork has become when it reaches the current step. */
    Rgb entering(Rgb artworkColor) {
        int pixel = Argb.ALPHA_MASK | artworkColor.packed();
        Recipe earlier =
                presets.recipe().withSteps(presets.recipe().steps().subList(0, Math.max(0, presets.stepIndex())));
        return Rgb.of(earlier.lower(parts.rules().nameOf(parts.rules().numberOf(pixel, Mark.NONE)))
                .apply(pixel, selection.mode()));
    }

    /** Stretches a ramp over the luma of the art that its step touches. */
    void fit(Tint.Ramp ramp) {
        presets.step()
                .ifPresent(
                        step -> setTint("Fit ramp", fitted(step.withTint(ramp)).tint()));
    }

    /** This step in the current one's place, with its ramp, if it has one, fitted. */
    private RecipeStep fitted(RecipeStep step) {
        return fitted(
                presets.recipe().withSteps(Lists.replaced(presets.recipe().steps(), presets.stepIndex(), step)),
                presets.stepIndex());
    }

    private RecipeStep fitted(Recipe recipe, int index) {
        RecipeStep step = recipe.steps().get(index);
        return step.tint() instanceof Tint.Ramp ramp
                ? step.withTint(StepInput.of(recipe, index, shades.working(), parts.rules(), selection.mode())
                        .fit(ramp))
                : step;
    }

    public void loadSwatches() {
        choosePalette(palette::set);
    }

    /** Makes the current step's tint from a palette file. */
    void loadPalette(Function<List<Rgb>, Tint> tint) {
        Place place = place();
        choosePalette(colors ->
                document.edit("Load palette", changing(place, step -> step.withTint(tint.apply(colors)))));
    }

    private void choosePalette(Consumer<List<Rgb>> loaded) {
        prompts.chooseFiles("Load a palette", List.of(FileKinds.PALETTE)).stream()
                .findFirst()
                .ifPresent(file -> jobs.start("Reading the palette", progress -> PaletteFile.read(file), loaded));
    }

    /** The current step, unless its op is unknown: that one is written back as it was read. */
    private Optional<RecipeStep> editable() {
        return presets.step().filter(step -> !(step.tint() instanceof Tint.Unknown));
    }

    private Place place() {
        return new Place(presets.recipe().id(), presets.stepIndex());
    }

    private void edit(String label, UnaryOperator<RecipeStep> change) {
        document.edit(label, changing(place(), change));
    }

    /** An edit may have to wait, so it does nothing if its step has gone by then. */
    private static UnaryOperator<Project> changing(Place place, UnaryOperator<RecipeStep> change) {
        return project -> project.changeRecipe(
                place.recipe,
                recipe -> place.step < 0 || place.step >= recipe.steps().size()
                        ? recipe
                        : recipe.withSteps(Lists.replaced(
                                recipe.steps(),
                                place.step,
                                change.apply(recipe.steps().get(place.step)))));
    }

    private void changeStepsAt(int index, String label, UnaryOperator<List<RecipeStep>> change) {
        // The steps change places, so what was remembered for each place no longer fits.
        forgetEarlier();
        changeSteps(label, steps -> index < steps.size() ? change.apply(steps) : steps);
    }

    private void forgetEarlier() {
        earlierTints.clear();
        earlierLimits.clear();
        earlierParts.clear();
    }

    private void changeSteps(String label, UnaryOperator<List<RecipeStep>> change) {
        int id = presets.recipe().id();
        document.edit(
                label, project -> project.changeRecipe(id, recipe -> recipe.withSteps(change.apply(recipe.steps()))));
    }
}
