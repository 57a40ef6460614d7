package org.tintsmith.export;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.tintsmith.export.SourcePalette.Layout;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Cached;

/**
 * The PNGs of a page or a sprite, stored as its source is. Nothing is decoded until a file is made, unless a palette is
 * demanded: too many colours are then refused before anything is written.
 */
public final class VariantPngs {
    private final SourcePicture source;
    private final Supplier<Optional<Picture>> light;
    private final Supplier<Storage> storage;
    private final PngOptions options;
    private final boolean premultiplies;
    private final boolean padsPalette;
    private final String name;

    private VariantPngs(
            OpenSheet sheet,
            SourcePicture source,
            Supplier<Optional<Picture>> light,
            Supplier<Storage> storage,
            PngOptions options,
            boolean premultiplies,
            String name) {
        this.source = source;
        this.light = options.isBare() ? Optional::empty : light;
        this.storage = options.isBare() ? () -> Storage.RGBA : storage;
        this.options = options;
        this.premultiplies = premultiplies;
        this.padsPalette = options.isBare() && sheet.sheet().artwork().kind() == Artwork.Kind.ASEPRITE;
        this.name = name;
    }

    public static VariantPngs ofPage(OpenSheet sheet, int index, PngOptions options) {
        Page page = sheet.sheet().pages().get(index);
        return new VariantPngs(
                sheet,
                SourcePicture.ofPage(sheet, index),
                () -> Optional.ofNullable(page.light()).map(Picture::of),
                () -> page.content().storage(),
                options,
                page.premultiplied(),
                "the image " + page.name());
    }

    /** A sprite of a premultiplied page stays so, unless it is bare. */
    public static VariantPngs ofSprite(OpenSprite sprite, String fullName, PngOptions options) {
        Sprite cut = sprite.sprite();
        return new VariantPngs(
                sprite.owner(),
                SourcePicture.of(sprite),
                () -> cut.light()
                        .map(light ->
                                Picture.framed(light, cut.content(), cut.bounds(), (y, row) -> Arrays.fill(row, 0))),
                () -> SpriteChunks.storageOf(cut),
                options,
                cut.page().premultiplied() && !options.isBare(),
                "the sprite " + fullName);
    }

    /** One for each variant. Those that are made from the same values share the work on them. */
    public List<PlannedFile.Maker> of(List<Variant> variants) {
        if (light.get().isPresent()) {
            return variants.stream()
                    .map(variant -> maker(finished(stored(variant)), variant))
                    .toList();
        }
        Map<Optional<Supplier<ShadedPicture>>, Values> shared = new HashMap<>();
        return variants.stream()
                .map(variant -> maker(shared.computeIfAbsent(source.shadesFor(variant), this::valuesOf), variant))
                .toList();
    }

    /** {@code retouch} sees each row as it is stored, in the variant and in the source. */
    public PlannedFile.Maker retouched(Variant variant, Picture.Retouch retouch) {
        Picture original = stored(source.picture(), pixel -> pixel);
        return maker(finished(stored(variant).retouched(original, retouch)), variant);
    }

    /** A picture of values, which a look-up turns into each variant's stored pixels. It is examined once for them all. */
    private final class Values {
        final Supplier<Picture> picture;
        final Function<Variant, Recolor> lookUp;
        final boolean areShades;
        final Supplier<Optional<Layout>> layout;
        final Supplier<int[]> distinct;
        final Supplier<int[]> alphas;

        Values(Supplier<Picture> picture, Function<Variant, Recolor> lookUp, boolean areShades) {
            this.picture = picture;
            this.lookUp = lookUp;
            this.areShades = areShades;
            Supplier<Laid> laid = once(Laid.class, () -> new Laid(layOut(picture.get())));
            layout = () -> laid.get().layout;
            distinct = once(int[].class, () -> StorageFit.valuesOf(picture.get(), -1));
            alphas = once(int[].class, () -> StorageFit.valuesOf(source.picture(), Argb.ALPHA_MASK));
        }
    }

    private record Laid(Optional<Layout> layout) {}

    private Values valuesOf(Optional<Supplier<ShadedPicture>> shaded) {
        return shaded.map(shades -> new Values(
                        () -> shades.get().numbers(),
                        variant -> shades.get().lookUp(variant).then(store()),
                        true))
                .orElseGet(() ->
                        new Values(source::picture, variant -> variant.recolor().then(store()), false));
    }

