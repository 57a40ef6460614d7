package org.tintsmith.ui.model;

import org.tintsmith.support.Words;

/** The panels that take turns on the right of the window. */
public enum Inspector {
    TINT(true),
    PARTS(true),
    GRIP(true),
    POINTS(false),
    FIGURE(false);

    private final boolean alwaysOffered;

    Inspector(boolean alwaysOffered) {
        this.alwaysOffered = alwaysOffered;
    }

    public String label() {
        return Words.label(this);
    }

    /** Whether it always has a tab. The others come with their tool or their view. */
    public boolean isAlwaysOffered() {
        return alwaysOffered;
    }
}
