package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.workspace.LoadOptions;

/**
 * What a command asks of an output that a project cannot store.
 *
 * @param source the file that the command was given, to name in a failure
 * @param out the output's folder or, for a target of one file, a file of any name
 * @param presets those to make, in order. They may come from another file, whose unknown keys and comments they keep
 * @param inputs files besides the project's art that are never written over
 */
public record CommandOptions(
        Path source, Path out, PresetFile.Contents presets, LoadOptions loading, List<Path> inputs) {}
