package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.recipe.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

@Command(description = "Write each sprite's 3D form, with its grip as the origin.")
final class MeshCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    private PresetOptions presetOptions = new PresetOptions();

    @Mixin
    private FileOptions files = new FileOptions();

    private final TargetOptions target = new TargetOptions(Exporter.Family.MESH, "--format");

    @Mixin
    CommandSpec targetFlags = target.withDefault("The default is glb.");

    private final Console console;

    MeshCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {

        Path presetFile = files.presetFile;
        Exporter exporter = target.exporter();
        ExportOptions options = target.values(console);
        Source source = sourceOptions.source(console).withPresetsOf(presetFile, console);
        PresetFile.Contents presets = presetFile == null && !presetOptions.namesAny()
                ? PresetFile.Contents.of(List.of(Recipe.ORIGINAL))
                : presetOptions.choose(source, options);
        if (presets.recipes().size() > 1 && !presetOptions.namesAny()) {
            throw new UsageException(presetFile + " has several presets, so choose one with --preset NAME");
        }
        source.export(exporter, options, files.out, presets, console);
    }
}
