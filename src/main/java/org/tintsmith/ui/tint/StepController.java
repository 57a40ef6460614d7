package org.tintsmith.ui.tint;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.file.FileKinds;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** Edits the current preset's steps, and knows the colours that they work on. */
public final class StepController {
    private static final int MAX_SWATCHES = 96;
    private static final int QUICK_PIXELS = 1 << 14;

    private final EditorModel model;
    private final Prompts prompts;
    private final PresetSelection presets;
    private final Signal colorsChanged = new Signal();
    private final Computed<List<Sprite>, List<Rgb>> artworkColors;
    private final ObjectProperty<List<Rgb>> palette = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Rgb>> replaced = new SimpleObjectProperty<>(Optional.empty());

    public StepController(EditorModel model, Prompts prompts) {
        this.model = model;
        this.prompts = prompts;
        presets = model.presets;
        artworkColors = new Computed<>(
                model.jobs,
                sprites -> Swatches.byFamily(
                        Swatches.of(sprites.stream().map(Sprite::pixels).toList(), MAX_SWATCHES)),
                colorsChanged::fire);
        Signal.onChange(colorsChanged::fire, model.sprites.changed());
    }

    /** Fires when {@link #colors()} may have changed. */
    Observable colorsChanged() {
        return colorsChanged;
    }

    /** The commonest colours of the selected sprites. */
    List<Rgb> colors() {
        List<Sprite> sprites = model.sprites.sprites();
        boolean quick = sprites.size() <= 64
                && sprites.stream().mapToLong(sprite -> sprite.content().area()).sum() <= QUICK_PIXELS;
        return artworkColors.get(sprites, quick).or(artworkColors::latest).orElse(List.of());
    }

    /** The loaded palette, to take colours from. */
    ObjectProperty<List<Rgb>> palette() {
        return palette;
    }

    /** The colour of the replace table's row that is being edited. */
    ObjectProperty<Optional<Rgb>> replaced() {
        return replaced;
    }

    public void add(Op op) {
        int index = presets.preset().steps().size();
        changeSteps("Add step", steps -> Lists.appended(steps, new Step(op.example())));
        presets.select(presets.index(), index);
    }

    /** Selects the step this many places on, around the ends. */
    public void selectNeighbour(int by) {
        presets.select(
                presets.index(),
                Math.floorMod(presets.stepIndex() + by, presets.preset().steps().size()));
    }

    public void duplicate() {
        int index = presets.stepIndex();
        changeSteps("Duplicate step", steps -> Lists.inserted(steps, index, steps.get(index)));
        presets.select(presets.index(), index + 1);
    }

    public void delete() {
        changeSteps("Delete step", steps -> Lists.removed(steps, presets.stepIndex()));
    }

    public void move(int by) {
        int from = presets.stepIndex();
        int to = Math.max(0, Math.min(presets.preset().steps().size() - 1, from + by));
        changeSteps("Move step", steps -> Lists.moved(steps, from, to));
        presets.select(presets.index(), to);
    }

    public void setOp(Op op) {
        edit("Change op", step -> step.withTint(op.replacing(step.tint())));
    }

    /** Changes the current step's tint, as a part of a drag. */
    public void adjust(String label, Tint tint) {
        presets.step()
                .ifPresent(step -> model.document.adjust(
                        label,
                        project -> project.changeSteps(
                                presets.index(),
                                steps -> Lists.replaced(steps, presets.stepIndex(), step.withTint(tint)))));
    }

    void setTint(String label, Tint tint) {
        edit(label, step -> step.withTint(tint));
    }

    void limit(boolean limited) {
        edit("Limit colours", step -> step.withOnly(limited ? requireNonNullElse(step.only(), Set.of()) : null));
    }

