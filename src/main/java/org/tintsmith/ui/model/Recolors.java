package org.tintsmith.ui.model;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tintsmith.render.Recolor;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** Presets compiled for the current sheet. While one is dragged, the others are not compiled again. */
public final class Recolors {
    private static final int MIN_CAPACITY = 256;

    private record Key(Preset preset, SheetMode mode) {}

    private final Document document;
    private final SpriteSelection selection;

    /** In order of use, the oldest first. */
    private final Map<Key, Recolor> compiled = new LinkedHashMap<>(16, 0.75f, true);

    Recolors(Document document, SpriteSelection selection) {
        this.document = document;
        this.selection = selection;
    }

    public Recolor of(Preset preset) {
        Recolor recolor =
                compiled.computeIfAbsent(new Key(preset, selection.mode()), key -> Recolor.of(key.preset, key.mode));
        // There is room for every preset, plain and highlighted, so a pass over them all never evicts one.
        while (compiled.size() > MIN_CAPACITY + 2 * document.project().recipes().size()) {
            compiled.remove(compiled.keySet().iterator().next());
        }
        return recolor;
    }
}
