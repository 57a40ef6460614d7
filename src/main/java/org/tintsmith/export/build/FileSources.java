package org.tintsmith.export.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.export.Variant;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SharedFit;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;

/**
 * Digests of what each planned file is made from. A file that shows some sprites in one preset depends on those alone:
 * their images, their settings and the preset. Any other depends on all that its output does.
 */
final class FileSources {
    /** What all of a sheet's files depend on, and the digests of its art: by page for a folder, and else of it all. */
    private record SheetSource(String settings, Map<String, List<String>> artByPage, List<String> art) {}

    private static final String NAMES_MARK = "-";

    private final Project project;
    private final CheckedOutput output;
    private final InputFiles inputs;
    private final ChosenSprites selection;
    private final String code;
    private final String whole;
    private final Map<String, SheetSource> bySheet = new HashMap<>();
    private final Map<List<Sprite>, Long> bySprites = new HashMap<>();
    private final Map<List<Sprite>, Long> byFittedSprites = new HashMap<>();
    private final Map<SharedFit, Long> byFit = new HashMap<>();
    private final Map<Variant, Long> byVariant = new HashMap<>();
    private final Map<String, Map<Integer, List<String>>> animationsBySheet = new HashMap<>();

    /** {@code whole} is the digest of all that the output depends on. */
    FileSources(
            Project project,
            CheckedOutput output,
            InputFiles inputs,
            ChosenSprites selection,
            String code,
            String whole) {
        this.project = project;
        this.output = output;
        this.inputs = inputs;
        this.selection = selection;
        this.code = code;
        this.whole = whole;
    }

    /** In the order of the files. Neighbours of one origin, such as a mesh and its material, hold each other's names. */
    List<String> of(List<PlannedFile> files, List<String> names) {
        List<String> sources = new ArrayList<>(files.size());
        while (sources.size() < files.size()) {
            int first = sources.size();
            int end = first + 1;
            while (end < files.size() && haveOneOrigin(files.get(first), files.get(end))) {
                end++;
            }
            String source = of(files.get(first).origin());
            if (end > first + 1) {
                source += NAMES_MARK + Digests.of(names.subList(first, end));
            }
            sources.addAll(Collections.nCopies(end - first, source));
        }
        return sources;
    }

    /** What is left of a source when the names of its file's neighbours do not count. */
    static String withoutNames(String source) {
        return source.split(NAMES_MARK, -1)[0];
    }

    private static boolean haveOneOrigin(PlannedFile one, PlannedFile other) {
        PlannedFile.Origin first = one.origin();
        PlannedFile.Origin second = other.origin();
        return first != null
                && second != null
                && first.variant().equals(second.variant())
                && first.sprites().equals(second.sprites());
    }

    private String of(PlannedFile.@Nullable Origin origin) {
        return origin == null
                ? whole
                : of(origin.sheet(), origin.sprites(), List.of(origin.variant()))
                        .get(0);
    }

    /** The source of the file that shows these sprites, in each of the variants. A figure is drawn from several sheets. */
    List<String> of(OpenSheet sheet, List<Sprite> sprites, List<Variant> variants) {
        if (sprites.isEmpty() || output.output().settings().figure() != null) {
            return Collections.nCopies(variants.size(), whole);
        }
        long plain = of(sheet, sprites);
        List<String> sources = new ArrayList<>(variants.size());
        for (Variant variant : variants) {
            sources.add(
                    Digests.text((variant.usesFit() ? withSharedFits(sheet, sprites) : plain) ^ of(variant, sheet)));
        }
        return sources;
    }

    /** A ramp is fitted to all the frames of an animation together. */
    private long withSharedFits(OpenSheet sheet, List<Sprite> sprites) {
        return byFittedSprites.computeIfAbsent(sprites, added -> {
            List<String> texts = new ArrayList<>(List.of(Digests.text(of(sheet, sprites))));
            for (Sprite sprite : sprites) {
                texts.add(SharedFit.of(sheet.open(sprite))
                        .map(fit -> Digests.text(byFit.computeIfAbsent(fit, same -> of(sheet, fit.frames()))))
                        .orElse(""));
            }
            return Digests.number(texts);
        });
    }

