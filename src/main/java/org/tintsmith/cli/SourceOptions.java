package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Glob;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.Workspace;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** SOURCE and the flags that go with it. */
final class SourceOptions {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "An image, atlas, tileset, Aseprite file, folder of images or project.")
    private Path source = Path.of("");

    @Mixin
    private SheetFlags sheetFlags = new SheetFlags();

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            description = "This figure of the project, in place of its sheets.")
    private @Nullable String figure;

    @Option(
            names = "--sprite",
            paramLabel = "GLOB",
            description = "Only the sprites whose full name matches. Repeatable.")
    private List<String> globs = new ArrayList<>();

    /** Reads the project, if SOURCE is one, and no art yet. */
    Source source(Console console) {
        boolean isProject = FileNames.endsWith(source, ProjectFile.ENDING);
        if (figure != null && !isProject) {
            throw new UsageException("only a project has figures, so --figure needs a " + ProjectFile.ENDING + " file");
        }
        sheetFlags.check(source);
        Project project = isProject
                ? Source.readProject(source, console)
                : Project.EMPTY.withSheets(List.of(SheetEntry.of(source)));
        if (!project.outputs().isEmpty()) {
            Workspace.warnings(project, Exporters.optionsOf(Exporters.ALL))
                    .forEach(warning -> console.warn(source, warning));
        }
        // With a figure, the flags concern the finished figure and not its layers' sheets.
        return new Source(
                source,
                figure == null
                        ? project.withSheets(
                                project.sheets().stream().map(sheetFlags::edit).toList())
                        : project,
                ExportSettings.DEFAULT.withFigure(figure),
                new LoadOptions(
                        globs.stream().map(Glob::new).toList(),
                        false,
                        false,
                        (entry, artwork) -> sheetFlags.fit(entry, artwork, !isProject, console),
                        console::warn,
                        LoadOptions.NONE.known()));
    }
}
