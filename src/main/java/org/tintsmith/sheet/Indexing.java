package org.tintsmith.sheet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Cached;

/**
 * The palette of an indexed image, in the file's order, and the entry that each pixel uses.
 *
 * @param entries a picture that holds each pixel's index plus one, or 0 where no entry stands for it
 */
public record Indexing(List<Integer> palette, Supplier<PixelBuffer> entries) {
    /** From one index for each pixel, row after row. */
    public static Indexing of(int[] palette, int width, int height, byte[] indices) {
        return new Indexing(
                Arrays.stream(palette).boxed().toList(),
                cached(indices.length, () -> entriesOf(width, height, indices)));
    }

    public static PixelBuffer entriesOf(int width, int height, byte[] indices) {
        int[] entries = new int[indices.length];
        Arrays.setAll(entries, i -> Byte.toUnsignedInt(indices[i]) + 1);
        return PixelBuffer.wrap(width, height, entries);
    }

    /**
     * For an image that was flattened from layers or patches. A pixel keeps the entry that it was {@code drawn} with
     * if it still has that colour, and else takes the first entry of its colour.
     */
    public static Indexing flattened(List<Integer> palette, PixelBuffer image, Supplier<PixelBuffer> drawn) {
        return new Indexing(palette, cached(image.bounds().area(), () -> {
            Map<Integer, Integer> firstByColor = new HashMap<>();
            for (int index = 0; index < palette.size(); index++) {
                firstByColor.putIfAbsent(palette.get(index), index + 1);
            }
            int[] pixels = image.toArray();
            int[] entries = drawn.get().toArray();
            for (int i = 0; i < entries.length; i++) {
                if (entries[i] < 1 || entries[i] > palette.size() || palette.get(entries[i] - 1) != pixels[i]) {
                    entries[i] = firstByColor.getOrDefault(pixels[i], 0);
                }
            }
            return PixelBuffer.wrap(image.width(), image.height(), entries);
        }));
    }

    /** The entries are as large as the page, and only exports need them. */
    private static Supplier<PixelBuffer> cached(long area, Supplier<PixelBuffer> entries) {
        return new Cached<>(new Object(), PixelBuffer.class, Integer.BYTES * area, entries);
    }

    Indexing map(IntUnaryOperator change) {
        return new Indexing(palette.stream().map(change::applyAsInt).toList(), entries);
    }
}
