package org.tintsmith.export.diff;

import java.util.Locale;

/** What a build would do to a variant or a file, in the order in which they are shown. */
public enum Fate {
    CHANGED("change"),
    GONE("go"),
    NEW("appear");

    private final String verb;

    Fate(String verb) {
        this.verb = verb;
    }

    static Fate of(boolean isBefore, boolean isAfter) {
        return !isBefore ? NEW : isAfter ? CHANGED : GONE;
    }

    String verb() {
        return verb;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
