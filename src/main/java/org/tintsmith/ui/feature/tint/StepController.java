package org.tintsmith.ui.feature.tint;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.project.edit.StepEdits.StepPlace;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Ramps;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.file.FileKinds;
import org.tintsmith.ui.feature.reference.ReferenceController;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** Edits the current preset's steps. Changing an op or a limit, and changing it back, loses nothing. */
public final class StepController {
    private static final int PALETTE_FROM_SPRITES = 32;

    private final Document document;
    private final Jobs jobs;

    private final PresetSelection presets;
    private final PartSelection parts;
    private final ArtShades shades;
    private final ArtColors art;
    private final Prompts prompts;
    private final ReferenceController references;
    private final ObjectProperty<List<Rgb>> palette = new SimpleObjectProperty<>(List.of());
    private final Signal editedColorChosen = new Signal();
    private final Map<StepPlace, Map<Op, Tint>> earlierTints = new HashMap<>();
    private final Map<StepPlace, Boolean> earlierFits = new HashMap<>();
    private final Map<StepPlace, Set<Rgb>> earlierLimits = new HashMap<>();
    private final Map<StepPlace, List<String>> earlierParts = new HashMap<>();
    private Optional<Rgb> editedSwap = Optional.empty();

    public StepController(
            Document document,
            Jobs jobs,
            PresetSelection presets,
            PartSelection parts,
            ArtShades shades,
            ArtColors art,
            Prompts prompts,
            ReferenceController references) {
        this.references = references;
        this.parts = parts;
        this.shades = shades;
        this.document = document;
        this.jobs = jobs;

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
        StepEdits.Art art = shades.forEdits();
        int current = presets.stepIndex();
        document.withItem(presets.recipe().id(), Tracker.PRESET, id -> {
            int end = document.project().recipe(id).orElseThrow().steps().size();
            document.edit(
                    "Add step",
                    project -> StepEdits.add(project, new StepPlace(id, current), op.example(), art),
                    () -> select(id, end));
        });
    }

    public void duplicate() {
        rearrange("Duplicate step", StepEdits::duplicate, 1);
    }

    public void delete() {
        rearrange("Delete step", StepEdits::remove, 0);
    }

    public void move(int by) {
        rearrange("Move step", (project, place) -> StepEdits.move(project, place, by), by);
    }

    public void setOff(boolean off) {
        withStep(place -> change(off ? "Switch step off" : "Switch step on", place, step -> step.withOff(off)));
    }

    public void setOp(Op op) {
        StepEdits.Art art = shades.forEdits();
        withStep(place -> {
            Tint before = stepAt(place).tint();
            Map<Op, Tint> earlier = earlierTints.computeIfAbsent(place, absent -> new EnumMap<>(Op.class));
            Op.of(before).ifPresent(old -> earlier.put(old, before));
            Tint known = earlier.get(op);
            if (before instanceof Tint.Ramp) {
                earlierFits.put(place, stepAt(place).fitsSprite());
            }
            boolean fitted = earlierFits.getOrDefault(place, false);
            document.edit(
                    "Change step",
                    project -> known == null
                            ? StepEdits.fitRamp(StepEdits.setTint(project, place, op.replacing(before)), place, art)
                            : StepEdits.change(
                                    StepEdits.setTint(project, place, known), place, step -> step.withFit(fitted)));
        });
    }

    /** Changes the current step's tint, if it is of this op, as a part of a drag. */
    public <T extends Tint> void adjust(String label, Class<T> op, Function<T, Tint> change) {
        withStep(place -> document.adjust(label, project -> StepEdits.changeTint(project, place, op, change)));
    }

    /** As {@link #adjust}, in an undo step of its own. */
    <T extends Tint> void edit(String label, Class<T> op, Function<T, Tint> change) {
        withStep(place -> document.edit(label, project -> StepEdits.changeTint(project, place, op, change)));
    }

    /** Switches between every colour and the colours that were last picked. */
    public void limit(boolean limited) {
        withStep(place -> {
            Optional.ofNullable(stepAt(place).step().only()).ifPresent(only -> earlierLimits.put(place, only));
            Set<Rgb> only = limited ? earlierLimits.getOrDefault(place, Set.of()) : null;
            change("Limit colours", place, step -> step.withStep(step.step().withOnly(only)));
        });
    }

    /** Switches between every texel and the parts that were last chosen. */
    public void limitToParts(boolean limited) {
        withStep(place -> {
            Optional.ofNullable(stepAt(place).parts()).ifPresent(chosen -> earlierParts.put(place, chosen));
            List<String> known = earlierParts.getOrDefault(place, List.of()).stream()
                    .filter(name -> document.project().parts().stream()
                            .anyMatch(part -> part.name().equals(name)))
                    .toList();
            change("Choose parts", place, step -> step.withParts(limited ? known : null));
        });
    }

