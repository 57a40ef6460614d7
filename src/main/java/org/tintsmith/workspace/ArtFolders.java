package org.tintsmith.workspace;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;

/** What a project says about reading its sheets that are folders. */
public final class ArtFolders {
    /** No other target's files can be taken for art, so their folders may lie among it. */
    private static final Set<String> PICTURE_TARGETS =
            Set.of("same", "split", "atlas", "gif", "apng", "palette", "obj");

    private ArtFolders() {}

    /** Leaves out the sub-folders that outputs write pictures to. A build makes sure that no art lies there. */
    public static FolderScan scan(Project project, SheetEntry sheet) {
        return scan(project, sheet, LoadOptions.NONE);
    }

    static FolderScan scan(Project project, SheetEntry sheet, LoadOptions options) {
        String prefix = project.sheets().size() > 1 ? sheet.name() + "/" : "";
        BiPredicate<String, String> wanted = (key, name) -> {
            String fullName = prefix + requireNonNullElse(sheet.settingsOf(key).name(), name);
            return options.sprites().stream().anyMatch(glob -> glob.matches(fullName));
        };
        return new FolderScan(
                sheet.folder(),
                pictureFolders(project),
                options.sprites().isEmpty() ? null : wanted,
                options.thorough());
    }

    private static List<Path> pictureFolders(Project project) {
        return project.outputs().stream()
                .map(Output::settings)
                .filter(settings -> PICTURE_TARGETS.contains(settings.target()))
                .flatMap(settings -> Stream.ofNullable(settings.folder()))
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
    }
}
