package org.tintsmith.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write tinted copies of a sheet as PNGs.")
final class BakeCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    private PresetOptions presetOptions = new PresetOptions();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write to.")
    private Path out = Path.of("");

    @Option(
            names = "--presets",
            paramLabel = "FILE",
            description = "A .tints.json file, or a project to take presets from.")
    private @Nullable Path presetFile;

    @Option(
            names = "--layout",
            paramLabel = "same|split|atlas",
            description = "Whole images (the default), a PNG for each sprite, or one packed atlas.")
    private String layout = ExportTarget.SAME.id();

    @Option(names = "--indexed", description = "Write PNGs with a palette; for at most 256 colours.")
    private boolean indexed;

    @Option(names = "--padding", paramLabel = "N", description = "Atlas: clear pixels between frames (default 2).")
    private int padding = ExportOptions.DEFAULT.padding();

    @Option(names = "--extrude", paramLabel = "N", description = "Atlas: repeat each frame's edge pixels N times.")
    private int extrude;

    @Option(names = "--no-trim", description = "Atlas: keep each frame's clear border.")
    private boolean keepBorders;

    private final Console console;

    BakeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        ExportTarget target = UsageException.target("--layout", layout, ExportTarget.Family.BAKE);
        ExportOptions options = new ExportOptions(
                indexed,
                UsageException.requireRange("--padding", padding, ExportOptions.MAX_PADDING),
                UsageException.requireRange("--extrude", extrude, ExportOptions.MAX_PADDING),
                !keepBorders,
                0,
                presetOptions.allowUnknown());
        if (target != ExportTarget.ATLAS
                && (padding != ExportOptions.DEFAULT.padding() || extrude != 0 || keepBorders)) {
            console.warn("--padding, --extrude and --no-trim only concern --layout atlas.");
        }
        Source source = sourceOptions.load(console);
        if (presetFile == null && !FileNames.endsWith(source.file(), ProjectFile.ENDING)) {
            throw new UsageException("only a project brings its own presets, so give --presets FILE");
        }
        List<Preset> presets = presetOptions.choose(source, presetFile);
        console.run(new ExportJob(
                target,
                out,
                source.selection(),
                presets,
                options,
                List.of(source.file(), requireNonNullElse(presetFile, source.file()))));
    }
}
