package org.tintsmith.ui.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import javafx.beans.Observable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.FitGroups;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.PageFits;
import org.tintsmith.project.SharedFit;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Tinter;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Cached;
import org.tintsmith.tint.SheetMode;

/** Tints the current sheet's art for the window. While one preset is dragged, the others are not compiled again. */
public final class Tinting {
    private static final int MIN_TINTERS = 1024;
    private static final int MAX_MAPS = 2048;
    private static final int QUICK_TEXELS = 256 * 256;
    private static final int QUICK_FRAME_TEXELS = 4 * QUICK_TEXELS;
    private static final int QUICK_SHADES = 30_000;

    private record Key(List<RecipeStep> steps, SheetMode mode) {}

    private record PaintedSprite(Sprite sprite, Paint paint) {}

    private record PaintedPage(OpenSheet sheet, int page, boolean bySprite) {
        ShadeMap shades() {
            return bySprite
                    ? PageFits.shades(sheet, page)
                    : sheet.shades(
                            sheet.sheet().pages().get(page), sheet.sheet().spritesOn(page));
        }
    }

    private record PaintedFrames(SharedFit frames, SheetEntry entry) {}

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PartSelection parts;
    private final Pages pages;
    private final Signal arrived = new Signal();
    private final Signal changed = new Signal();
    private final Signal pageFitted = new Signal();
    private final ScreenLookUps screen;

    // Each is in order of use, the oldest first.
    private final Map<Key, Tinter> tinters = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Sprite, Computed<PaintedSprite, ShadeMap>> spriteMaps = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Page, Computed<PaintedPage, ShadeMap>> pageMaps = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<SharedFit, Computed<PaintedFrames, Shades>> sharedFits = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<PixelBuffer, Computed<Tinter, int[]>> pageFits = new WeakHashMap<>();
    private PartRules compiledFor = PartRules.NONE;
    private Optional<Sheet> mapped = Optional.empty();

    Tinting(Document document, Jobs jobs, SpriteSelection selection, PartSelection parts, Pages pages) {
        this.pages = pages;
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
        this.parts = parts;
        screen = new ScreenLookUps(jobs, arrived::fire);
        Signal.onChange(this::forgetOtherSheets, selection.changed());
        Signal.onChange(arrived::fire, pages.arrived());
        Signal.onChange(changed::fire, parts.changed(), arrived);
    }

    public Pages pages() {
        return pages;
    }

    /** Fires when background work changes a picture. Until a large one's shades are known, it is tinted as if it had no parts. */
    public Observable arrived() {
        return arrived;
    }

    /** Fires when a page of many sprites has been fitted in the background, which changes no picture of a single sprite. */
    public Observable pageFitted() {
        return pageFitted;
    }

    /** Fires as {@link #arrived} does, and when the parts change. */
    public Observable changed() {
        return changed;
    }

    public Tinter tinter(Recipe recipe) {
        if (!compiledFor.equals(parts.rules())) {
            tinters.clear();
            compiledFor = parts.rules();
        }
        Tinter tinter = tinters.computeIfAbsent(
                new Key(recipe.steps(), selection.mode()), key -> new Tinter(recipe, compiledFor, key.mode));
        // There is room for every preset, alone and in a combination, so a pass over them all never evicts one.
        trim(tinters, MIN_TINTERS + 2 * document.project().recipes().size());
        return tinter;
    }

    /** Turns a profile's stored values into the screen's. It works in place. */
    public Recolor toScreen(ColorProfile profile) {
        return screen.of(profile);
    }

    /** A tinted picture of this page, in the page's colour profile. */
    public Tinted onScreen(Page page, Tinted stored) {
        return stored.then(toScreen(pages.profile(page)));
    }

    /** As it is to be shown. */
    public Tinted tint(OpenSprite sprite, Recipe recipe) {
        return onScreen(sprite.sprite().page(), tint(sprite.sprite().pixels(), () -> shades(sprite), recipe));
    }

    /** In stored values. */
    public Tinted tint(PixelBuffer picture, Supplier<Optional<ShadeMap>> shades, Recipe recipe) {
        Tinter tinter = tinter(recipe);
        return (tinter.needsShades() ? shades.get() : Optional.<ShadeMap>empty())
                .flatMap(map ->
                        recipe.usesFit() && isSlowToFit(map) ? fitLater(map, tinter) : Optional.of(tinter.tint(map)))
                .orElseGet(() -> new Tinted(picture, tinter.forPart(0)));
    }

    /** Each sprite of a page has shades of its own, so thousands of sprites have more than a frame has time for. */
    private static boolean isSlowToFit(ShadeMap map) {
        return map.groups().art().size() > 1 && map.shades().size() > QUICK_SHADES;
    }

