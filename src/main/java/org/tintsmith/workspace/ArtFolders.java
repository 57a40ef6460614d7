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
    /** These targets' files cannot be taken for art, so their folders may lie among it. Any other is taken to write pictures. */
    private static final Set<String> WITHOUT_PICTURES =
            Set.of("glb", "grips-json", "grips-csv", "json", "glsl", "godot4", "godot3", "luanti", "rust");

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
                .filter(settings -> !WITHOUT_PICTURES.contains(settings.target()))
                .flatMap(settings -> Stream.ofNullable(settings.folder()))
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
    }
}
