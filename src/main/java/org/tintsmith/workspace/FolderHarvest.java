package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.preset.Harvest;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Rect;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;

/** The harvest of a folder on disk, and the way that it joins a project. The folder is only read. */
public record FolderHarvest(Path folder, Harvest harvest) {
    /** The group of all harvested presets. */
    public static final String GROUP = "colour";

    private static final int MAX_GUESSED_SINGLY = 8;

    /** Takes sub-folders too, but nothing hidden. What cannot be read is left out, with a warning. */
    public static FolderHarvest of(Path chosen, Progress progress) {
        Path folder = chosen.toAbsolutePath().normalize();
        Set<String> warnings = new ConcurrentSkipListSet<>();
        Harvest found = Harvest.of(
                ImageSearch.below(folder, warnings::add, progress),
                file -> ImageFiles.read(folder.resolve(file), warnings::add, Progress.NONE),
                progress);
        warnings.addAll(found.warnings());
        return new FolderHarvest(
                folder, new Harvest(found.families(), found.presets(), found.alone(), List.copyOf(warnings)));
    }

    /** Reads a base and guesses its grid. It gets no key colour, which would clear texels that its variants show. */
    public OpenSheet open(Harvest.Family family, Progress progress) {
        Artwork artwork = SheetFormat.read(folder.resolve(family.base()), progress);
        SheetEntry entry =
                entry(family, GridGuess.of(artwork.pages().get(0), progress).slicing());
        return new OpenSheet(entry, entry.cut(artwork));
    }

    /** A project of the bases and the presets alone. */
    public Project project(Progress progress) {
        Map<Rect, List<Harvest.Family>> bySize = harvest.families().stream()
                .collect(Collectors.groupingBy(
                        family -> ImageFiles.measure(folder.resolve(family.base())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return addTo(
                Project.EMPTY,
                bySize.values().stream()
                        .flatMap(families -> entries(families, progress).stream())
                        .sorted(Comparator.comparing(SheetEntry::name))
                        .toList());
    }

    /** A guess costs many times a decoding. So of many bases of one size, three that agree speak for the rest. */
    private List<SheetEntry> entries(List<Harvest.Family> ofOneSize, Progress progress) {
        if (ofOneSize.size() > MAX_GUESSED_SINGLY) {
            List<Slicing> guesses = Parallel.map(
                    List.of(0, ofOneSize.size() / 2, ofOneSize.size() - 1),
                    i -> open(ofOneSize.get(i), progress.heldAt(0, 0)).entry().slicing(),
                    progress);
            if (Set.copyOf(guesses).size() == 1) {
                return ofOneSize.stream()
                        .map(family -> entry(family, guesses.get(0)))
                        .toList();
            }
        }
        return Parallel.map(
                ofOneSize, family -> open(family, progress.heldAt(0, 0)).entry(), progress);
    }

    private SheetEntry entry(Harvest.Family family, Slicing slicing) {
        return SheetEntry.of(folder.resolve(family.base()))
                .withName(family.name())
                .withSlicing(slicing);
    }

    /** Adds the bases, as {@link #open} gave them, and the presets, which belong to them. Nothing is added twice. */
    public Project addTo(Project project, List<SheetEntry> bases) {
        Project result = project;
        for (SheetEntry base : bases) {
            if (project.sheets().stream().noneMatch(own -> own.file().equals(base.file()))) {
                result = SheetEdits.add(result, base);
            }
        }
        Set<Path> files = bases.stream().map(SheetEntry::file).collect(Collectors.toSet());
        SheetScope scope = SheetScope.of(result.sheets().stream()
                .filter(sheet -> files.contains(sheet.file()))
                .map(SheetEntry::name)
                .toList());
        return PresetEdits.addMissing(
                result,
                harvest.presets().stream()
                        .map(preset -> preset.withGroup(GROUP))
                        .map(recipe -> project.recipes().stream()
                                .filter(own ->
                                        own.group().equals(GROUP) && own.steps().equals(recipe.steps()))
                                .findFirst()
                                .orElse(recipe)
                                .withSheets(scope))
                        .toList());
    }
}