    /** The colours may be those of a moment ago. */
    private Optional<Tinted> fitLater(ShadeMap map, Tinter tinter) {
        // The work must not hold the map, whose numbers are the weak key.
        Shades shades = map.shades();
        FitGroups groups = map.groups();
        Computed<Tinter, int[]> table = pageFits.computeIfAbsent(
                map.numbers(), added -> new Computed<>(jobs, key -> key.tint(shades, groups), pageFitted::fire));
        return table.get(tinter, false).or(table::latest).map(colors -> Tinted.lookingUp(map, colors));
    }

    /** Whether a recipe leaves this sprite as it is drawn. False until that is known. */
    public boolean leavesAlone(OpenSprite sprite, Recipe recipe) {
        return shades(sprite)
                .filter(map -> !tinter(recipe).differsFrom(tinter(Recipe.ORIGINAL), map.shades()))
                .isPresent();
    }

    /** Whether each of a sprite's texels is still in the part that other rules put it in. False until that is known. */
    public boolean keepsParts(OpenSprite sprite, PartRules before) {
        return before.equals(parts.rules())
                || shades(sprite)
                        .filter(map -> map.shades().arePartedAlike(before, parts.rules()))
                        .isPresent();
    }

    /** The shades of a sprite's pixels. For a large one, they may be those of the paint of a moment ago. */
    public Optional<ShadeMap> shades(OpenSprite open) {
        Sprite sprite = open.sprite();
        Computed<PaintedSprite, ShadeMap> map = spriteMaps.computeIfAbsent(
                sprite, added -> new Computed<>(jobs, key -> key.sprite.shades(key.paint), arrived::fire));
        trim(spriteMaps, room(sprite.page(), sprite.content()));
        return map.get(
                        new PaintedSprite(sprite, open.settings().paint()),
                        sprite.isLoaded() && sprite.content().area() <= QUICK_TEXELS)
                .or(map::latest)
                .map(own -> own.fittedTo(() -> sharedShades(open).orElse(own.shades())));
    }

    /** What one texel becomes in a recipe. It has the fit of {@code sprite}, if it is in one. */
    public int tint(int pixel, String part, Optional<OpenSprite> sprite, Recipe recipe) {
        return tinter(recipe)
                .tint(
                        pixel,
                        new Mark(part, List.of()),
                        () -> sprite.flatMap(this::shades)
                                .map(map -> map.groups().art().get(0).get())
                                .orElse(Shades.NONE));
    }

    /** As for a sprite, for a whole page. {@code bySprite} keeps each sprite's shades apart, for a ramp that fits them. */
    public Optional<ShadeMap> shades(OpenSheet open, int index, boolean bySprite) {
        Page page = open.sheet().pages().get(index);
        Computed<PaintedPage, ShadeMap> map =
                pageMaps.computeIfAbsent(page, added -> new Computed<>(jobs, PaintedPage::shades, arrived::fire));
        trim(pageMaps, room(page, page.bounds()));
        return map.get(
                        new PaintedPage(open, index, bySprite),
                        (bySprite ? page.isKept() : page.isLoaded())
                                && page.bounds().area() <= QUICK_TEXELS)
                .or(map::latest);
    }

    /** The name of the part that a texel of the untrimmed sprite is in. */
    public String partAt(OpenSprite sprite, Texel texel) {
        Rect content = sprite.sprite().content();
        return parts.all().isEmpty() || !content.contains(texel.x(), texel.y())
                ? Part.NONE
                : shades(sprite)
                        .map(map -> parts.rules()
                                .nameOf(map.partAt(texel.x() - content.x(), texel.y() - content.y(), parts.rules())))
                        .orElse(Part.NONE);
    }

    /** Empty for a sprite that is fitted alone, and until a long animation has been counted. */
    private Optional<Shades> sharedShades(OpenSprite sprite) {
        return SharedFit.of(sprite).flatMap(frames -> {
            Computed<PaintedFrames, Shades> shades = sharedFits.computeIfAbsent(
                    frames, added -> new Computed<>(jobs, key -> key.frames.shades(key.entry), arrived::fire));
            trim(sharedFits, MAX_MAPS);
            return shades.get(
                            new PaintedFrames(frames, sprite.owner().entry()),
                            sprite.sprite().page().isKept() && frames.texels() <= QUICK_FRAME_TEXELS)
                    .or(shades::latest);
        });
    }

    private void forgetOtherSheets() {
        Optional<Sheet> now = selection.sheet().map(OpenSheet::sheet);
        if (!now.equals(mapped)) {
            mapped = now;
            spriteMaps.clear();
            pageMaps.clear();
            pageFits.clear();
            sharedFits.clear();
        }
    }

    /** How many maps to cache. In a large folder, it is as many as there can be pictures on screen. */
    private static int room(Page page, Rect size) {
        return page.isKept()
                ? MAX_MAPS
                : (int) Math.min(MAX_MAPS, Cached.BUDGET * 3 / 4 / Integer.BYTES / (size.area() + 1) + 2);
    }

    private static void trim(Map<?, ?> cache, int capacity) {
        while (cache.size() > capacity) {
            cache.remove(cache.keySet().iterator().next());
        }
    }
}
