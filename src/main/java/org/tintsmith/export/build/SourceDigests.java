package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;

/**
 * Digests of what an output is made from: the code, the settings, the presets and the art. They hold no time and no
 * absolute path, so they are the same in every checkout.
 *
 * @param key the digest of it all
 * @param keyWithoutImages the same, with only the names of the images of folders
 * @param art by sheet name, the files of each atlas or tileset, relative to the output's folder
 */
record SourceDigests(String key, String keyWithoutImages, Map<String, List<String>> art) {
    /** Call it before the art is read, so that a save in between is noticed by the next build. */
    static SourceDigests of(
            Project project,
            CheckedOutput output,
            String code,
            InputFiles inputs,
            Function<SheetEntry, List<Path>> filesOf,
            Progress progress) {
        Path holder = output.folder().resolve(BuildRecord.FILE_NAME);
        ExportSettings settings = output.settings();
        Optional<Figure> figure = Optional.ofNullable(settings.figure()).flatMap(project::figure);
        List<Recipe> recipes = recipesOf(project, settings);
        Project shared =
                Project.EMPTY.withFigures(figure.stream().toList()).withOutputs(List.of(new Output("any", settings)));
        // Sprites are made sheet by sheet, each from its own presets. A figure and an engine's code draw on several
        // sheets at once.
        boolean isBySheet = figure.isEmpty() && output.exporter().usesSprites();
        String common = Digests.of(List.of(
                code,
                ProjectFile.text(shared, holder),
                // An output may name a preset or a group that only other sheets have, and must tell when it has gone.
                output.unknownNames(project).toString(),
                settings.combine().stream()
                        .filter(Combinations.groups(project.recipes())::containsKey)
                        .toList()
                        .toString(),
                isBySheet
                        ? ""
                        : settings.sheetsOf(project)
                                + PresetFile.Contents.of(recipes)
                                        .withParts(project.parts())
                                        .text()));
        boolean readsArt = output.exporter().readsArt(project, recipes);
        List<String> digests = new ArrayList<>(List.of(common));
        List<String> images = new ArrayList<>();
        List<String> read = new ArrayList<>();
        Map<String, List<String>> art = new TreeMap<>();
        for (SheetEntry sheet : project.sheets()) {
            if (readsArt
                    && figure.map(drawn -> drawn.layers().stream()
                                    .anyMatch(layer -> layer.sheet().equals(sheet.name())))
                            .orElse(settings.includes(sheet))) {
                SortedMap<String, String> files = new TreeMap<>();
                List<Path> paths = filesOf.apply(sheet);
                inputs.digest(paths, progress);
                paths.forEach(file -> files.put(FileNames.relative(output.folder(), file), inputs.digestOf(file)));
                if (files.size() > 1 && !Files.isDirectory(sheet.file())) {
                    art.put(sheet.name(), List.copyOf(files.keySet()));
                }
                boolean hasImagesAlone = inputs.walk(sheet)
                        .filter(walk -> walk.descriptions().isEmpty())
                        .isPresent();
                (hasImagesAlone ? images : digests).addAll(files.values());
                String entry = ProjectFile.text(alone(sheet, project, recipes), holder);
                digests.add(Digests.of(
                        List.of(entry, String.join("\0", files.keySet()), fingerPoints(project, sheet, output))));
                read.add(sheet.name());
            }
        }
        // A palette numbers the presets and the parts of all its sheets together.
        recipes.stream()
                .filter(recipe -> read.stream().anyMatch(sheet -> recipe.concerns(sheet, project.parts())))
                .forEach(recipe -> digests.add(recipe.name()));
        project.parts().stream()
                .filter(part -> read.stream().anyMatch(part.sheets()::includes))
                .forEach(part -> digests.add(part.name()));
        String withoutImages = Digests.of(digests);
        return new SourceDigests(Digests.of(Lists.appended(images, withoutImages)), withoutImages, art);
    }

    /** The points at which figures draw the sheet's fingers, if the output gives those frames of their own. */
    private static String fingerPoints(Project project, SheetEntry sheet, CheckedOutput output) {
        return output.exporter().options().contains(AtlasOptions.FINGERS)
                ? Figure.pointsWithFingers(project.figures(), sheet.name()).toString()
                : "";
    }

    /** A project of one sheet, with its own parts and those of the recipes that concern it. */
    private static Project alone(SheetEntry sheet, Project project, List<Recipe> recipes) {
        List<Part> parts = project.partsOn(sheet.name()).stream()
                .map(part -> part.withSheets(SheetScope.ALL))
                .toList();
        Set<String> names = parts.stream().map(Part::name).collect(Collectors.toSet());
        return Project.EMPTY.withParts(
                parts,
                recipes.stream()
                        .filter(recipe -> recipe.concerns(sheet.name(), project.parts()))
                        .map(recipe -> recipe.withSheets(SheetScope.ALL).withPartsAmong(names))
                        .toList(),
                List.of(sheet));
    }

    /** A figure's layers may name any preset. */
    private static List<Recipe> recipesOf(Project project, ExportSettings settings) {
        Set<Recipe> members = Stream.ofNullable(settings.presets())
                .flatMap(Set::stream)
                .flatMap(name -> Combinations.members(project.recipes(), name).stream())
                .collect(Collectors.toSet());
        return project.recipes().stream()
                .filter(recipe -> settings.figure() != null
                        || settings.includes(recipe)
                        || !settings.combine().isEmpty()
                        || (!members.isEmpty() && members.contains(recipe)))
                .toList();
    }
}
