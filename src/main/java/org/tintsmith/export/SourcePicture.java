package org.tintsmith.export;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.PageFits;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Remembered;

/** A page or a sprite that variants are made of. Its shades are worked out only if one of them needs them. */
public final class SourcePicture {
    private final Picture picture;
    private final Supplier<ShadedPicture> shaded;
    private final Supplier<ShadedPicture> shadedBySprite;
    private final Supplier<Optional<SourcePalette>> palette;

    private SourcePicture(
            Picture picture,
            Supplier<ShadedPicture> shaded,
            Supplier<ShadedPicture> shadedBySprite,
            Supplier<Optional<SourcePalette>> palette) {
        this.picture = picture;
        this.shaded = shaded;
        this.shadedBySprite = shadedBySprite;
        this.palette = palette;
    }

    public static SourcePicture ofPage(OpenSheet sheet, int index) {
        Page page = sheet.sheet().pages().get(index);
        return new SourcePicture(
                new Picture(
                        page.bounds().width(),
                        page.bounds().height(),
                        () -> Picture.of(page.pixels()).rows().get()),
                once(
                        page,
                        page.bounds(),
                        () -> ShadedPicture.of(sheet.shades(page, sheet.sheet().spritesOn(index)))),
                once(page, page.bounds(), () -> ShadedPicture.of(PageFits.shades(sheet, index))),
                () -> Optional.ofNullable(page.indexing())
                        .map(source -> new SourcePalette(
                                source.palette(), Picture.of(source.entries().get()))));
    }

    /** The sprite, upright and untrimmed. */
    public static SourcePicture of(OpenSprite sprite) {
        return of(sprite, sprite.sprite().bounds());
    }

    /** An area of the upright, untrimmed sprite. */
    public static SourcePicture of(OpenSprite sprite, Rect area) {
        Supplier<ShadedPicture> shaded = once(sprite.sprite().page(), area, () -> ShadedPicture.of(sprite, area));
        return new SourcePicture(
                Picture.of(sprite.sprite(), area),
                shaded,
                shaded,
                () -> sprite.sprite()
                        .indexing()
                        .map(source -> new SourcePalette(
                                source.palette(),
                                Picture.framed(
                                        source.entries().get(),
                                        sprite.sprite().content(),
                                        area,
                                        (y, row) -> Arrays.fill(row, 0)))));
    }

    public Picture picture() {
        return picture;
    }

    /** No work is done until its rows are asked for. */
    public Picture tinted(Variant variant) {
        return new Picture(
                picture.width(),
                picture.height(),
                () -> shadesFor(variant)
                        .map(Supplier::get)
                        .map(shades -> shades.numbers().recolored(shades.lookUp(variant)))
                        .orElseGet(() -> picture.recolored(variant.recolor()))
                        .rows()
                        .get());
    }

    /** A PNG of each variant, whose pixels {@code store} changes last, in place. {@code name} is for a refusal. */
    public List<PlannedFile.Maker> pngs(List<Variant> variants, Recolor store, boolean indexed, String name) {
        if (!indexed) {
            return variants.stream()
                    .map(variant -> png(tinted(variant), variant, store, false, name))
                    .toList();
        }
        // Variants that are made from the same picture share its compressed pixels.
        Map<Optional<Supplier<ShadedPicture>>, Iterator<PlannedFile.Maker>> pngs = new HashMap<>();
        variants.stream()
                .collect(Collectors.groupingBy(this::shadesFor))
                .forEach((shades, alike) -> pngs.put(
                        shades,
                        shades.map(each -> indexedByShade(each.get(), alike, store, name))
                                .orElseGet(() -> indexed(picture, alike, Variant::recolor, store, name))
                                .iterator()));
        return variants.stream()
                .map(variant -> requireNonNull(pngs.get(shadesFor(variant))).next())
                .toList();
    }

    /** The PNG of a picture that is this one in a variant, perhaps retouched. */
    public PlannedFile.Maker png(Picture finished, Variant variant, Recolor store, boolean indexed, String name) {
        return indexed
                ? indexed(finished, List.of(variant), any -> Recolor.IDENTITY, store, name)
                        .get(0)
                : finished.recolored(store)::png;
    }

    /** Empty for a variant that the colours are enough for. */
    private Optional<Supplier<ShadedPicture>> shadesFor(Variant variant) {
        return variant.needsShades() ? Optional.of(variant.usesFit() ? shadedBySprite : shaded) : Optional.empty();
    }

    private static Supplier<ShadedPicture> once(Page page, Rect size, Supplier<ShadedPicture> work) {
        return page.isKept()
                ? new Remembered<>(work)
                : new Cached<>(new Object(), ShadedPicture.class, Integer.BYTES * size.area(), work);
    }

    /** Paint, layers and fits split colours into more shades. Where those overfill one palette, each variant gets its own. */
    private List<PlannedFile.Maker> indexedByShade(
            ShadedPicture shades, List<Variant> variants, Recolor store, String name) {
        if (shades.size() <= IndexedPng.MAX_COLORS) {
            return indexed(shades.numbers(), variants, shades.withoutPixels()::lookUp, store, name);
        }
        return variants.stream()
                .map(variant -> png(tinted(variant), variant, store, true, name + " in \"" + variant.name() + "\""))
                .toList();
    }

    /** In the order of the source's palette if it has one with room, and else in the order of first use. */
    private List<PlannedFile.Maker> indexed(
            Picture keys, List<Variant> variants, Function<Variant, Recolor> colorsOf, Recolor store, String name) {
        return palette.get()
                .flatMap(source -> source.pngs(keys, variants, colorsOf, store))
                .orElseGet(() -> keys.variants(
                        variants.stream()
                                .map(variant -> colorsOf.apply(variant).then(store))
                                .toList(),
                        true,
                        name));
    }
}
