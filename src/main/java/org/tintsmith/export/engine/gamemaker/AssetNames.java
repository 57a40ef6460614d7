package org.tintsmith.export.engine.gamemaker;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.tintsmith.support.Spelling;

/** Names as GameMaker allows them for its assets. Each follows from its own text alone, since a game's code uses them. */
final class AssetNames {
    private static final int MAX_LENGTH = 64;

    /** GameMaker takes this in a file's name for the number of its frames. */
    private static final Pattern STRIP = Pattern.compile("_strip(?=\\d)");

    private AssetNames() {}

    /** A name that is too long, or that ASCII cannot spell, ends in its checksum. */
    static String of(String prefix, String name) {
        String words = Spelling.asciiWords(name);
        String legal =
                STRIP.matcher(words.isEmpty() ? prefix : prefix + "_" + words).replaceAll("_strip_");
        if (legal.length() <= MAX_LENGTH && !words.isEmpty() && Spelling.isAscii(name)) {
            return legal;
        }
        String checksum = "_" + Spelling.checksum(Normalizer.normalize(name, Normalizer.Form.NFC));
        return legal.substring(0, Math.min(legal.length(), MAX_LENGTH - checksum.length())) + checksum;
    }
}
