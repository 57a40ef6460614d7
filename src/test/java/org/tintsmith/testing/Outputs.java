package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;

/** Projects with one output, as version 1 has. */
public final class Outputs {
    private Outputs() {}

    public static ExportSettings settings(
            String target, Path folder, Map<String, Set<String>> sprites, Set<String> presets, ExportOptions options) {
        return new ExportSettings(target, folder, sprites, presets, List.of(), null, options);
    }

    public static List<Output> only(ExportSettings settings) {
        return List.of(new Output(Output.DEFAULT_NAME, settings));
    }
}
