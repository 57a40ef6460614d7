package org.tintsmith.export.engine.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tintsmith.support.Failure;

/** Names as Minecraft allows them. Each follows from its own text alone, since worlds store them. */
final class ResourceNames {
    /** With a namespace, a line that gives an item must fit the chat's 256 characters. */
    private static final int MAX_LENGTH = 120;

    private static final Pattern NAMESPACE = Pattern.compile("(?=.{1,64}$)[a-z0-9_-]+(\\.[a-z0-9_-]+)*");
    private static final Pattern DEVICE = Pattern.compile("(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?");

    /** The folders that every texture of an opened pack lies in. */
    private static final Pattern PACK_FOLDERS = Pattern.compile("(?<=^|/)assets/[^/]+/textures/(items?/)?");

    private static final Pattern ACCENTS = Pattern.compile("(?<=[A-Za-z])\\p{M}+");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{ASCII}\\p{Z}&&[^a-z0-9_-]]+");
    private static final Pattern ILLEGAL = Pattern.compile("[^a-z0-9_-]");

    private ResourceNames() {}

    /** Throws a {@link Failure} unless the namespace is legal. */
    static String checkedNamespace(String namespace) {
        if (!NAMESPACE.matcher(namespace).matches() || DEVICE.matcher(namespace).matches()) {
            throw new Failure(
                    "The namespace \"" + namespace
                            + "\" cannot name a folder in a Minecraft pack. Use up to 64 of a to z, 0 to 9, _ and -, as in my_pack.");
        }
        return namespace;
    }

    /** Slashes stay. Accents go, punctuation becomes _, and any other character becomes u and its code. */
    static String path(String name) {
        String path = Arrays.stream(PACK_FOLDERS.matcher(name).replaceFirst("").split("/", -1))
                .map(ResourceNames::segment)
                .collect(joining("/"));
        return path.length() <= MAX_LENGTH
                ? path
                : path.substring(0, MAX_LENGTH - 9) + "-"
                        + Hashing.sha256().hashString(path, UTF_8).toString().substring(0, 8);
    }

    /** Whether {@link #path} keeps a letter or a digit of the name as it is. */
    static boolean hasLegalLetter(String name) {
        return plain(name).matches("(?s).*[a-z0-9].*");
    }

    /** Whether {@link #path} spells any of the name in codes. */
    static boolean needsCodes(String name) {
        return ILLEGAL.matcher(PUNCTUATION.matcher(plain(name)).replaceAll("")).find();
    }

    private static String segment(String name) {
        String plain = plain(name).strip();
        String legal = ILLEGAL.matcher(PUNCTUATION.matcher(plain).replaceAll("_"))
                .replaceAll(found -> "u" + Integer.toHexString(found.group().codePointAt(0)));
        return legal.isEmpty() || DEVICE.matcher(legal).matches() ? legal + "_" : legal;
    }

    /** It is the same however a file system composes the accents. */
    private static String plain(String name) {
        String bare = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        return Normalizer.normalize(bare, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
