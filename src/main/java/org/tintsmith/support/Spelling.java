package org.tintsmith.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Spells a user's name with the letters that an identifier may have. */
public final class Spelling {
    /** Letters, digits and symbols outside ASCII. Punctuation and spaces only part words. */
    private static final Pattern UNSPELLABLE = Pattern.compile("[^\\p{ASCII}\\p{P}\\p{Z}]");

    private Spelling() {}

    /** Its ASCII letters and digits, in lower case and without accents, with _ between the words. It may be empty. */
    public static String asciiWords(String name) {
        return words(name).replaceAll("^_|_$", "");
    }

    /** The same, with any _ at its ends. */
    public static String words(String name) {
        return unaccented(name).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
    }

    /** Whether {@link #asciiWords} keeps all its letters. */
    public static boolean isAscii(String name) {
        return !UNSPELLABLE.matcher(unaccented(name)).find();
    }

    /** The CRC-32 of its UTF-8, in eight hexadecimal digits. */
    public static String checksum(String name) {
        CRC32 checksum = new CRC32();
        checksum.update(name.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    private static String unaccented(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }
}
