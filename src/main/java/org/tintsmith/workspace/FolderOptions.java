package org.tintsmith.workspace;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.support.Glob;

/**
 * What one run says of the sheets that are folders, on top of what the project says.
 *
 * @param outputs where the run writes
 * @param sprites patterns for the full names of the sprites that the run needs; none for them all
 * @param thorough as for {@link FolderScan}
 */
public record FolderOptions(FolderRules rules, List<Path> outputs, List<Glob> sprites, boolean thorough) {
    public static final FolderOptions NONE = new FolderOptions(FolderRules.NONE, List.of(), List.of(), false);

    /** The files that make up a sheet; only its own if it cannot be read. */
    public static List<Path> filesOf(Project project, SheetEntry sheet) {
        return Files.isDirectory(sheet.file())
                ? NONE.scan(project, sheet).filesIn(sheet.file())
                : SheetFormat.filesOf(sheet.file());
    }

    /** The folders that the project's outputs write to. A table of grips holds no picture, and may lie among the art. */
    public static List<Path> outputsOf(Project project) {
        return project.outputs().stream()
                .map(Output::settings)
                .filter(settings -> !settings.target().startsWith("grips"))
                .flatMap(settings -> Stream.ofNullable(settings.folder()))
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
    }

    public FolderScan scan(Project project, SheetEntry sheet) {
        String prefix = project.sheets().size() > 1 ? sheet.name() + "/" : "";
        BiPredicate<String, String> wanted = (key, name) -> {
            String fullName = prefix + requireNonNullElse(sheet.settingsOf(key).name(), name);
            return sprites.stream().anyMatch(glob -> glob.matches(fullName));
        };
        return new FolderScan(
                sheet.folder().plus(rules),
                Stream.concat(outputs.stream(), outputsOf(project).stream()).toList(),
                sprites.isEmpty() ? null : wanted,
                thorough);
    }
}
