package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.workspace.FolderOptions;

/** All that a build reads. None of its files is written over or removed. */
final class Inputs {
    private final Project project;
    private final List<Path> given;
    private final String version;
    private final Map<String, List<Path>> filesBySheet = new HashMap<>();

    Inputs(Project project, List<Path> given, String version) {
        this.project = project;
        this.given = given;
        this.version = version;
    }

    Project project() {
        return project;
    }

    List<Path> given() {
        return given;
    }

    /** The product's version. */
    String version() {
        return version;
    }

    /** The file that stands for the project in a record: its own, or else its first sheet's. */
    Path owner() {
        return Stream.concat(
                        given.stream().filter(file -> FileNames.endsWith(file, ProjectFile.ENDING)),
                        project.sheets().stream().map(SheetEntry::file))
                .findFirst()
                .orElse(Path.of(""));
    }

    List<Path> filesOf(SheetEntry sheet) {
        return filesBySheet.computeIfAbsent(sheet.name(), name -> FolderOptions.filesOf(project, sheet));
    }

    List<Path> all() {
        return Stream.concat(given.stream(), project.sheets().stream().flatMap(sheet -> filesOf(sheet).stream()))
                .toList();
    }

    /** Pictures that are written among a folder's own would be art for the next build. A sub-folder of their own is left out. */
    void refuseFolderOfArt(Target target) {
        for (SheetEntry sheet : project.sheets()) {
            if (target.exporter().family() == Exporter.Family.BAKE
                    && Files.isDirectory(sheet.file())
                    && target.realFolder().equals(Target.real(sheet.file()))) {
                throw new Failure("output \"" + target.name() + "\": its folder is that of the sheet \"" + sheet.name()
                        + "\", which would take its pictures as art. Choose another folder.");
            }
        }
    }
}
