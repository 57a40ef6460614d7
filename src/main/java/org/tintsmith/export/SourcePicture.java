package org.tintsmith.export;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.PageFits;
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

    /** Empty unless its file has a palette. */
    Optional<SourcePalette> palette() {
        return palette.get();
    }

    /** Empty for a variant that the colours are enough for. */
    Optional<Supplier<ShadedPicture>> shadesFor(Variant variant) {
        return variant.needsShades() ? Optional.of(variant.usesFit() ? shadedBySprite : shaded) : Optional.empty();
    }

    private static Supplier<ShadedPicture> once(Page page, Rect size, Supplier<ShadedPicture> work) {
        return page.isKept()
                ? new Remembered<>(work)
                : new Cached<>(new Object(), ShadedPicture.class, Integer.BYTES * size.area(), work);
    }
}
