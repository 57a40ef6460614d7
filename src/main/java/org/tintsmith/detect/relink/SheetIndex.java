package org.tintsmith.detect.relink;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;

/** A sheet's sprites by key and by picture. It decodes only what is asked for, and passes over what is damaged. */
public final class SheetIndex {
    /** Aseprite names the frames of its atlases by their numbers. */
    private static final Pattern FRAME_NUMBER = Pattern.compile("(?is)(.*\\D)?\\d+\\.(ase|aseprite)|\\d+");

    private static final int MAX_COMPARISONS = 200_000;

    private final Sheet sheet;
    private final Progress progress;
    private final Set<String> unreadable = ConcurrentHashMap.newKeySet();
    private final Supplier<List<Sprite>> readable = new Remembered<>(this::loadAll);
    private final Supplier<Map<Long, List<Sprite>>> byPicture = new Remembered<>(() -> readable().stream()
            .collect(
                    Collectors.groupingBy(sprite -> SpriteFingerprint.of(sprite).picture())));

    public SheetIndex(Sheet sheet, Progress progress) {
        this.sheet = sheet;
        this.progress = progress;
        sheet.artwork().folder().damage().forEach(damage -> unreadable.add(damage.sprite()));
    }

    /** Takes the fingerprints of these sprites on several cores, so that asking for them is quick. */
    void load(Collection<String> keys) {
        load(keys.stream().flatMap(key -> sheet.sprite(key).stream()).toList());
    }

    /** The fingerprints to store, for those of the keys that have a readable sprite. */
    public Map<String, SpriteFingerprint> fingerprints(Set<String> keys) {
        load(keys);
        // A folder's other files are not decoded, and a huge sheet's are not compared, so any of them may be a
        // lookalike.
        boolean isFolder = sheet.artwork().kind() == Artwork.Kind.FOLDER;
        List<Sprite> others = isFolder || keys.isEmpty()
                ? List.of()
                : readable().stream()
                        .filter(sprite -> !keys.contains(sprite.key()))
                        .toList();
        boolean compares = !isFolder && (long) keys.size() * others.size() <= MAX_COMPARISONS;
        Map<String, SpriteFingerprint> prints = new HashMap<>();
        for (String key : keys) {
            // The editor shows a page that will not decode as empty, which says nothing of its picture.
            sprite(key)
                    .filter(sprite -> sprite.page().isKept() || !sprite.drawn().isEmpty())
                    .map(SpriteFingerprint::of)
                    .ifPresent(print -> {
                        int rival = !compares
                                ? SpriteFingerprint.PROBES
                                : others.stream()
                                        .mapToInt(other -> print.likenessTo(other, new Texel(0, 0))
                                                .score())
                                        .filter(score -> score >= SpriteFingerprint.ALIKE)
                                        .max()
                                        .orElse(0);
                        prints.put(
                                key,
                                print.withRival(
                                        !isFolder && withPicture(print).size() > 1 ? SpriteFingerprint.TWIN : rival));
                    });
        }
        return prints;
    }

    /** Whether a sprite has this very picture, which is not an empty one. */
    public boolean holds(SpriteFingerprint print) {
        return !print.drawn().isEmpty() && !withPicture(print).isEmpty();
    }

    Optional<Sprite> sprite(String key) {
        return sheet.sprite(key).filter(sprite -> !unreadable.contains(key));
    }

    /** Whether the key's file is there, and cannot be read just now. */
    boolean isUnreadable(String key) {
        return unreadable.contains(key)
                || (key.contains(":") && unreadable.contains(key.substring(0, key.lastIndexOf(':'))));
    }

    List<Sprite> readable() {
        return readable.get();
    }

    List<Sprite> withPicture(SpriteFingerprint print) {
        return byPicture.get().getOrDefault(print.picture(), List.of());
    }

    /** Whether a key tells only where its sprite lies, so that another picture can slide into it. A name is the artist's own. */
    boolean isPosition(String key) {
        return sheet.slicing() != Slicing.By.FILE
                || (sheet.artwork().kind() != Artwork.Kind.FOLDER
                        && FRAME_NUMBER.matcher(key).matches());
    }

    boolean hasIslands() {
        return sheet.slicing() == Slicing.By.ISLANDS || sheet.slicing() == Slicing.By.SEPARATE_ISLANDS;
    }

    /** The island that covers much the same part of the page as the stored one did. */
    Optional<Sprite> islandOver(String key, SpriteFingerprint print) {
        return readable().stream()
                .filter(sprite -> overlap(key, print, sprite) >= 0.5)
                .max(Comparator.comparingDouble(sprite -> overlap(key, print, sprite)));
    }

    /** An island that has grown keeps its texels where they were on the page. Any other sprite keeps them in its frame. */
    Texel expectedOffset(String key, SpriteFingerprint print, Sprite sprite) {
        if (!hasIslands() || overlap(key, print, sprite) == 0) {
            return new Texel(0, 0);
        }
        Rect then = islandArea(key, print);
        return new Texel(
                then.x() - sprite.frame().stored().x(),
                then.y() - sprite.frame().stored().y());
    }

    /** The share of the larger of the two that both cover. */
    private double overlap(String key, SpriteFingerprint print, Sprite sprite) {
        if (!key.startsWith(sprite.key().substring(0, sprite.key().lastIndexOf('/') + 1))) {
            return 0;
        }
        Rect then = islandArea(key, print);
        Rect now = sprite.frame().stored();
        return (double) then.intersection(now).area() / Math.max(then.area(), now.area());
    }

    /** An island's key ends in its corner or, where islands stay separate, in the first texel of its top row. */
    private Rect islandArea(String key, SpriteFingerprint print) {
        List<Integer> numbers = NumberedKey.of(key).numbers();
        if (numbers.size() < 2 || LostKey.isLost(key) || print.drawn().isEmpty()) {
            return Rect.EMPTY;
        }
        // The first probe is the first visible texel.
        int inset = sheet.slicing() == Slicing.By.SEPARATE_ISLANDS
                ? print.probes().get(0).x()
                : 0;
        return print.drawn().moved(numbers.get(numbers.size() - 2) - inset, numbers.get(numbers.size() - 1));
    }

    private List<Sprite> loadAll() {
        load(sheet.sprites());
        Set<String> damaged = new HashSet<>(unreadable);
        return sheet.sprites().stream()
                .filter(sprite -> !damaged.contains(sprite.key()))
                .toList();
    }

    private void load(List<Sprite> sprites) {
        Parallel.forEach(
                sprites.stream()
                        .filter(sprite -> !sprite.isMeasured(SpriteFingerprint.class))
                        .toList(),
                (sprite, checkpoint) -> {
                    try {
                        SpriteFingerprint unused = SpriteFingerprint.of(sprite);
                    } catch (Failure damaged) {
                        unreadable.add(sprite.key());
                    }
                },
                progress.heldAt(0, 0));
    }
}
