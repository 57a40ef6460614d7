package org.tintsmith.cli;

import java.nio.file.Path;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.support.FileNames;
import org.tintsmith.workspace.LoadOptions;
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
        Project project = isProject ? Source.readProject(file, console) : Project.EMPTY;
        PresetFile.Contents presets = presetOptions.choose(
                isProject ? PresetFile.Contents.of(project) : PresetFile.read(file, console::warn), file, options);
        new Source(file, project, ExportSettings.DEFAULT, LoadOptions.NONE)
                .export(exporter, options, out, presets, console);
    }
}
