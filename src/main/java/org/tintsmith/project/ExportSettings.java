package org.tintsmith.project;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.recipe.Recipe;

/**
 * The last export, remembered so that it can be repeated.
 *
 * @param target an exporter's id
 * @param folder null until there has been one
 * @param sprites the chosen sprite keys by sheet name, with no keys for a whole sheet; null for every sheet
 * @param presets the chosen names; null for every preset, later ones too
 */
public record ExportSettings(
        String target,
        @Nullable Path folder,
        @Nullable Map<String, Set<String>> sprites,
        @Nullable Set<String> presets,
        ExportOptions options) {
    public static final ExportSettings DEFAULT = new ExportSettings("same", null, null, null, ExportOptions.DEFAULT);

    public boolean includes(OpenSprite sprite) {
        Set<String> keys = sprites == null ? Set.of() : sprites.get(sprite.sheetName());
        return keys != null && (keys.isEmpty() || keys.contains(sprite.sprite().key()));
    }

    /** Whether single sprites are chosen, and not whole sheets. */
    public boolean picksSprites() {
        return sprites != null && !sprites.values().stream().allMatch(Set::isEmpty);
    }

    public boolean includes(SheetEntry sheet) {
        return sprites == null || sprites.containsKey(sheet.name());
    }

    public boolean includes(Recipe recipe) {
        return presets == null || presets.contains(recipe.name());
    }

    /** Gives each chosen preset the name that {@code newName} returns, and drops those for which it returns none. */
    public ExportSettings withPresetsRenamed(Function<String, Optional<String>> newName) {
        if (presets == null) {
            return this;
        }
        Set<String> renamed =
                presets.stream().map(newName).flatMap(Optional::stream).collect(Collectors.toUnmodifiableSet());
        return new ExportSettings(target, folder, sprites, renamed, options);
    }
}
