package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.PageSample;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;

/** The shades of some of the current sheet's sprites, counted in the background when they are asked for. */
public final class ShadeCount {
    /** Past this many texels, evenly spread sprites stand for all. */
    private static final long MAX_TEXELS = 1 << 23;

    private static final int QUICK_TEXELS = 1 << 16;

    private record Key(OpenSheet sheet, List<Sprite> sprites) {}

    private record Count(Sheet sheet, Shades shades, boolean complete) {}

    private final SpriteSelection selection;
    private final Supplier<List<Sprite>> sprites;
    private final Signal changed = new Signal();
    private final Computed<Key, Count> counts;

    ShadeCount(SpriteSelection selection, Jobs jobs, Supplier<List<Sprite>> sprites) {
        this.selection = selection;
        this.sprites = sprites;
        counts = new Computed<>(jobs, ShadeCount::count, changed::fire);
        Signal.onChange(changed::fire, selection.changed());
    }

    /** All the sprites, or an even sample if they have too many texels to count quickly. */
    public static List<Sprite> sample(List<Sprite> sprites) {
        List<Sprite> all = PageSample.of(sprites, MAX_TEXELS);
        int stride = (int) (texels(all) / MAX_TEXELS) + 1;
        return IntStream.iterate(0, index -> index < all.size(), index -> index + stride)
                .mapToObj(all::get)
                .toList();
    }

    public Observable changed() {
        return changed;
    }

    /** The latest count of this sheet, which may be of the selection or the paint of a moment ago. */
    public Shades shades() {
        return current().map(Count::shades).orElse(Shades.NONE);
    }

    /** Whether every sprite was counted, and not just a sample. */
    public boolean isComplete() {
        return current().filter(Count::complete).isPresent();
    }

    private Optional<Count> current() {
        List<Sprite> wanted = sprites.get();
        return selection
                .paintedSheet()
                .flatMap(open -> counts.get(
                                new Key(open, wanted),
                                wanted.size() <= 256
                                        && texels(wanted) <= QUICK_TEXELS
                                        && wanted.stream().allMatch(Sprite::isLoaded))
                        .or(counts::latest)
                        .filter(count -> count.sheet.equals(open.sheet())));
    }

    private static long texels(List<Sprite> sprites) {
        return sprites.stream().mapToLong(sprite -> sprite.content().area()).sum();
    }

    private static Count count(Key key) {
        Shades.Builder all = new Shades.Builder();
        List<Sprite> sample = sample(key.sprites);
        sample.forEach(
                sprite -> sprite.countShades(key.sheet.open(sprite).settings().paint(), all));
        return new Count(key.sheet.sheet(), all.build(), sample.size() == key.sprites.size());
    }
}
