package org.tintsmith.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A grid's margin or spacing, across and down. */
public record Gap(int x, int y) {
    private static final Pattern TEXT = Pattern.compile("([+-]?\\d{1,9})(?:\\s*[xX×]\\s*([+-]?\\d{1,9}))?");

    public static Gap of(int both) {
        return new Gap(both, both);
    }

    /** Reads {@code N} or {@code XxY}, and throws {@link IllegalArgumentException} for anything else. */
    public static Gap parse(String text) {
        Matcher parts = TEXT.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not a number of pixels, such as 1, or 0x1 for across and down");
        }
        int x = Integer.parseInt(parts.group(1));
        return new Gap(x, parts.group(2) == null ? x : Integer.parseInt(parts.group(2)));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return x == y ? String.valueOf(x) : x + "x" + y;
    }
}
