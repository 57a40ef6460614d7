package org.tintsmith.export;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Remembered;

/** A page or a sprite that variants are made of. Its shades are worked out only if one of them uses parts. */
public final class Original {
    private final Picture picture;
    private final Supplier<ShadedPicture> shaded;

    private Original(Picture picture, Supplier<ShadedPicture> shaded) {
        this.picture = picture;
        this.shaded = new Remembered<>(shaded);
    }

    public static Original ofPage(OpenSheet sheet, int index) {
        Page page = sheet.sheet().pages().get(index);
        return new Original(
                Picture.of(page.pixels()),
                () -> ShadedPicture.of(sheet.shades(page, sheet.sheet().spritesOn(index))));
    }

    /** The sprite, upright and untrimmed. */
    public static Original of(OpenSprite sprite) {
        return of(sprite, sprite.sprite().bounds());
    }

    /** An area of the upright, untrimmed sprite. */
    public static Original of(OpenSprite sprite, Rect area) {
        return new Original(Picture.of(sprite.sprite(), area), () -> ShadedPicture.of(sprite, area));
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
                    .<PlannedFile.Maker>map(variant -> tinted(variant).recolored(store)::png)
                    .toList();
        }
        List<Variant> plain =
                variants.stream().filter(variant -> !variant.usesParts()).toList();
        Iterator<PlannedFile.Maker> plainPngs = plain.isEmpty()
                ? Collections.emptyIterator()
                : picture.variants(
                                plain.stream()
                                        .map(variant -> variant.recolor().then(store))
                                        .toList(),
                                true,
                                name)
                        .iterator();
        Iterator<PlannedFile.Maker> otherPngs = plain.size() == variants.size()
                ? Collections.emptyIterator()
                : indexedByShade(variants.stream().filter(Variant::usesParts).toList(), store, name)
                        .iterator();
        return variants.stream()
                .map(variant -> (variant.usesParts() ? otherPngs : plainPngs).next())
                .toList();
    }

    /** Paint and layers split colours into more shades. Where those overfill one palette, each variant gets its own. */
    private List<PlannedFile.Maker> indexedByShade(List<Variant> variants, Recolor store, String name) {
        ShadedPicture shades = shaded.get();
        if (shades.size() <= IndexedPng.MAX_COLORS) {
            return shades.numbers()
                    .variants(
                            variants.stream()
                                    .map(variant -> shades.lookUp(variant).then(store))
                                    .toList(),
                            true,
                            name);
        }
        return variants.stream()
                .flatMap(variant ->
                        tinted(variant)
                                .variants(List.of(store), true, name + " in \"" + variant.name() + "\"")
                                .stream())
                .toList();
    }
}