    public void togglePart(String name) {
        StepEdits.Art art = shades.forEdits();
        document.withItem(
                Map.entry(place(), name),
                Tracker.both(Tracker.STEP, Tracker.part(art.sheet())),
                chosen -> document.edit(
                        "Choose parts",
                        project -> StepEdits.togglePart(project, chosen.getKey(), chosen.getValue(), art)));
    }

    /** Hands a clicked colour of the artwork to the current step. */
    public void pick(Rgb artworkColor) {
        if (presets.step()
                .filter(step -> !(step.tint() instanceof Tint.Unknown))
                .isEmpty()) {
            jobs.notice().set("Add a step first, and then pick the colours that it touches.");
            return;
        }
        StepEdits.Art art = shades.forEdits();
        withStep(place -> document.edit(
                "Choose colour", project -> StepEdits.pickColor(project, place, artworkColor, art), () -> {
                    if (place.equals(place()) && stepAt(place).tint() instanceof Tint.Replace) {
                        editSwap(entering(artworkColor));
                    }
                }));
    }

    /** What a colour of the artwork has become when it reaches the current step. */
    Rgb entering(Rgb artworkColor) {
        return StepEdits.entering(
                presets.recipe(), presets.stepIndex(), artworkColor, parts.rules(), shades.forEdits());
    }

    boolean fitsEachSprite() {
        return presets.step().filter(RecipeStep::fitsSprite).isPresent();
    }

    public void fitEachSprite(boolean each) {
        StepEdits.Art art = shades.forEdits();
        withStep(place -> document.edit("Fit ramp", project -> StepEdits.fitEachSprite(project, place, each, art)));
    }

    void fitRamp() {
        StepEdits.Art art = shades.forEdits();
        withStep(place -> document.edit("Fit ramp", project -> StepEdits.fitRamp(project, place, art)));
    }

    public void loadSwatches() {
        choosePalette()
                .ifPresent(file -> jobs.start("Reading the palette", progress -> PaletteFile.read(file), palette::set));
    }

    /** Changes the current step's tint, if it is of this op, by the colours of a palette file. */
    <T extends Tint> void loadPalette(Class<T> op, BiFunction<T, List<Rgb>, Tint> change) {
        choosePalette()
                .ifPresent(file -> withStep(place -> jobs.edit(
                        "Load palette",
                        (project, progress) -> StepEdits.changeTint(
                                project, place, op, tint -> change.apply(tint, PaletteFile.read(file))))));
    }

    /** Gives the current ramp the colours of a palette file, or of a material that is chosen from a picture. */
    void loadRamp() {
        List<String> endings = Stream.concat(PaletteFile.ENDINGS.stream(), ImageFiles.ENDINGS.stream())
                .distinct()
                .toList();
        prompts
                .chooseFiles(
                        "Load a palette or a picture", List.of(new Prompts.FileKind("Palettes and pictures", endings)))
                .stream()
                .findFirst()
                .ifPresent(file -> {
                    StepPlace asked = place();
                    references.offerToRamp(file, colors -> {
                        if (asked.equals(place())) {
                            edit("Load ramp", Tint.Ramp.class, ramp -> Ramps.fromPalette(ramp, colors));
                        } else {
                            jobs.notice().set("Select the ramp again, for it to take these colours.");
                        }
                    });
                });
    }

    private Optional<Path> choosePalette() {
        return prompts.chooseFiles("Load a palette", List.of(FileKinds.PALETTE)).stream()
                .findFirst();
    }

    private StepPlace place() {
        return new StepPlace(presets.recipe().id(), presets.stepIndex());
    }

    private RecipeStep stepAt(StepPlace place) {
        return place.in(document.project()).orElseThrow();
    }

    private void withStep(Consumer<StepPlace> action) {
        if (presets.step().isPresent()) {
            document.withItem(place(), Tracker.STEP, action);
        }
    }

    private void change(String label, StepPlace place, UnaryOperator<RecipeStep> change) {
        document.edit(label, project -> StepEdits.change(project, place, change));
    }

    /** Makes an edit after which the steps are in other places, and then selects the step that many places on. */
    private void rearrange(String label, BiFunction<Project, StepPlace, Project> change, int placesOn) {
        withStep(place -> document.edit(label, project -> change.apply(project, place), () -> {
            forgetEarlier();
            select(place.preset(), place.index() + placesOn);
        }));
    }

    /** Selects a step, unless the artist has gone on to another preset. */
    private void select(int preset, int step) {
        if (presets.recipe().id() == preset) {
            presets.selectStep(step);
        }
    }

    private void forgetEarlier() {
        earlierTints.clear();
        earlierFits.clear();
        earlierLimits.clear();
        earlierParts.clear();
    }
}
