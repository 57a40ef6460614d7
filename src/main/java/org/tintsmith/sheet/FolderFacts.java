package org.tintsmith.sheet;

import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * What cutting and exporting need to know about artwork that is a folder.
 *
 * @param wanted tests a sprite's key and name. If the folder has too many sprites, only the wanted ones are cut
 * @param damage the art that could not be read
 * @param lengths the size in bytes of each image's file, by the image's name
 * @param untakenEndings the kinds of picture that are there and would open, but that the sheet does not list
 */
public record FolderFacts(
        boolean namesByFile,
        BiPredicate<String, String> wanted,
        List<Damage> damage,
        Map<String, Long> lengths,
        List<String> untakenEndings) {
    /** For artwork that is not a folder. */
    public static final FolderFacts NONE = new FolderFacts(false, (key, name) -> true, List.of(), Map.of(), List.of());

    /**
     * A file or a sub-folder that is left out.
     *
     * @param sprite the name that it would have had; empty for a sub-folder
     * @param message names it, and says why
     */
    public record Damage(String sprite, String message) {}
}
