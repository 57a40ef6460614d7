package org.tintsmith.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.PictureFiles;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Finds the files and folders whose change can change a sheet. */
public final class WatchedFiles {
    private WatchedFiles() {}

    /** Those of all the project's sheets, and its linked examples. */
    public static List<Path> of(Project project) {
        return Stream.concat(
                        project.sheets().stream().flatMap(sheet -> of(sheet, ArtFolders.scan(project, sheet)).stream()),
                        LinkedExamples.filesOf(project.recipes()))
                .toList();
    }

    /** The files that a sheet was read from, and the .meta file that Unity may yet put beside its image. */
    public static List<Path> withMeta(SheetEntry sheet, List<Path> read) {
        return Stream.concat(read.stream(), SheetFormat.metaOf(sheet).filter(meta -> !read.contains(meta)).stream())
                .toList();
    }

    /** A sheet that cannot be read has not said which pictures it needs, so any picture near it may mend it. */
    public static List<Path> ofUnreadable(Path sheet) {
        boolean isFolder = Files.isDirectory(sheet);
        if (!isFolder && PictureFiles.isPictureName(sheet)) {
            return List.of(sheet);
        }
        try (Stream<Path> near = isFolder ? Files.walk(sheet) : Files.walk(sheet.resolveSibling(""), 1)) {
            return Stream.concat(
                            Stream.of(sheet),
                            near.filter(path -> PictureFiles.isPictureName(path) || Files.isDirectory(path)))
                    .toList();
        } catch (IOException | UncheckedIOException unlisted) {
            return List.of(sheet);
        }
    }

    private static List<Path> of(SheetEntry sheet, FolderScan scan) {
        Path file = sheet.file();
        if (Files.isDirectory(file)) {
            List<Path> found = scan.filesIn(file);
            return found.size() > 1 ? found : ofUnreadable(file);
        }
        try {
            return PictureFiles.isPictureName(file)
                    ? withMeta(sheet, List.of(file))
                    : Workspace.read(sheet, scan, Progress.NONE).files();
        } catch (Failure unreadable) {
            return ofUnreadable(file);
        }
    }
}
