package org.tintsmith.ui.model;

import java.util.List;
import javafx.beans.Observable;
import org.tintsmith.part.Shades;
import org.tintsmith.sheet.Sprite;

/** What the art is made of, for shares, histograms, hints and fitting ramps. */
public final class ArtShades {
    public final ShadeCount selected;
    public final ShadeCount sheet;
    private final SpriteSelection selection;
    private final Signal changed = new Signal();

    ArtShades(SpriteSelection selection, Jobs jobs) {
        this.selection = selection;
        selected = new ShadeCount(selection, jobs, selection::sprites);
        sheet = new ShadeCount(selection, jobs, this::sheetSprites);
        Signal.onChange(changed::fire, selected.changed(), sheet.changed());
    }

    public Observable changed() {
        return changed;
    }

    /** The art that a part or a ramp is made for: the selected sprites, or with only one selected, its whole sheet. */
    public List<Sprite> workingSprites() {
        return selection.sprites().size() > 1 ? selection.sprites() : sheetSprites();
    }

    /** The shades of {@link #workingSprites()}. */
    public Shades working() {
        return (selection.sprites().size() > 1 ? selected : sheet).shades();
    }

    private List<Sprite> sheetSprites() {
        return selection.sheet().map(open -> open.sheet().sprites()).orElse(List.of());
    }
}
