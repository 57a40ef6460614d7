package org.tintsmith.export;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Storage;

/**
 * Lays out indexed PNGs whose pixels keep the indices of their source, for games that swap palettes.
 *
 * @param entries each pixel's index plus one, or 0 where it has none
 */
record SourcePalette(List<Integer> colors, Picture entries) {
    /**
     * Compressed indices, and the value that each entry stands for.
     *
     * @param used the entries that hold a value. Any other still stands for its colour in {@code source}
     */
    record Layout(IndexedPng png, BitSet used, List<Integer> source) {
        /** In the order of first use. It is empty for more than 256 values. */
        static Optional<Layout> of(Picture values) {
            return IndexedPng.of(values.width(), values.height(), values.rows().get())
                    .map(png -> {
                        BitSet all = new BitSet();
                        all.set(0, png.palette().length);
                        return new Layout(png, all, List.of());
                    });
        }

        int[] palette(Recolor ofValues, IntUnaryOperator ofUnused) {
            int[] values = png.palette();
            int[] palette =
                    ofValues.applyTo(PixelBuffer.wrap(values.length, 1, values)).toArray();
            for (int index = used.nextClearBit(0); index < palette.length; index = used.nextClearBit(index + 1)) {
                palette[index] = ofUnused.applyAsInt(source.get(index));
            }
            return palette;
        }
    }

    /** With clear entries added, up to 256. */
    SourcePalette padded() {
        return new SourcePalette(
                IntStream.range(0, IndexedPng.MAX_COLORS)
                        .mapToObj(index -> index < colors.size() ? colors.get(index) : 0)
                        .toList(),
                entries);
    }

    /**
     * Where one entry has to show two values, as under paint, the second takes a new entry.
     *
     * @param values colours, or the numbers of shades
     * @param blank has 0 where a pixel with no entry may take the palette's clear one, as in a trimmed margin
     * @param bits the depth to keep, for as long as it has room
     * @return empty if 256 entries are too few
     */
    Optional<Layout> layOut(Picture values, Optional<Picture> blank, int bits) {
        Slots slots = new Slots(colors.size(), bits);
        int clear = IntStream.range(0, colors.size())
                .filter(index -> blank.isPresent() && Argb.alpha(colors.get(index)) == 0)
                .findFirst()
                .orElse(-1);
        // A blank pixel is marked by the first number that is no entry's.
        int marker = IndexedPng.MAX_COLORS;
        Picture marked = clear < 0
                ? entries
                : entries.retouched(blank.orElseThrow(), (y, row, pixels) -> {
                    for (int x = 0; x < row.length; x++) {
                        row[x] = row[x] == 0 && pixels[x] == 0 ? marker + 1 : row[x];
                    }
                });
        forEachPixel(values, marked, (x, y, value, index) -> {
            if (index == marker) {
                slots.reserved = clear;
            } else if (index >= 0 && index < colors.size()) {
                slots.offer(index, value);
            }
        });
        Map<Integer, Integer> indexByValue = new HashMap<>();
        slots.used.stream().forEach(index -> indexByValue.putIfAbsent(slots.values[index], index));
        byte[][] indices = new byte[values.height()][values.width()];
        forEachPixel(values, marked, (x, y, value, index) -> {
            if (index == marker) {
                indices[y][x] = (byte) clear;
            } else if (index >= 0 && index < colors.size() && slots.values[index] == value) {
                indices[y][x] = (byte) index;
            } else if (!slots.isOverfull) {
                indices[y][x] =
                        indexByValue.computeIfAbsent(value, slots::claim).byteValue();
            }
        });
        return slots.isOverfull ? Optional.empty() : Optional.of(slots.layout(indices, colors));
    }

    /** The value of each entry, as it is handed out. */
    private static final class Slots {
        final int[] values = new int[IndexedPng.MAX_COLORS];
        final BitSet used = new BitSet();
        int reserved = -1;
        boolean isOverfull;
        private final int sourceSize;
        private final int bits;

        Slots(int sourceSize, int bits) {
            this.sourceSize = sourceSize;
            this.bits = bits;
        }

        void offer(int index, int value) {
            if (!used.get(index)) {
                used.set(index);
                values[index] = value;
            }
        }

        /** An entry past the source's, or else its last unused one, or else one that needs more bits. */
        int claim(int value) {
            int next = used.nextClearBit(sourceSize);
            int unused = used.previousClearBit(sourceSize - 1);
            unused = unused >= 0 && unused == reserved ? used.previousClearBit(unused - 1) : unused;
            int index = next < 1 << bits || unused < 0 ? next : unused;
            isOverfull = index == values.length;
            if (!isOverfull) {
                offer(index, value);
            }
            return index;
        }

        Layout layout(byte[][] indices, List<Integer> source) {
            int size = Math.max(sourceSize, used.length());
            int needed = Integer.SIZE - Integer.numberOfLeadingZeros(size - 1);
            int depth = Storage.of(ColorType.INDEXED, Math.max(bits, needed)).bits();
            return new Layout(IndexedPng.ofIndices(indices, Arrays.copyOf(values, size), depth), used, source);
        }
    }

    private interface Visitor {
        void visit(int x, int y, int value, int index);
    }

    private static void forEachPixel(Picture values, Picture entries, Visitor visitor) {
        PngEncoder.Rows valueRows = values.rows().get();
        PngEncoder.Rows entryRows = entries.rows().get();
        int[] valueRow = new int[values.width()];
        int[] entryRow = new int[values.width()];
        for (int y = 0; y < values.height(); y++) {
            valueRows.fill(y, valueRow);
            entryRows.fill(y, entryRow);
            for (int x = 0; x < valueRow.length; x++) {
                visitor.visit(x, y, valueRow[x], entryRow[x] - 1);
            }
        }
    }
}
