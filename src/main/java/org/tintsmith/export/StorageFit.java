package org.tintsmith.export;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Storage;

/**
 * Chooses how a result is stored: as its source is if it fits, and else in the next type or depth that holds it.
 *
 * <p>Grey stays while each pixel is a grey of its depth, and else becomes deeper grey or RGB. A type with no alpha
 * gains it once a pixel is clear, as under a key colour or in a trimmed margin. A {@code tRNS} key stays while no
 * visible pixel has its colour.
 */
final class StorageFit {
    private static final int RECENT_BITS = 12;

    private StorageFit() {}

    /** Every value of the picture under a mask, with few repeats. */
    static int[] valuesOf(Picture picture, int mask) {
        IntStream.Builder values = IntStream.builder();
        long[] recent = new long[1 << RECENT_BITS];
        Arrays.fill(recent, Long.MAX_VALUE);
        PngEncoder.Rows rows = picture.rows().get();
        int[] row = new int[picture.width()];
        for (int y = 0; y < picture.height(); y++) {
            rows.fill(y, row);
            for (int pixel : row) {
                int value = pixel & mask;
                int slot = (value * 0x9e3779b1) >>> (Integer.SIZE - RECENT_BITS);
                if (recent[slot] != value) {
                    recent[slot] = value;
                    values.add(value);
                }
            }
        }
        return values.build().toArray();
    }

    /**
     * @param source has no palette
     * @param pixels each pixel that the result has
     * @param tintedKey what the source's key has become. If that is no longer free, the source's own is tried
     */
    static Storage of(Storage source, int[] pixels, @Nullable Rgb tintedKey) {
        if (source.type().hasAlpha()) {
            return withAlpha(source, pixels);
        }
        int[] opaque =
                Arrays.stream(pixels).filter(pixel -> Argb.alpha(pixel) == 255).toArray();
        boolean isGrey = source.type().isGrey() && Arrays.stream(opaque).allMatch(StorageFit::isGrey);
        int bits = isGrey ? greyBits(opaque, source.bits()) : Byte.SIZE;
        Optional<Rgb> key = Stream.concat(Stream.ofNullable(tintedKey), Stream.ofNullable(source.key()))
                .filter(color -> !isGrey || (isGrey(color.packed()) && hasLevel(color.packed(), bits)))
                .filter(color -> Arrays.stream(opaque).noneMatch(pixel -> (pixel & Argb.RGB_MASK) == color.packed()))
                .findFirst();
        boolean fits = Arrays.stream(pixels)
                .map(Argb::alpha)
                .allMatch(alpha -> alpha == 255 || (alpha == 0 && key.isPresent()));
        return fits
                ? source.as(isGrey ? ColorType.GREY : ColorType.RGB, bits, key.orElse(null))
                : withAlpha(source, pixels);
    }

    static Storage rgba(Storage source) {
        return source.as(ColorType.RGBA, Byte.SIZE, null);
    }

    private static Storage withAlpha(Storage source, int[] pixels) {
        return source.type().isGrey() && Arrays.stream(pixels).allMatch(StorageFit::isGrey)
                ? source.as(ColorType.GREY_ALPHA, Byte.SIZE, null)
                : rgba(source);
    }

    private static int greyBits(int[] greys, int bits) {
        return Arrays.stream(greys).allMatch(grey -> hasLevel(grey, bits)) ? bits : greyBits(greys, 2 * bits);
    }

    private static boolean hasLevel(int grey, int bits) {
        return Argb.blue(grey) % (255 / ((1 << bits) - 1)) == 0;
    }

    private static boolean isGrey(int pixel) {
        return Argb.red(pixel) == Argb.blue(pixel) && Argb.green(pixel) == Argb.blue(pixel);
    }
}