    private Values finished(Picture stored) {
        return new Values(() -> stored, any -> Recolor.IDENTITY, false);
    }

    private PlannedFile.Maker maker(Values values, Variant variant) {
        if (!options.indexed()) {
            return checkpoint -> content(values, variant, checkpoint);
        }
        AtomicFile.Content png = indexed(values, variant)
                .orElseThrow(() ->
                        IndexedPng.tooManyColors(values.areShades ? name + " in \"" + variant.name() + "\"" : name));
        return checkpoint -> png;
    }

    private AtomicFile.Content content(Values values, Variant variant, Runnable checkpoint) {
        boolean keepsPalette =
                options.style() == PngOptions.Style.SOURCE && storage.get().type() == ColorType.INDEXED;
        return (keepsPalette ? indexed(values, variant) : Optional.<AtomicFile.Content>empty())
                .orElseGet(() -> values.picture
                        .get()
                        .recolored(values.lookUp.apply(variant))
                        .png(fit(values, variant), checkpoint));
    }

    /** Paint, layers and fits split colours into more shades. Where those overfill the palette, each variant gets its own. */
    private Optional<AtomicFile.Content> indexed(Values values, Variant variant) {
        Storage kept = storageFor(variant);
        Optional<Layout> shared = values.layout.get();
        if (values.areShades
                && shared.filter(each -> each.png().bits() <= bits()).isEmpty()) {
            return indexed(finished(stored(variant)), variant);
        }
        return shared.map(layout -> layout.png()
                .withPalette(
                        layout.palette(values.lookUp.apply(variant), color -> storedColor(color, variant)),
                        layout.source().isEmpty() ? kept.without("bKGD") : kept));
    }

    /** In the order of the source's palette if it has one with room, and else in the order of first use. */
    private Optional<Layout> layOut(Picture values) {
        Optional<Picture> blank = options.isBare() ? Optional.empty() : Optional.of(source.picture());
        return source.palette()
                .flatMap(palette -> (padsPalette ? palette.padded() : palette).layOut(values, blank, bits()))
                .or(() -> Layout.of(values));
    }

    private int bits() {
        return storage.get().type() == ColorType.INDEXED ? storage.get().bits() : Byte.SIZE;
    }

    private Storage fit(Values values, Variant variant) {
        Storage kept = storageFor(variant);
        if (options.style() != PngOptions.Style.SOURCE
                || kept.type() == ColorType.RGBA
                || kept.type() == ColorType.INDEXED) {
            return StorageFit.rgba(kept);
        }
        Rgb key = kept.key();
        if (kept.type() == ColorType.RGB && key == null) {
            // Any colour fits, and no preset changes alpha.
            return StorageFit.of(kept, values.alphas.get(), null);
        }
        int[] distinct = values.distinct.get();
        int[] pixels = new int[distinct.length];
        values.lookUp.apply(variant).apply(distinct, pixels, pixels.length);
        return StorageFit.of(kept, pixels, key == null ? null : Rgb.of(tinted(key.packed(), variant)));
    }

    /** Once colours have changed, all their bits are significant. */
    private Storage storageFor(Variant variant) {
        boolean isUnchanged = !variant.needsShades() && variant.recolor() == Recolor.IDENTITY;
        return isUnchanged ? storage.get() : storage.get().without("sBIT");
    }

    private Picture stored(Variant variant) {
        return stored(source.tinted(variant), pixel -> tinted(pixel, variant));
    }

    private Picture stored(Picture straight, IntUnaryOperator tint) {
        Picture stored = straight.recolored(store());
        return light.get()
                .map(added -> Premultiplied.withLight(stored, added, tint))
                .orElse(stored);
    }

    private int storedColor(int color, Variant variant) {
        int tinted = tinted(color, variant);
        return premultiplies ? Page.premultiply(tinted) : tinted;
    }

    /** What a colour becomes that lies in no sprite. */
    private static int tinted(int color, Variant variant) {
        return variant.tinter().tint(color, Mark.NONE, () -> Shades.NONE);
    }

    private Recolor store() {
        return premultiplies ? Premultiplied.STORE : Recolor.IDENTITY;
    }

    /** It is kept in the cache, since a plan holds the files of a whole folder. */
    private <T> Supplier<T> once(Class<T> type, Supplier<T> work) {
        return new Cached<>(
                new Object(),
                type,
                (long) source.picture().width() * source.picture().height(),
                work);
    }
}
