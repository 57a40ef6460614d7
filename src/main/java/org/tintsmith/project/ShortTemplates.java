package org.tintsmith.project;

import java.util.Optional;

/**
 * Templates for names that hold the sheet, or a mesh's preset, only where there are several. The commands write these
 * names, and so did projects before version 3.
 */
public final class ShortTemplates {
    private ShortTemplates() {}

    /** Empty for a target that has no template. */
    public static Optional<String> template(String target, boolean severalSheets, boolean severalPresets) {
        String template = switch (target) {
            case "atlas", "gif", "apng" -> "{sprite}_{preset}";
            case "minecraft" -> severalSheets ? "{sheet}/{stem}_{preset}" : "{stem}_{preset}";
            case "split" -> "{preset}/{sprite}";
            case "glb", "obj" -> severalPresets ? "{preset}/{sprite}" : "{sprite}";
            default -> null;
        };
        return Optional.ofNullable(template).map(names -> withFullNames(names, severalSheets));
    }

    /** Makes {@code {sprite}} stand for the sprite's full name, which among several sheets starts with its sheet's. */
    public static String withFullNames(String template, boolean severalSheets) {
        return severalSheets ? template.replace("{sprite}", "{sheet}/{sprite}") : template;
    }
}
