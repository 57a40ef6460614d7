package org.tintsmith.ui.feature.tint;

import java.util.List;
import javafx.beans.Observable;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.PageSample;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** The colours that the selected sprites are drawn in, counted in the background if they are many. */
public final class ArtColors {
    private static final int MAX_COLORS = 1 << 16;
    private static final int QUICK_PIXELS = 1 << 14;
    private static final int FOLDER_PIXELS = 1 << 23;

    private record Counted(List<Rgb> commonestFirst, List<Rgb> byFamily) {}

    private final SpriteSelection selection;
    private final Signal changed = new Signal();
    private final Computed<List<Sprite>, Counted> counted;

    public ArtColors(SpriteSelection selection, Jobs jobs) {
        this.selection = selection;
        counted = new Computed<>(
                jobs,
                sprites -> {
                    List<Rgb> colors = Swatches.of(
                            PageSample.of(sprites, FOLDER_PIXELS).stream()
                                    .map(Sprite::pixels)
                                    .toList(),
                            MAX_COLORS);
                    return new Counted(colors, Swatches.byFamily(colors));
                },
                changed::fire);
        Signal.onChange(changed::fire, selection.changed());
    }

    Observable changed() {
        return changed;
    }

    /** The shades of one material stand side by side. */
    List<Rgb> colors() {
        return current().byFamily;
    }

    List<Rgb> commonestFirst() {
        return current().commonestFirst;
    }

    private Counted current() {
        List<Sprite> sprites = selection.sprites();
        boolean quick = sprites.size() <= 64
                && sprites.stream().allMatch(Sprite::isLoaded)
                && sprites.stream().mapToLong(sprite -> sprite.content().area()).sum() <= QUICK_PIXELS;
        return counted.get(sprites, quick).or(counted::latest).orElse(new Counted(List.of(), List.of()));
    }
}
