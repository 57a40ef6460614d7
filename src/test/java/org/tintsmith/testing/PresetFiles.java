package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.Preset;

/** Plain presets, to and from a preset file. */
public final class PresetFiles {
    private PresetFiles() {}

    public static List<Preset> read(Path file) {
        return lowered(PresetFile.read(file, warning -> {}).recipes());
    }

    public static String text(List<Preset> presets) {
        return PresetFile.Contents.of(presets.stream().map(Recipe::of).toList()).text();
    }

    public static List<Preset> lowered(List<Recipe> recipes) {
        return recipes.stream().map(Recipe::lower).toList();
    }
}
