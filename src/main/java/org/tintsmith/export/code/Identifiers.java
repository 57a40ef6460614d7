package org.tintsmith.export.code;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.UniqueNames;

/** Preset names as distinct lower-case identifiers that every target accepts. No other text of theirs enters code. */
final class Identifiers {
    private static final int MAX_LENGTH = 60;
    private static final Set<String> LUA_KEYWORDS = Set.of(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
                    .split(" "));

    private Identifiers() {}

    /** In the presets' order. */
    static Map<String, Recipe> of(List<Recipe> presets) {
        UniqueNames names = new UniqueNames("_");
        Map<String, Recipe> named = new LinkedHashMap<>();
        presets.forEach(preset -> named.put(names.claim(plain(preset.name())), preset));
        return named;
    }

    private static String plain(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_");
        String word = words.substring(0, Math.min(MAX_LENGTH, words.length())).replaceAll("^_|_$", "");
        if (word.isEmpty()) {
            return "preset";
        }
        return Character.isDigit(word.charAt(0)) || LUA_KEYWORDS.contains(word) ? "preset_" + word : word;
    }
}
