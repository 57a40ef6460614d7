package org.tintsmith.sheet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Remembered;

/**
 * The palette of an indexed image, in the file's order, and the entry that each pixel uses.
 *
 * @param entries a picture that holds each pixel's index plus one, or 0 where no entry stands for it
 */
public record Indexing(List<Integer> palette, Supplier<PixelBuffer> entries) {
    /** From one index for each pixel, row after row. */
    public static Indexing of(int[] palette, int width, int height, byte[] indices) {
        return new Indexing(Arrays.stream(palette).boxed().toList(), new Remembered<>(() -> {
            int[] entries = new int[indices.length];
            Arrays.setAll(entries, i -> Byte.toUnsignedInt(indices[i]) + 1);
            return PixelBuffer.wrap(width, height, entries);
        }));
    }

    /** For an image that was flattened from layers: a pixel uses the first entry of its colour. */
    public static Indexing byColor(List<Integer> palette, PixelBuffer image) {
        return new Indexing(palette, new Remembered<>(() -> {
            Map<Integer, Integer> entries = new HashMap<>();
            for (int index = 0; index < palette.size(); index++) {
                entries.putIfAbsent(palette.get(index), index + 1);
            }
            return image.map(pixel -> entries.getOrDefault(pixel, 0));
        }));
    }

    Indexing map(IntUnaryOperator change) {
        return new Indexing(palette.stream().map(change::applyAsInt).toList(), entries);
    }
}
