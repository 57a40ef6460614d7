package org.tintsmith.ui.control;

import java.util.stream.IntStream;

/** Fits names under thumbnails so that they can still be told apart. */
public final class ShortNames {
    /** About how many characters fit under a thumbnail. */
    public static final int LINE = 11;

    private ShortNames() {}

    /** Breaks between words where it can. A longer name loses its middle, since names differ at their ends. */
    public static String inTwoLines(String name) {
        int[] letters = name.codePoints().toArray();
        int length = letters.length;
        // Two capitals take about the room of three small letters.
        if (length + name.codePoints().filter(Character::isUpperCase).count() / 2 <= LINE) {
            return name;
        }
        int cut = IntStream.rangeClosed(Math.max(1, length - LINE), Math.min(LINE, length - 1))
                .filter(place -> !Character.isLetterOrDigit(letters[place - 1]))
                .max()
                .orElse(LINE);
        // One word that is barely too long is better squeezed than broken.
        if (length <= LINE + 1 && cut == LINE) {
            return name;
        }
        return new String(letters, 0, cut) + "\n"
                + (length - cut <= LINE
                        ? new String(letters, cut, length - cut)
                        : "…" + new String(letters, length - LINE + 1, LINE - 1));
    }
}
