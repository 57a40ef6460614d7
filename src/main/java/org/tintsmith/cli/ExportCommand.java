package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Selection;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write presets for an engine, and say how faithful each is there.")
final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A .tints.json file or a project.")
    private Path file = Path.of("");

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "json, glsl, godot4, godot3, luanti or rust.")
    private String format = "";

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
        ExportTarget target = UsageException.target("--to", format, ExportTarget.Family.ENGINE);
        Project project = PresetOptions.read(file);
        List<Path> inputs = Stream.concat(
                        Stream.of(file),
                        project.sheets().stream().flatMap(sheet -> SheetFormat.filesOf(sheet.file()).stream()))
                .toList();
        ExportOptions options = new ExportOptions(false, 0, 0, false, 0, presetOptions.allowUnknown());
        console.run(new ExportJob(
                target, out, Selection.all(List.of()), presetOptions.choose(project.presets(), file), options, inputs));
    }
}
