package org.tintsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** Pictures for tests. */
public final class Pictures {
    public static final int STEEL = 0xffc8b43c;

    private Pictures() {}

    /** {@code #} is an opaque texel, and all else is clear. */
    public static PixelBuffer ofRows(List<String> rows) {
        return drawn(rows.get(0).length(), rows.size(), (x, y) -> rows.get(y).charAt(x) == '#' ? STEEL : 0);
    }

    public static PixelBuffer drawn(int width, int height, IntBinaryOperator pixel) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, index -> pixel.applyAsInt(index % width, index / width));
        return PixelBuffer.wrap(width, height, pixels);
    }

    /** Any colour at any alpha. */
    public static PixelBuffer noise(Random random, int width, int height) {
        return drawn(width, height, (x, y) -> random.nextInt());
    }

    /** Opaque texels of any colour, with clear ones among them. */
    public static PixelBuffer speckles(Random random, int width, int height) {
        double density = random.nextDouble();
        return drawn(width, height, (x, y) -> random.nextDouble() < density ? random.nextInt() | Argb.ALPHA_MASK : 0);
    }

    public static PixelBuffer tinted(PixelBuffer image, Preset preset) {
        return image.map(pixel -> preset.apply(pixel, SheetMode.ART));
    }

    public static Path write(Path file, PixelBuffer image) {
        AtomicFile.write(file, PngEncoder.of(image));
        return file;
    }

    public static PixelBuffer read(Path file) {
        return ImageFiles.read(file, warning -> fail(warning), Progress.NONE);
    }

    public static byte[] rgba(PixelBuffer image) {
        int[] pixels = image.map(pixel -> Integer.rotateLeft(pixel, 8)).toArray();
        byte[] bytes = new byte[Integer.BYTES * pixels.length];
        ByteBuffer.wrap(bytes).asIntBuffer().put(pixels);
        return bytes;
    }

    public static Sheet open(Path file) {
        return SheetEntry.of(file).cut(SheetFormat.read(file, Progress.NONE));
    }

    public static List<String> names(Sheet sheet) {
        return sheet.sprites().stream().map(sprite -> sprite.frame().name()).toList();
    }

    /** Artwork of one page that has not been cut. */
    public static Artwork artwork(PixelBuffer image) {
        return new Artwork(
                Artwork.Kind.IMAGE,
                List.of(new Page("sheet", image, false)),
                List.of(Frame.of("sheet", 0, image.bounds())),
                null,
                null,
                List.of(),
                List.of(),
                List.of());
    }

    public static void assertSame(PixelBuffer actual, PixelBuffer expected) {
        assertThat(actual.bounds()).isEqualTo(expected.bounds());
        int at = Arrays.mismatch(actual.toArray(), expected.toArray());
        if (at >= 0) {
            fail(
                    "pixel %d, %d is %08x, not %08x",
                    at % actual.width(), at / actual.width(), actual.toArray()[at], expected.toArray()[at]);
        }
    }

    /** The largest difference in any channel, alpha included. */
    public static int distance(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)))
                .max()
                .orElseThrow();
    }
}
