package org.tintsmith.detect.relink;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The keys under which settings wait while their sprite is not found, such as {@code 3 (gone)}. The old key cannot hold
 * them, since another picture may have it by now.
 */
public final class LostKey {
    private static final Pattern LOST = Pattern.compile("(?s)(.*) \\((gone|unsure)(?: \\d+)?\\)");

    private LostKey() {}

    /** The first such key that is free. {@code key} may be a lost one already. */
    public static String of(String key, boolean unsure, Predicate<String> taken) {
        String stem = former(key) + (unsure ? " (unsure" : " (gone");
        String lost = stem + ")";
        for (int number = 2; taken.test(lost); number++) {
            lost = stem + " " + number + ")";
        }
        return lost;
    }

    /** The key that the sprite had; any other key stays as it is. */
    public static String former(String key) {
        Matcher lost = LOST.matcher(key);
        return lost.matches() ? lost.group(1) : key;
    }

    public static boolean isLost(String key) {
        return LOST.matcher(key).matches();
    }

    public static boolean isUnsure(String key) {
        Matcher lost = LOST.matcher(key);
        return lost.matches() && lost.group(2).equals("unsure");
    }
}
