package org.tintsmith.project;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Marks;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;

/** A sheet's pixels together with the project's settings for it. */
public record OpenSheet(SheetEntry entry, Sheet sheet) {
    public List<OpenSprite> sprites() {
        return sheet.sprites().stream().map(this::open).toList();
    }

    public OpenSprite open(Sprite sprite) {
        return new OpenSprite(this, sprite);
    }

    /**
     * The shades of a page, with its sprites' paint. They are worked out on each call.
     *
     * @param onPage its sprites, in order. Where several share a rectangle, the first one's paint counts
     */
    public ShadeMap shades(Page page, List<Sprite> onPage) {
        Set<Rect> taken = new HashSet<>();
        List<OpenSprite> painted = onPage.stream()
                .filter(sprite -> taken.add(sprite.frame().stored()))
                .map(this::open)
                .filter(sprite -> !sprite.settings().paint().isEmpty())
                .toList();
        if (painted.isEmpty()) {
            return ShadeMap.of(page.pixels(), page.layers().topmost());
        }
        Marks marks = page.layers()
                .topmost()
                .map(layers -> layers.copy(UnaryOperator.identity()))
                .orElseGet(
                        () -> Marks.blank(page.bounds().width(), page.bounds().height()));
        painted.forEach(sprite -> marks.paint(
                sprite.settings().paint(),
                sprite.sprite().bounds(),
                sprite.sprite().frame()::storedAt));
        return ShadeMap.of(page.pixels(), Optional.of(marks));
    }

    /** Whether the two have the same pixels, paint and animations, so that every preset colours them alike. */
    public boolean isPaintedLike(OpenSheet other) {
        return sheet.equals(other.sheet)
                && entry.withSprites(Map.of()).equals(other.entry.withSprites(Map.of()))
                && entry.keysDifferingFrom(other.entry).stream()
                        .allMatch(key -> entry.settingsOf(key)
                                .paint()
                                .equals(other.entry.settingsOf(key).paint()));
    }

    /** The sprite with this key or else, as people write it, this name. */
    public Optional<OpenSprite> find(String keyOrName) {
        return sheet.sprite(keyOrName)
                .map(this::open)
                .or(() -> sprites().stream()
                        .filter(sprite -> sprite.name().equals(keyOrName))
                        .findFirst())
                .or(() -> sprites().stream()
                        .filter(sprite -> sprite.sprite().frame().name().equals(keyOrName))
                        .findFirst());
    }

    /**
     * The artist's animations, and then the file's that they do not replace by name. None is empty. On a sheet of items,
     * sword1 and sword2 are two swords, and no animation.
     */
    public List<Animation> animations() {
        Stream<Animation> own = entry.animations().stream()
                .map(run -> run.in(sheet))
                .filter(animation -> !animation.steps().isEmpty());
        return Stream.concat(
                        own,
                        sheet.animations().stream()
                                .filter(animation -> !animation.guessed() || defaultGrip() != Grip.Rule.AUTO)
                                .filter(animation -> entry.animations().stream()
                                        .noneMatch(run -> run.name().equals(animation.name()))))
                .toList();
    }

    /** The frames that play with this one: its animation, or else the drawn cells of its row, or else every sprite. */
    public Animation animationAround(Sprite sprite) {
        return animations().stream()
                .filter(animation -> animation.placeOf(sprite) >= 0)
                .findFirst()
                .orElseGet(() -> Animation.ofSprites("", sheet.rowOf(sprite)));
    }

    /** With no grip stored and no pivots in the file, the first call looks at the pixels to guess what the sheet holds. */
    public Grip defaultGrip() {
        return storedGrip().orElseGet(() -> SheetContents.guess(sheet).grip());
    }

    /** The entry with the guess of its default grip written down, so that later art cannot change it. */
    public SheetEntry entryWithGuessedGrip() {
        return storedGrip().isPresent() ? entry : entry.withFallbackGrip(defaultGrip());
    }

    Grip defaultGripOf(Sprite sprite) {
        return storedGripOf(sprite).orElseGet(this::defaultGrip);
    }

    /**
     * The default grip, if the project or the file's pivots settle it. One image's pivot does not unsettle what is stored
     * for its folder.
     */
    public Optional<Grip> storedGrip() {
        return Optional.ofNullable(entry.grip())
                .or(() -> Optional.ofNullable(sheet.artwork().isFolder() ? entry.fallbackGrip() : null))
                .or(() -> Optional.ofNullable(sheet.hasPivots() ? Grip.Rule.PIVOT : entry.fallbackGrip()));
    }

    /** Only some of a folder's images may have a pivot, as in a pack. The others' grips are found, unless one is stored. */
    Optional<Grip> storedGripOf(Sprite sprite) {
        if (entry.grip() != null || !sheet.artwork().isFolder() || !sheet.hasPivots()) {
            return storedGrip();
        }
        return Optional.of(
                sprite.frame().pivot() != null
                        ? Grip.Rule.PIVOT
                        : Objects.requireNonNullElse(entry.fallbackGrip(), Grip.Rule.AUTO));
    }

    /** The keys of stored names and grips whose sprite is not in the sheet as it is now cut. */
    public List<String> orphanedKeys() {
        return SpriteSettingsMap.copyOf(entry.sprites()).keysMissingFrom(sheet);
    }
}
