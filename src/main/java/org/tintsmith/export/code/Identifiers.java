package org.tintsmith.export.code;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.tintsmith.support.Failure;

/**
 * Turns presets' names into lower-case identifiers that every target accepts. An identifier never depends on a preset's
 * position, so moving or deleting a preset does not hand its identifier to the next one.
 */
final class Identifiers {
    private static final int MAX_LENGTH = 60;

    /** Letters, digits and symbols outside ASCII. Punctuation and spaces only part words. */
    private static final Pattern UNSPELLABLE = Pattern.compile("[^\\p{ASCII}\\p{P}\\p{Z}]");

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
        String unaccented = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        String words = unaccented.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        String word = words.substring(0, Math.min(MAX_LENGTH, words.length())).replaceAll("^_|_$", "");
        if (word.isEmpty()) {
            return withChecksum("preset", name);
        }
        String legal = Character.isDigit(word.charAt(0)) || LUA_KEYWORDS.contains(word) ? "preset_" + word : word;
        return UNSPELLABLE.matcher(unaccented).find() ? withChecksum(legal, name) : legal;
    }

    private static String withChecksum(String identifier, String name) {
        CRC32 checksum = new CRC32();
        checksum.update(name.getBytes(StandardCharsets.UTF_8));
        return identifier + "_" + HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
