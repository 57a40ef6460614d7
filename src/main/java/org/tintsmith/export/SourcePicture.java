package org.tintsmith.export;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Remembered;

/** A page or a sprite that variants are made of. Its shades are worked out only if one of them uses parts. */
public final class SourcePicture {
    private final Picture picture;
    private final Supplier<ShadedPicture> shaded;
    private final Supplier<Optional<SourcePalette>> palette;

    private SourcePicture(
            Picture picture, Page page, Supplier<ShadedPicture> shaded, Supplier<Optional<SourcePalette>> palette) {
        this.picture = picture;
        this.shaded = page.isKept()
                ? new Remembered<>(shaded)
                : new Cached<>(
                        new Object(),
                        ShadedPicture.class,
                        (long) Integer.BYTES * picture.width() * picture.height(),
                        shaded);
        this.palette = palette;
    }

    public static SourcePicture ofPage(OpenSheet sheet, int index) {
        Page page = sheet.sheet().pages().get(index);
        return new SourcePicture(
                new Picture(
                        page.bounds().width(),
                        page.bounds().height(),
                        () -> Picture.of(page.pixels()).rows().get()),
                page,
                () -> ShadedPicture.of(sheet.shades(page, sheet.sheet().spritesOn(index))),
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
        return new SourcePicture(
                Picture.of(sprite.sprite(), area),
                sprite.sprite().page(),
                () -> ShadedPicture.of(sprite, area),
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
                () -> (variant.usesParts()
                                ? shaded.get().numbers().recolored(shaded.get().lookUp(variant))
                                : picture.recolored(variant.recolor()))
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
        List<Variant> plain =
                variants.stream().filter(variant -> !variant.usesParts()).toList();
        Iterator<PlannedFile.Maker> plainPngs = plain.isEmpty()
                ? Collections.emptyIterator()
                : indexed(picture, plain, Variant::recolor, store, name).iterator();
        Iterator<PlannedFile.Maker> otherPngs = plain.size() == variants.size()
                ? Collections.emptyIterator()
                : indexedByShade(variants.stream().filter(Variant::usesParts).toList(), store, name)
                        .iterator();
        return variants.stream()
                .map(variant -> (variant.usesParts() ? otherPngs : plainPngs).next())
                .toList();
    }

    /** The PNG of a picture that is this one in a variant, perhaps retouched. */
    public PlannedFile.Maker png(Picture finished, Variant variant, Recolor store, boolean indexed, String name) {
        return indexed
                ? indexed(finished, List.of(variant), any -> Recolor.IDENTITY, store, name)
                        .get(0)
                : finished.recolored(store)::png;
    }

    /** Paint and layers split colours into more shades. Where those overfill one palette, each variant gets its own. */
    private List<PlannedFile.Maker> indexedByShade(List<Variant> variants, Recolor store, String name) {
        ShadedPicture shades = shaded.get();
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