    /** A colour of the artwork was clicked: it joins a replace table, or else joins or leaves the step's {@code only}. */
    public void pick(Rgb artworkColor) {
        Optional<Step> current = presets.step().filter(step -> !(step.tint() instanceof Tint.Unknown));
        if (current.isEmpty()) {
            model.jobs.notice().set("Add a step first, and then pick the colours that it touches.");
            return;
        }
        Step step = current.get();
        Set<Rgb> only = new LinkedHashSet<>(requireNonNullElse(step.only(), Set.of()));
        if (step.tint() instanceof Tint.Replace replace) {
            Rgb from = entering(artworkColor);
            Map<Rgb, Rgb> table = new LinkedHashMap<>(replace.colors());
            table.putIfAbsent(from, from);
            only.add(artworkColor);
            edit("Choose colour", old -> new Step(new Tint.Replace(table), old.only() == null ? null : only));
            replaced.set(Optional.of(from));
        } else {
            if (!only.remove(artworkColor)) {
                only.add(artworkColor);
            }
            edit("Choose colour", old -> old.withOnly(only));
        }
    }

    /** What a colour of the artwork has become when it reaches the current step. */
    Rgb entering(Rgb artworkColor) {
        Preset before =
                presets.preset().withSteps(presets.preset().steps().subList(0, Math.max(0, presets.stepIndex())));
        return Rgb.of(before.apply(artworkColor.packed(), model.sheetMode()));
    }

    /** Stretches a ramp over the luma of the colours that its step touches. */
    void fit(Tint.Ramp ramp) {
        Collection<Rgb> touched = presets.step()
                .<Collection<Rgb>>map(Step::only)
                .filter(only -> !only.isEmpty())
                .orElseGet(this::colors);
        IntSummaryStatistics luma =
                touched.stream().map(this::entering).mapToInt(Rgb::luma).summaryStatistics();
        if (luma.getCount() > 0) {
            setTint("Fit ramp", Ramps.fitted(ramp, luma.getMin(), luma.getMax()));
        }
    }

    public void loadSwatches() {
        loadPalette(palette::set);
    }

    /** The palette's colours become the current ramp's stops, from dark to light. */
    void loadRamp() {
        loadPalette(colors -> edit(
                "Load ramp",
                step -> step.tint() instanceof Tint.Ramp ramp
                        ? step.withTint(Ramps.recolored(
                                ramp,
                                colors.stream()
                                        .sorted(Comparator.comparingInt(Rgb::luma))
                                        .toList()))
                        : step));
    }

    /** Why the current step changes nothing that can be seen, or nothing if it does. */
    String whyIdle() {
        return presets.step()
                .map(step -> {
                    Tint tint = step.tint();
                    if (tint instanceof Tint.Unknown) {
                        return "This version does not know the op \"" + tint.op()
                                + "\". It recolours nothing, and is saved as it is.";
                    }
                    if (Set.of().equals(step.only())) {
                        return "No colour is chosen, so nothing changes. Click the swatches above.";
                    }
                    if (tint.isIdentity()) {
                        return switch (Op.of(tint).orElseThrow()) {
                            case MULTIPLY -> "Multiplying by white changes nothing. Choose a colour.";
                            case MIX -> "An amount of 0 changes nothing.";
                            case ADD, SCREEN -> "Black adds no light, so nothing changes.";
                            case REPLACE -> "Click a swatch above, and then choose what that colour becomes.";
                            case RAMP, NONE -> "This step does nothing.";
                        };
                    }
                    List<Rgb> colors = colors();
                    if (colors.isEmpty()
                            || colors.size() == MAX_SWATCHES
                            || colors.stream()
                                    .filter(step::touches)
                                    .map(this::entering)
                                    .anyMatch(color -> !tint.apply(color).equals(color))) {
                        return "";
                    }
                    return tint instanceof Tint.Multiply && step.only() == null
                            ? "Multiply only darkens, and this art has nothing for it to darken. Try Mix or Screen."
                            : "This step changes no colour of the selected sprites.";
                })
                .orElse("");
    }

    private void loadPalette(Consumer<List<Rgb>> loaded) {
        prompts.chooseFiles("Load a palette", List.of(FileKinds.PALETTE)).stream()
                .findFirst()
                .ifPresent(file -> model.jobs.start("Reading the palette", progress -> PaletteFile.read(file), loaded));
    }

    private void edit(String label, UnaryOperator<Step> change) {
        presets.step()
                .ifPresent(step ->
                        changeSteps(label, steps -> Lists.replaced(steps, presets.stepIndex(), change.apply(step))));
    }

    private void changeSteps(String label, UnaryOperator<List<Step>> change) {
        model.document.edit(label, project -> project.changeSteps(presets.index(), change));
    }
}
