package org.tintsmith.ui.feature.reference;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.detect.part.PartFinder;
import org.tintsmith.detect.reference.PaletteStrip;
import org.tintsmith.detect.reference.Reference;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.ShadeCount;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** Reads a reference in the background, offers its materials, and hands the chosen one to a part or a ramp. */
public final class ReferenceController {
    private static final String LABEL = "Take material";
    private static final String READING = "Reading the picture";
    private static final Prompts.FileKind PICTURES = new Prompts.FileKind(
            "Pictures",
            Stream.of(
                            SheetFormat.IMAGE,
                            SheetFormat.ASEPRITE,
                            SheetFormat.PHOTOSHOP,
                            SheetFormat.KRITA,
                            SheetFormat.OPEN_RASTER,
                            SheetFormat.PIXELORAMA)
                    .flatMap(format -> format.endings().stream())
                    .toList());

    /** A picture on offer. {@code taker} names what a chosen material goes to. */
    public record Offer(String fileName, Reference reference, Supplier<String> taker, Consumer<Material> take) {}

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final ArtShades shades;
    private final Prompts prompts;
    private final ObjectProperty<Optional<Offer>> offer = new SimpleObjectProperty<>(Optional.empty());
    /** The preset that the last choice from this offer made. */
    private Optional<Recipe> tried = Optional.empty();

    ReferenceController(EditorModel model, Prompts prompts) {
        document = model.document;
        jobs = model.jobs;
        selection = model.selection;
        presets = model.presets;
        parts = model.parts;
        shades = model.shades;
        this.prompts = prompts;
        Signal.onChange(() -> offer.set(Optional.empty()), document.replaced());
    }

    public ReadOnlyObjectProperty<Optional<Offer>> offer() {
        return offer;
    }

    /** Asks for a picture, and offers its materials to the current part. */
    public void choose() {
        offerToPart(prompts.chooseFiles("Take a material from a picture", List.of(PICTURES)).stream()
                .limit(1)
                .toList());
    }

    /** Offers a dropped picture's materials to the current part. False unless it is one picture, and there is art. */
    public boolean offerToPart(List<Path> files) {
        if (files.size() != 1 || !isPicture(files.get(0)) || selection.lead().isEmpty()) {
            return false;
        }
        Path file = files.get(0);
        jobs.start(READING, progress -> reference(file, read(file, progress), progress), reference -> {
            tried = Optional.empty();
            offer.set(Optional.of(new Offer(
                    FileNames.of(file),
                    reference,
                    () -> part().map(name -> "the part \"" + name + "\"").orElse("the largest material of your art"),
                    material -> addVariant(named(material, file)))));
        });
        return true;
    }

    /** As {@link #offerToPart}, for the part that the current step is on, if it is on one. */
    public boolean offerToStep(List<Path> files) {
        boolean offered = offerToPart(files);
        presets.step()
                .map(RecipeStep::parts)
                .filter(names -> offered && names.size() == 1)
                .ifPresent(names -> parts.select(names.get(0)));
        return offered;
    }

    /**
     * Hands on colours for a ramp: all those of a palette, or those of each material that is then chosen from a picture.
     */
    public void offerToRamp(Path file, Consumer<List<Rgb>> take) {
        jobs.<Runnable>start(
                READING,
                progress -> {
                    Optional<PixelBuffer> picture = Optional.of(file)
                            .filter(ReferenceController::isPicture)
                            .map(found -> read(found, progress))
                            .filter(pixels -> !pixels.boundsOfAlpha(1).isEmpty() && !PaletteStrip.is(pixels));
                    if (picture.isEmpty()) {
                        List<Rgb> palette = PaletteFile.read(file);
                        return () -> take.accept(palette);
                    }
                    Reference reference = reference(file, picture.get(), progress);
                    return () -> offer.set(Optional.of(new Offer(
                            FileNames.of(file),
                            reference,
                            () -> "the ramp",
                            material -> take.accept(material.colors()))));
                },
                Runnable::run);
    }

    /** With no part yet, the art's largest material becomes one. */
    private void addVariant(Material material) {
        if (selection.lead().isEmpty()) {
            return;
        }
        StepEdits.Art art = shades.forEdits();
        List<Sprite> sprites = ShadeCount.sample(shades.workingSprites());
        Optional<String> chosen = part();
        jobs.startInTurn(
                LABEL,
                (project, progress) -> project.partsOn(art.sheet()).isEmpty()
                        ? PartEdits.add(project, art.sheet(), mainPart(sprites, progress))
                        : project,
                withPart -> {
                    String part = chosen.filter(
                                    name -> withPart.part(art.sheet(), name).isPresent())
                            .orElse(withPart.partsOn(art.sheet()).get(0).name());
                    Project before = withoutTried(withPart, part);
                    document.edit(LABEL, project -> PresetEdits.addVariant(before, part, material, art), () -> {
                        presets.selectAddedTo(before.recipesOn(art.sheet()));
                        tried = Optional.of(presets.recipe());
                    });
                });
    }

    /** Trying another material on the same part replaces the last try, unless the artist has changed that since. */
    private Project withoutTried(Project project, String part) {
        return tried.filter(
                        last -> last.group().equals(part) && project.recipes().contains(last))
                .map(last -> PresetEdits.remove(project, last.id()))
                .orElse(project);
    }

    private Optional<String> part() {
        return parts.current().or(() -> parts.all().stream().findFirst()).map(Part::name);
    }

    private static Part mainPart(List<Sprite> sprites, Progress progress) {
        return PartFinder.propose(sprites.stream().map(Sprite::pixels).toList(), progress).stream()
                .findFirst()
                .orElseThrow(() -> new Failure("No material of the art stands out. Pick one on the canvas first."));
    }

    /** The file's name tells it from the ready-made material of the same name. */
    private static Material named(Material material, Path file) {
        String stem = FileNames.stem(file);
        return new Material(
                stem.toLowerCase(Locale.ROOT).contains(material.name()) ? stem : stem + " " + material.name(),
                material.colors());
    }

    private static boolean isPicture(Path file) {
        return PICTURES.endings().stream().anyMatch(ending -> FileNames.endsWith(file, ending));
    }

    private static PixelBuffer read(Path file, Progress progress) {
        return SheetFormat.read(file, progress).pages().get(0).pixels();
    }

    private static Reference reference(Path file, PixelBuffer picture, Progress progress) {
        return Failure.in(file, () -> new Reference(picture, progress));
    }
}
