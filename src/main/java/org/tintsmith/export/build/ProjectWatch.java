package org.tintsmith.export.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.workspace.FolderOptions;
import org.tintsmith.workspace.LoadedArtwork;

/** Notices saves of a project and of its art. It polls, since watch services miss changes on network drives. */
public final class ProjectWatch {
    private static final long POLL_MILLIS = 100;

    private final Path projectFile;
    private final Set<Path> files = new HashSet<>();

    /** The folders of sheets that may lack a picture, whose name is not known until it can be read. */
    private final Set<Path> folders = new HashSet<>();

    private Map<Path, FileStamp> seen = Map.of();

    public ProjectWatch(Path projectFile) {
        this.projectFile = projectFile;
    }

    /** Reads the project, and notes how it and its art stand. Any later save counts as a change, even if this fails. */
    public Project read() {
        files.add(projectFile);
        seen = stamps();
        Project project = ProjectFile.read(projectFile);
        folders.clear();
        for (SheetEntry sheet : project.sheets()) {
            List<Path> art = FolderOptions.filesOf(project, sheet);
            files.addAll(art);
            if (art.size() == 1 && !ImageFiles.isImageName(sheet.file())) {
                folders.add(
                        Files.isDirectory(sheet.file())
                                ? sheet.file()
                                : sheet.file().resolveSibling(""));
            }
        }
        Map<Path, FileStamp> now = stamps();
        now.replaceAll(seen::getOrDefault);
        seen = now;
        return project;
    }

    /** Returns when a file has changed since the last {@link #read}, and has then stood still for a moment. */
    public void awaitChange() throws InterruptedException {
        Map<Path, FileStamp> now = seen;
        Map<Path, FileStamp> before;
        do {
            Thread.sleep(POLL_MILLIS);
            before = now;
            now = stamps();
        } while (now.equals(seen) || !now.equals(before));
    }

    private Map<Path, FileStamp> stamps() {
        Set<Path> all = new HashSet<>(files);
        for (Path folder : folders) {
            try (Stream<Path> children = Files.list(folder)) {
                children.filter(ImageFiles::isImageName).forEach(all::add);
            } catch (IOException | UncheckedIOException ignored) {
                // The sheet's own stamp changes when its folder comes back.
            }
        }
        return LoadedArtwork.stampsOf(all);
    }
}
