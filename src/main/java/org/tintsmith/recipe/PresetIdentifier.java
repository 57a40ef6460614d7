package org.tintsmith.recipe;

import java.util.Set;
import org.tintsmith.support.Spelling;

/** What a game's code calls a preset: a lower-case identifier that every target accepts, made from its name alone. */
public final class PresetIdentifier {
    private static final int MAX_LENGTH = 60;
    private static final String PREFIX = "preset_";
    private static final Set<String> LUA_KEYWORDS = Set.of(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
                    .split(" "));

    private PresetIdentifier() {}

    /** The name's ASCII letters and digits, without accents. If those do not spell all of it, its checksum follows. */
    public static String of(String name) {
        String words = Spelling.words(name);
        String word = words.substring(0, Math.min(MAX_LENGTH, words.length())).replaceAll("^_|_$", "");
        if (word.isEmpty()) {
            return PREFIX + Spelling.checksum(name);
        }
        String legal = Character.isDigit(word.charAt(0)) || LUA_KEYWORDS.contains(word) ? PREFIX + word : word;
        return Spelling.isAscii(name) && words.length() <= MAX_LENGTH ? legal : withChecksum(legal, name);
    }

    public static String withoutPrefix(String identifier) {
        return identifier.replaceFirst("^" + PREFIX, "");
    }

    public static String withChecksum(String identifier, String name) {
        return identifier + "_" + Spelling.checksum(name);
    }
}