    private long of(Variant variant, OpenSheet sheet) {
        return byVariant.computeIfAbsent(variant, added -> {
            Recipe recipe = variant.recipe();
            List<Part> parts =
                    recipe.usesParts() ? project.partsOn(sheet.entry().name()) : List.of();
            return Digests.number(List.of(PresetFile.Contents.of(List.of(recipe.withSheets(SheetScope.ALL)))
                    .withParts(parts.stream()
                            .map(part -> part.withSheets(SheetScope.ALL))
                            .toList())
                    .text()));
        });
    }

    private long of(OpenSheet sheet, List<Sprite> sprites) {
        return bySprites.computeIfAbsent(sprites, added -> {
            SheetSource source = bySheet.computeIfAbsent(sheet.entry().name(), name -> of(sheet.entry()));
            List<String> texts = new ArrayList<>(List.of(source.settings));
            for (Sprite sprite : sprites) {
                texts.addAll(source.artByPage.getOrDefault(sprite.page().name(), source.art));
                describe(sheet.open(sprite), texts);
            }
            return Digests.number(texts);
        });
    }

    /** What the sheet says of single sprites is left out, since it shows in those sprites' own descriptions. */
    private SheetSource of(SheetEntry sheet) {
        SheetEntry shared = sheet.withSprites(Map.of())
                .withSavedArt(SavedArt.NONE)
                .withGrip(null)
                .withFallbackGrip(null)
                .withFolder(sheet.folder().withExclude(List.of()))
                .withAnimations(List.of());
        ExportSettings settings =
                output.settings().withSprites(null).withPresets(null).withCombine(List.of());
        String text = ProjectFile.text(
                Project.EMPTY.withSheets(List.of(shared)).withOutputs(List.of(new Output("any", settings))),
                output.folder().resolve(BuildRecord.FILE_NAME));
        return new SheetSource(
                Digests.of(List.of(code, text)),
                inputs.digestsByPage(sheet),
                List.of(Digests.of(
                        inputs.filesOf(sheet).stream().map(inputs::digestOf).toList())));
    }

    /** The digests of the animations that each sprite is in, by its index. */
    private Map<Integer, List<String>> animationsBySprite(OpenSheet sheet) {
        Map<Integer, List<String>> bySprite = new HashMap<>();
        for (Animation animation : PlayedAnimations.of(selection, sheet)) {
            String digest = Digests.of(animation.steps().stream()
                    .map(step -> sheet.sheet().sprites().get(step.sprite()).key() + " " + step.millis())
                    .toList());
            animation.steps().stream()
                    .map(Animation.Step::sprite)
                    .distinct()
                    .forEach(index -> bySprite.computeIfAbsent(index, added -> new ArrayList<>())
                            .add(digest + " " + animation.plays() + " " + animation.name()));
        }
        return bySprite;
    }

    private void describe(OpenSprite sprite, List<String> texts) {
        SpriteSettings settings = sprite.settings();
        texts.add(sprite.sprite().key());
        texts.add(sprite.name());
        // In a pack's folder, other files than its image say where a sprite lies and how it is held.
        Frame frame = sprite.sprite().frame();
        Rect place = frame.stored();
        texts.add(place.x() + " " + place.y() + " " + place.width() + " " + place.height() + " " + frame.pivot() + " "
                + frame.angle());
        texts.add(settings.paint().isEmpty() ? "" : settings.paint().toString());
        if (output.exporter().usesGrips()) {
            texts.add(sprite.grip().text() + " " + settings.angle() + " " + new TreeMap<>(settings.points()));
        }
        if (output.exporter().usesAnimations()) {
            texts.addAll(animationsBySheet
                    .computeIfAbsent(sprite.sheetName(), name -> animationsBySprite(sprite.owner()))
                    .getOrDefault(sprite.sprite().index(), List.of()));
        }
        if (output.exporter().copiesOthers()) {
            texts.add(selection.isPartial() + " " + selection.chosen().test(sprite));
        }
    }
}
