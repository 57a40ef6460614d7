package org.tintsmith.ui.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Resources;
import org.tintsmith.support.UniqueNames;

/** The bundled project. It is unpacked into the editor's folder, since sheets are read from files. */
public record SampleProject(Home home) {
    private static final String PROJECT = "sample" + ProjectFile.ENDING;
    private static final List<String> FILES =
            List.of(PROJECT, "tools.png", "hero.png", "hair.png", "slime.png", "terrain.png", "icons.png");

    /** Files that are already there are kept, in case the artist has painted on them. */
    public Project unpack() {
        for (String name : FILES) {
            if (!Files.exists(home.sample().resolve(name))) {
                AtomicFile.write(home.sample().resolve(name), out -> out.write(Resources.bytes("sample/" + name)));
            }
        }
        return ProjectFile.read(home.sample().resolve(PROJECT));
    }

    /** Touches no disk. */
    public boolean holds(SheetEntry sheet) {
        return sheet.file().startsWith(home.sample());
    }

    /**
     * Copies the sample's sheets that {@code project} uses into a folder beside its file, so that it can be moved.
     *
     * @return the new place of each, and of each output folder that lay in the sample's
     */
    public Map<Path, Path> copyArtBeside(Project project, Path projectFile) {
        Map<Path, Path> moves = new HashMap<>();
        for (SheetEntry sheet : project.sheets().stream().filter(this::holds).toList()) {
            Path copy = placeFor(sheet.file(), projectFile.resolveSibling(FileNames.stem(projectFile) + "-art"));
            if (!Files.exists(copy)) {
                AtomicFile.write(copy, out -> Files.copy(sheet.file(), out));
            }
            moves.put(sheet.file(), copy);
        }
        project.outputs().stream()
                .flatMap(output -> Stream.ofNullable(output.settings().folder()))
                .filter(folder -> folder.startsWith(home.sample()))
                .forEach(folder -> moves.put(
                        folder, projectFile.resolveSibling(home.sample().relativize(folder))));
        return moves;
    }

    /** The first name in the folder that is free, or that already holds this very picture. */
    private static Path placeFor(Path picture, Path folder) {
        UniqueNames names = new UniqueNames("~");
        try {
            while (true) {
                Path place = folder.resolve(names.claim(FileNames.stem(picture), ".png"));
                if (!Files.exists(place) || (Files.isRegularFile(place) && Files.mismatch(picture, place) < 0)) {
                    return place;
                }
            }
        } catch (IOException failure) {
            throw Failure.reading(picture, failure);
        }
    }
}
