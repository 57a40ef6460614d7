package org.tintsmith.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tintsmith.part.Layers;

/** Artwork cut into sprites. It is immutable, and equal only to itself. */
public final class Sheet {
    private final Artwork artwork;
    private final Slicing slicing;
    private final List<Page> pages;
    private final List<Sprite> sprites;
    private final CellNumbers cellNumbers;
    private final List<Animation> animations;
    private final List<String> warnings;
    private final Map<String, Sprite> byKey;
    private final Map<Integer, List<Sprite>> byPage;
    private final boolean hasPivots;
    private final Map<Class<?>, Object> measures = new ConcurrentHashMap<>();

    Sheet(
            Artwork artwork,
            Slicing slicing,
            List<Page> pages,
            List<Sprite> sprites,
            CellNumbers cellNumbers,
            List<Animation> animations,
            List<String> warnings) {
        this.artwork = artwork;
        this.slicing = slicing;
        this.pages = pages;
        this.sprites = sprites;
        this.cellNumbers = cellNumbers;
        this.animations = animations;
        this.warnings = List.copyOf(warnings);
        this.byKey = sprites.stream().collect(Collectors.toMap(Sprite::key, sprite -> sprite));
        this.byPage = sprites.stream()
                .collect(Collectors.groupingBy(sprite -> sprite.frame().page()));
        this.hasPivots = sprites.stream().anyMatch(sprite -> sprite.frame().pivot() != null);
    }

    public Artwork artwork() {
        return artwork;
    }

    /** The slicing in force, which is the file's grid if it has one and no other was chosen. */
    public Slicing slicing() {
        return slicing;
    }

    /** With the key colour applied. */
    public List<Page> pages() {
        return pages;
    }

    public List<Sprite> sprites() {
        return sprites;
    }

    /** The sprites that are stored on a page, in order. */
    public List<Sprite> spritesOn(int page) {
        return byPage.getOrDefault(page, List.of());
    }

    public Optional<Sprite> sprite(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** Lets the unchanged images of a folder keep their shapes, grips and fingerprints when it is read again. */
    public void inheritFrom(Sheet earlier) {
        if (slicing == Slicing.By.FILE && earlier.slicing == Slicing.By.FILE) {
            sprites.forEach(sprite -> earlier.sprite(sprite.key()).ifPresent(sprite::inheritFrom));
        }
    }

    /** How the cells of its grid are numbered; none if it has no grid. */
    public CellNumbers cellNumbers() {
        return cellNumbers;
    }

    public List<Animation> animations() {
        return animations;
    }

    /** This sprite and the drawn cells of its row; every sprite where there is no grid. */
    public List<Sprite> rowOf(Sprite sprite) {
        if (!(slicing instanceof Slicing.Grid grid)) {
            return sprites;
        }
        int reach = grid.columns(sprite.page().bounds().width());
        return sprites
                .subList(Math.max(0, sprite.index() - reach), Math.min(sprites.size(), sprite.index() + reach))
                .stream()
                .filter(other -> other.frame().page() == sprite.frame().page()
                        && other.frame().stored().y() == sprite.frame().stored().y())
                .filter(other -> other.equals(sprite) || !other.drawn().isEmpty())
                .toList();
    }

    /** A message for each file of a folder that could not be read, and may have held a wanted sprite. */
    public List<String> missingArt() {
        FolderFacts folder = artwork.folder();
        return folder.damage().stream()
                .filter(each -> slicing != Slicing.By.FILE
                        || each.sprite().isEmpty()
                        || folder.wanted().test(each.sprite(), each.sprite()))
                .map(FolderFacts.Damage::message)
                .toList();
    }

    /** How many sprites a row has; 1 where there is no grid. */
    public int columns() {
        return slicing instanceof Slicing.Grid grid
                ? Math.max(1, grid.columns(pages.get(0).bounds().width()))
                : 1;
    }

    /** The names that {@code names} gives for its layers: of the first frame, or of every file where each page has its own. */
    public List<String> layerNames(Function<Layers, List<String>> names) {
        boolean isOneFile = artwork.kind() == Artwork.Kind.ASEPRITE || artwork.kind() == Artwork.Kind.ANIMATION;
        return pages.stream()
                .limit(isOneFile ? 1 : pages.size())
                .flatMap(page -> names.apply(page.layers()).stream())
                .distinct()
                .toList();
    }

    public List<String> warnings() {
        return warnings;
    }

    public boolean hasPivots() {
        return hasPivots;
    }

    /** Something that a later layer measures of this sheet, once for each type. */
    public <T> T measure(Class<T> type, Supplier<T> work) {
        return type.cast(measures.computeIfAbsent(type, absent -> work.get()));
    }
}
