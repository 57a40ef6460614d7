package org.tintsmith.detect.relink;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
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

    /** In a larger sheet, 16 bits of a picture would too often be found by chance. */
    private static final int MAX_MARKED = 1024;

    private final Sheet sheet;
    private final Progress progress;
    private final Set<String> unreadable = ConcurrentHashMap.newKeySet();
    private final Supplier<List<Sprite>> readable = new Remembered<>(this::loadAll);
    private final Supplier<Map<Long, List<Sprite>>> byPicture = new Remembered<>(() -> byPicture(readable()));
    private final Supplier<Map<Integer, List<Sprite>>> byOutline = new Remembered<>(() -> readable().stream()
            .collect(
                    Collectors.groupingBy(sprite -> SpriteFingerprint.of(sprite).silhouette())));
    private final Supplier<Set<Integer>> marks = new Remembered<>(() -> readable().stream()
            .map(sprite -> markAt(sprite.index()))
            .filter(mark -> mark != 0)
            .collect(Collectors.toSet()));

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
        if (keys.isEmpty()) {
            return Map.of();
        }
        load(keys);
        Function<Sprite, Surroundings> among = isFolder() ? amongFiles(keys) : amongSprites(keys);
        Map<String, SpriteFingerprint> prints = new HashMap<>();
        for (String key : keys) {
            // The editor shows a page that will not decode as empty, which says nothing of its picture.
            sprite(key)
                    .filter(sprite -> sprite.page().isKept() || !sprite.drawn().isEmpty())
                    .ifPresent(sprite ->
                            prints.put(key, SpriteFingerprint.of(sprite).with(among.apply(sprite))));
        }
        return prints;
    }

    private Function<Sprite, Surroundings> amongSprites(Set<String> keys) {
        List<Sprite> others = readable().stream()
                .filter(sprite ->
                        !keys.contains(sprite.key()) && !sprite.drawn().isEmpty())
                .toList();
        boolean compares = (long) keys.size() * others.size() <= MAX_COMPARISONS;
        return sprite -> {
            SpriteFingerprint print = SpriteFingerprint.of(sprite);
            return surroundings(sprite)
                    .withRival(compares ? rival(print, others) : twinOr(SpriteFingerprint.PROBES, print));
        };
    }

    /** Only twins are sought. In a large folder, only a file of the same length is decoded for that. */
    private Function<Sprite, Surroundings> amongFiles(Set<String> keys) {
        Map<String, Long> lengths = sheet.artwork().folder().lengths();
        Set<Long> own = keys.stream().map(lengths::get).filter(Objects::nonNull).collect(Collectors.toSet());
        List<Sprite> suspects = sheet.sprites().stream()
                .filter(sprite -> lengths.containsKey(sprite.key())
                        && (sprite.page().isKept() || own.contains(lengths.get(sprite.key()))))
                .toList();
        Map<Long, List<Sprite>> copies = byPicture(readableAmong(suspects).stream()
                .filter(sprite -> !sprite.drawn().isEmpty())
                .toList());
        return sprite -> Surroundings.ofFile(
                copies.getOrDefault(SpriteFingerprint.of(sprite).picture(), List.of()));
    }

    private static Map<Long, List<Sprite>> byPicture(List<Sprite> sprites) {
        return sprites.stream()
                .collect(Collectors.groupingBy(
                        sprite -> SpriteFingerprint.of(sprite).picture()));
    }

    boolean isFolder() {
        return sheet.artwork().isFolder();
    }

    private int rival(SpriteFingerprint print, List<Sprite> others) {
        return twinOr(
                others.stream()
                        .mapToInt(other ->
                                print.likenessTo(other, new Texel(0, 0)).score())
                        .filter(score -> score >= SpriteFingerprint.ALIKE)
                        .max()
                        .orElse(0),
                print);
    }

    private int twinOr(int score, SpriteFingerprint print) {
        return withPicture(print).size() > 1 ? SpriteFingerprint.TWIN : score;
    }

    /** All but the rival, which takes long to find. */
    Surroundings surroundings(Sprite sprite) {
        SpriteFingerprint print = SpriteFingerprint.of(sprite);
        return new Surroundings(
                0,
                Surroundings.count(withPicture(print)),
                Surroundings.count(withOutline(print)),
                markAt(sprite.index() - 1),
                markAt(sprite.index() + 1));
    }

    /** Whether this sprite was next to the stored one, and has left its own place. */
    boolean hasSlidInto(SpriteFingerprint print, Sprite sprite) {
        int mark = markAt(sprite.index());
        return mark != 0
                && ((mark == print.among().before() && mark != markAt(sprite.index() - 1))
                        || (mark == print.among().after() && mark != markAt(sprite.index() + 1)));
    }

    /** Whether the sheet still has a picture that was next to the stored one. */
    boolean hasNeighbourOf(SpriteFingerprint print) {
        return marks.get().contains(print.among().before())
                || marks.get().contains(print.among().after());
    }

    /** Whether the stored one's neighbours have gone to another part of the sheet than this sprite's. */
    boolean isApartFromNeighbours(SpriteFingerprint print, Sprite sprite) {
        return sheet.sprites().size() <= MAX_MARKED
                && print.among().neighboursSharedWith(surroundings(sprite)) == 0
                && hasNeighbourOf(print);
    }

    /** The sprites up to this many places before and after one. */
    List<Sprite> around(Sprite sprite, int reach) {
        return sheet
                .sprites()
                .subList(
                        Math.max(0, sprite.index() - reach),
                        Math.min(sheet.sprites().size(), sprite.index() + reach + 1))
                .stream()
                .filter(other -> !unreadable.contains(other.key()))
                .toList();
    }

    List<Sprite> withOutline(SpriteFingerprint print) {
        return byOutline.get().getOrDefault(print.silhouette(), List.of());
    }

    private int markAt(int place) {
        return place < 0
                        || place >= sheet.sprites().size()
                        || unreadable.contains(sheet.sprites().get(place).key())
                ? 0
                : (int) (SpriteFingerprint.of(sheet.sprites().get(place)).picture() >>> 48);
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
                || (!isFolder() && FRAME_NUMBER.matcher(key).matches());
    }

    boolean hasIslands() {
        return sheet.slicing() == Slicing.By.ISLANDS || sheet.slicing() == Slicing.By.SEPARATE_ISLANDS;
    }

    /** The island that covers much the same part of the page as the stored one did. */
    Optional<Sprite> islandOver(String key, SpriteFingerprint print) {
        Rect then = islandArea(key, print);
        return sprite(key)
                .filter(sprite -> sprite.frame().stored().equals(then))
                .or(() -> readable().stream()
                        .filter(sprite ->
                                !then.intersection(sprite.frame().stored()).isEmpty())
                        .filter(sprite -> overlap(key, print, sprite) >= 0.5)
                        .max(Comparator.comparingDouble(sprite -> overlap(key, print, sprite))));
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
        return readableAmong(sheet.sprites());
    }

    private List<Sprite> readableAmong(List<Sprite> sprites) {
        load(sprites);
        return sprites.stream()
                .filter(sprite -> !unreadable.contains(sprite.key()))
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
