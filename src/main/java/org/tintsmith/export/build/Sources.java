package org.tintsmith.export.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Lists;
import org.tintsmith.workspace.FolderOptions;

/**
 * Digests of what an output is made from: the product's version, the settings, the presets and the art. They hold no
 * time and no absolute path, so they are the same in every checkout.
 *
 * @param art by sheet name, the files of each sheet that has more than one, relative to the output's folder
 * @param bySheet for each sheet, the digest of what the files of that sheet alone are made from
 */
record Sources(String key, Map<String, String> bySheet, Map<String, List<String>> art) {
    /** Call it before the art is read, so that a save in between is noticed by the next build. */
    static Sources of(Project project, Target target, String version, Function<SheetEntry, List<Path>> filesOf) {
        Path holder = target.folder().resolve(BuildRecord.FILE_NAME);
        ExportSettings settings = target.output().settings().withFolder(target.folder());
        Optional<Figure> figure = Optional.ofNullable(settings.figure())
                .filter(name -> target.exporter().usesSprites())
                .flatMap(project::figure);
        Project shared = new Project(
                List.of(),
                project.parts(),
                recipesOf(project, settings),
                figure.stream().toList(),
                List.of(new Output("any", settings)),
                List.of());
        boolean readsArt = target.exporter().readsArt(project, shared.recipes());
        String common = Digests.of(List.of(
                version,
                ProjectFile.text(shared, holder),
                String.valueOf(readsArt && project.sheets().size() > 1)));
        List<Path> outputs = FolderOptions.outputsOf(project);
        Map<String, String> bySheet = new LinkedHashMap<>();
        Map<String, List<String>> art = new TreeMap<>();
        for (SheetEntry sheet : project.sheets()) {
            if (readsArt
                    && figure.map(drawn -> drawn.layers().stream()
                                    .anyMatch(layer -> layer.sheet().equals(sheet.name())))
                            .orElse(settings.includes(sheet))) {
                List<Path> files = filesOf.apply(sheet);
                List<String> names = files.stream()
                        .map(file -> FileNames.relative(target.folder(), file))
                        .sorted()
                        .toList();
                if (files.size() > 1) {
                    art.put(sheet.name(), names);
                }
                bySheet.put(
                        sheet.name(),
                        Digests.of(List.of(
                                common,
                                ProjectFile.text(
                                        Project.EMPTY.withParts(project.parts(), List.of(), List.of(sheet)), holder),
                                Digests.of(files.stream()
                                        .map(file ->
                                                FileNames.relative(target.folder(), file) + "/" + digest(file, outputs))
                                        .sorted()
                                        .toList()))));
            }
        }
        return new Sources(Digests.of(Lists.appended(List.copyOf(bySheet.values()), common)), bySheet, art);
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

    /** A folder of art changes when it gains or loses a picture or a folder. */
    private static String digest(Path file, List<Path> outputs) {
        if (!Files.isDirectory(file)) {
            return Digests.ofFile(file);
        }
        try (Stream<Path> children = Files.list(file)) {
            return Digests.of(children.filter(child -> ImageFiles.isImageName(child) || Files.isDirectory(child))
                    .filter(child -> !outputs.contains(child.toAbsolutePath().normalize()))
                    .map(FileNames::of)
                    .filter(name -> !name.startsWith("."))
                    .sorted()
                    .toList());
        } catch (IOException | UncheckedIOException unlisted) {
            return Digests.NONE;
        }
    }
}
