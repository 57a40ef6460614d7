package org.tintsmith.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a bake or a mesh is written, and where its presets come from. */
final class FileOptions {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write to.")
    Path out = Path.of("");

    @Option(
            names = "--presets",
            paramLabel = "FILE",
            description = "A .tints.json file, or a project to take presets from.")
    @Nullable
    Path presetFile;
}
