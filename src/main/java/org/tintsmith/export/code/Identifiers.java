package org.tintsmith.export.code;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Spelling;

/**
 * Turns presets' names into lower-case identifiers that every target accepts. An identifier never depends on a preset's
 * position, so moving or deleting a preset does not hand its identifier to the next one.
 */
final class Identifiers {
    private static final int MAX_LENGTH = 60;

    private static final Set<String> LUA_KEYWORDS = Set.of(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
                    .split(" "));

    private Identifiers() {}

    /**
     * The identifier of each name. Where several names would share one, as "Gold" and "gold" would, each gets its own
     * checksum added, except a name that is spelt exactly like the identifier, with or without its prefix.
     */
    static Map<String, String> of(List<String> names, Consumer<String> warnings) {
        Map<String, List<String>> namesByIdentifier =
                names.stream().collect(Collectors.groupingBy(Identifiers::of, LinkedHashMap::new, Collectors.toList()));
        Map<String, String> identifiers = new HashMap<>();
        namesByIdentifier.forEach((identifier, sharing) -> {
            String plainest = sharing.contains(identifier) ? identifier : identifier.replaceFirst("^preset_", "");
            for (String name : sharing) {
                boolean keeps = sharing.size() == 1 || name.equals(plainest);
                identifiers.put(name, keeps ? identifier : withChecksum(identifier, name));
            }
            if (sharing.size() > 1) {
                warnings.accept("the presets "
                        + sharing.stream().map(name -> "\"" + name + "\"").collect(Collectors.joining(" and "))
                        + " would share the identifier " + identifier + ", so they are "
                        + sharing.stream().map(identifiers::get).collect(Collectors.joining(" and "))
                        + ". Rename one, so that each keeps its identifier when the other goes.");
            }
        });
        if (Set.copyOf(identifiers.values()).size() < names.size()) {
            throw new Failure(
                    "Two presets would have one identifier in the code. Rename the one whose name ends in another's checksum.");
        }
        return identifiers;
    }

    /** The name's ASCII letters and digits, without accents. If those do not spell all of it, its checksum follows. */
    private static String of(String name) {
        String words = Spelling.words(name);
        String word = words.substring(0, Math.min(MAX_LENGTH, words.length())).replaceAll("^_|_$", "");
        if (word.isEmpty()) {
            return withChecksum("preset", name);
        }
        String legal = Character.isDigit(word.charAt(0)) || LUA_KEYWORDS.contains(word) ? "preset_" + word : word;
        return Spelling.isAscii(name) ? legal : withChecksum(legal, name);
    }

    private static String withChecksum(String identifier, String name) {
        return identifier + "_" + Spelling.checksum(name);
    }
}
