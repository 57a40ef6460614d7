package org.tintsmith.ui.model;

import java.util.Locale;
import java.util.Set;

/** Names one of the panels that take turns on the right of the window. The feature that has the panel declares it, once. */
public final class Inspector {
    /** What the rest of the window does for a panel. */
    public enum Trait {
        /** It always has a tab. Other panels come with their tool or their view. */
        ALWAYS_OFFERED,
        /** Colours are judged while it is in front, so the overlays have other ticks than where grips are tuned. */
        JUDGES_COLORS,
        /** While it is in front, the art outside the current part is dimmed. */
        HIGHLIGHTS_PART,
        /** While it is in front, thumbnails mark their grips. */
        MARKS_GRIPS,
        /** While it is in front, sprites show their named points in place of the overlays. */
        MARKS_POINTS,
        /** While it is in front, selecting a sprite is an edit, so nothing else may change the selection or stop playback. */
        EDITS_BY_SELECTION
    }

    /** In front until a window has panels. */
    static final Inspector NONE = new Inspector("");

    private final String label;
    private final Set<Trait> traits;

    public Inspector(String label, Trait... traits) {
        this.label = label;
        this.traits = Set.of(traits);
    }

    public String label() {
        return label;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The name under which the settings store it. */
    @Override
    public String toString() {
        return label.toUpperCase(Locale.ROOT);
    }
}
