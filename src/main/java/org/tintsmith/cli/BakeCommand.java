package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

@Command(description = "Write tinted copies of a sheet as PNGs.")
final class BakeCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    private PresetOptions presetOptions = new PresetOptions();

    @Mixin
    private FileOptions files = new FileOptions();

    private final TargetOptions target = new TargetOptions(Exporter.Family.BAKE, "--layout");

    @Mixin
    CommandSpec targetFlags =
            target.withDefault("What to write. The default is whole images, with every pixel in its place.");

    private final Console console;

    BakeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {

        Path presetFile = files.presetFile;
        Exporter exporter = target.exporter();
        ExportOptions options = target.values(console);
        Source source = sourceOptions.source(console).withPresetsOf(presetFile, console);
        if (presetFile == null && !FileNames.endsWith(source.file(), ProjectFile.ENDING)) {
            throw new UsageException("only a project brings its own presets, so give --presets FILE");
        }
        boolean asItIs = source.settings().figure() != null && !presetOptions.namesAny();
        if (asItIs && presetFile != null) {
            console.warn(presetFile, "a figure takes only the presets that --preset or --combine names.");
        }
        PresetFile.Contents presets =
                asItIs ? PresetFile.Contents.of(List.of(Recipe.ORIGINAL)) : presetOptions.choose(source, options);
        source.export(exporter, options, files.out, presets, console);
    }
}
