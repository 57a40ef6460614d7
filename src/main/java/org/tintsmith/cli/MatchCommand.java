package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.detect.preset.PresetMatch;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Learn a preset from a recoloured copy.")
final class MatchCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "BASE", description = "The original image.")
    private Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "VARIANT", description = "Its recoloured copy.")
    private Path variant = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The .tints.json file to add the preset to.")
    private Path out = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "The preset's name. The default is VARIANT's.")
    private String name = "";

    private final Console console;

    MatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Artwork from = SheetFormat.read(base, Progress.NONE);
        Artwork to = SheetFormat.read(variant, Progress.NONE);
        PresetMatch match = Failure.about(
                base + " and " + variant,
                () -> PresetLearner.learn(
                        from.pages().get(0).pixels(), to.pages().get(0).pixels()));
        Preset preset = match.preset().withName(name.isBlank() ? FileNames.stem(variant) : name);
        PlannedFile file = PlannedFile.ofDocument(
                out,
                PresetFile.readOrEmpty(out, console::warn).withPreset(preset).text());
        Build.write(
                file, Stream.concat(from.files().stream(), to.files().stream()).toList(), Progress.NONE);
        console.out().println(preset.name() + ": " + match.describe());
    }
}
