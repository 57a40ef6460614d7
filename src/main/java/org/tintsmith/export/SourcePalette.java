package org.tintsmith.export;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Shades;
import org.tintsmith.render.Recolor;

/**
 * Writes indexed PNGs whose pixels keep the indices of their source, for games that swap palettes.
 *
 * @param entries each pixel's index plus one, or 0 where it has none
 */
record SourcePalette(List<Integer> colors, Picture entries) {
    /**
     * A PNG of each variant. Where one entry has to show two colours, as under paint, the second takes a new entry.
     *
     * @param keys a picture whose values {@code colorsOf} turns into each variant's pixels
     * @return empty if the palette has no room for the new entries
     */
    Optional<List<PlannedFile.Maker>> pngs(
            Picture keys, List<Variant> variants, Function<Variant, Recolor> colorsOf, Recolor store) {
        int[] slots = new int[IndexedPng.MAX_COLORS];
        BitSet used = new BitSet();
        forEachPixel(keys, (x, y, key, index) -> {
            if (index >= 0 && !used.get(index)) {
                used.set(index);
                slots[index] = key;
            }
        });
        Map<Integer, Integer> indexByKey = new HashMap<>();
        used.stream().forEach(index -> indexByKey.putIfAbsent(slots[index], index));
        byte[][] indices = new byte[keys.height()][keys.width()];
        forEachPixel(
                keys,
                (x, y, key, index) -> indices[y][x] = (byte)
                        (index >= 0 && slots[index] == key
                                ? index
                                : indexByKey.computeIfAbsent(key, added -> claim(slots, used, key))));
        if (used.get(IndexedPng.MAX_COLORS)) {
            return Optional.empty();
        }
        IndexedPng shared = IndexedPng.ofIndices(indices, Arrays.copyOf(slots, Math.max(colors.size(), used.length())));
        // The makers must not hold this record, whose entries are as large as the image.
        List<Integer> source = colors;
        return Optional.of(variants.stream()
                .<PlannedFile.Maker>map(variant -> checkpoint -> {
                    int[] palette = shared.palette();
                    PixelBuffer tinted = colorsOf.apply(variant).applyTo(PixelBuffer.wrap(palette.length, 1, palette));
                    for (int index = used.nextClearBit(0);
                            index < palette.length;
                            index = used.nextClearBit(index + 1)) {
                        tinted.set(index, 0, variant.tinter().tint(source.get(index), Mark.NONE, () -> Shades.NONE));
                    }
                    return shared.withPalette(store.applyTo(tinted).toArray());
                })
                .toList());
    }

    /** An entry past the source's, or else its last unused one. With none left, the bit past the end is set. */
    private int claim(int[] slots, BitSet used, int key) {
        int next = used.nextClearBit(colors.size());
        int index = next < slots.length ? next : used.previousClearBit(slots.length - 1);
        if (index < 0) {
            used.set(slots.length);
            return 0;
        }
        used.set(index);
        slots[index] = key;
        return index;
    }

    private interface Visitor {
        void visit(int x, int y, int key, int index);
    }

    private void forEachPixel(Picture keys, Visitor visitor) {
        PngEncoder.Rows keyRows = keys.rows().get();
        PngEncoder.Rows entryRows = entries.rows().get();
        int[] keyRow = new int[keys.width()];
        int[] entryRow = new int[keys.width()];
        for (int y = 0; y < keys.height(); y++) {
            keyRows.fill(y, keyRow);
            entryRows.fill(y, entryRow);
            for (int x = 0; x < keyRow.length; x++) {
                visitor.visit(x, y, keyRow[x], entryRow[x] > colors.size() ? -1 : entryRow[x] - 1);
            }
        }
    }
}
