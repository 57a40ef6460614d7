package org.tintsmith.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.tint.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write each sprite's 3D form, with its grip as the origin.")
final class MeshCommand implements Runnable {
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

    @Option(names = "--format", paramLabel = "glb|obj", description = "The default is glb.")
    private String format = ExportTarget.GLB.id();

    @Option(
            names = "--texels-per-unit",
            paramLabel = "N",
            description = "One scale for all. Without it, each sprite's square is one unit.")
    private @Nullable Double texelsPerUnit;

    private final Console console;

    MeshCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        ExportTarget target = UsageException.target("--format", format, ExportTarget.Family.MESH);
        if (texelsPerUnit != null && !(texelsPerUnit >= 0.001 && texelsPerUnit <= 1e6)) {
            throw new UsageException("--texels-per-unit must be from 0.001 to 1000000");
        }
        Source source = sourceOptions.load(console);
        List<Preset> presets = presetFile == null && !presetOptions.namesAny()
                ? List.of(Preset.ORIGINAL)
                : presetOptions.choose(source, presetFile);
        if (presets.size() > 1 && !presetOptions.namesAny()) {
            throw new UsageException(presetFile + " has several presets, so choose one with --preset NAME");
        }
        ExportOptions options = new ExportOptions(
                false, 0, 0, false, requireNonNullElse(texelsPerUnit, 0.0), presetOptions.allowUnknown());
        console.run(new ExportJob(target, out, source.selection(), presets, options, List.of(source.file())));
    }
}
