package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Selection;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FolderOptions;
import org.tintsmith.workspace.SheetOverrides;
import org.tintsmith.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write presets for an engine, and say how faithful each is there.")
final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A .tints.json file or a project.")
    private Path file = Path.of("");

    private final TargetOptions target = new TargetOptions(Exporter.Family.ENGINE, "--to");

    @Mixin
    CommandSpec targetFlags = target.required("FORMAT");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = "The file to write; for Godot, a folder.")
    private Path out = Path.of("");

    @Mixin
    private PresetOptions presetOptions = new PresetOptions();

    private final Console console;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Exporter exporter = target.exporter();
        ExportOptions options = target.values(console);
        boolean isProject = FileNames.endsWith(file, ProjectFile.ENDING);
        Project project = isProject ? ProjectFile.read(file) : Project.EMPTY;
        PresetFile.Contents presets = presetOptions.choose(
                isProject ? PresetFile.Contents.of(project) : PresetFile.read(file, console::warn), file, options);
        List<Path> inputs = Stream.concat(
                        Stream.of(file),
                        project.sheets().stream().flatMap(sheet -> SheetFormat.filesOf(sheet.file()).stream()))
                .toList();

        boolean readsArt = exporter.readsArt(project, presets.recipes());
        List<OpenSheet> art = Workspace.open(
                        project,
                        sheet -> readsArt,
                        SheetOverrides.NONE,
                        new FolderOptions(FolderRules.NONE, List.of(), List.of(), false),
                        Workspace.Listener.NONE,
                        Progress.NONE)
                .sheets();
        console.run(new ExportJob(exporter, out, Selection.all(art), presets, options, inputs));
    }
}
