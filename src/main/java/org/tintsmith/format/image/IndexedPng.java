package org.tintsmith.format.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;

/** A picture of at most 256 colours, compressed once. Its variants differ only in their palettes. */
public final class IndexedPng {
    public static final int MAX_COLORS = 256;

    private final int[] palette;
    private final int width;
    private final int height;
    private final int bits;
    private final byte[] compressed;

    private IndexedPng(byte[][] rows, int[] palette, int bits) {
        this.palette = palette;
        this.bits = bits;
        width = rows[0].length;
        height = rows.length;
        compressed = compress(rows, bits);
    }

    /** Empty if the picture has more than 256 distinct pixels. */
    public static Optional<IndexedPng> of(int width, int height, PngEncoder.Rows rows) {
        Map<Integer, Integer> indices = new LinkedHashMap<>();
        byte[][] indexed = new byte[height][width];
        int[] row = new int[width];
        // The indices of recent pixels, by hash, spare nearly all look-ups in the map.
        long[] recent = new long[1 << 12];
        Arrays.fill(recent, -1);
        for (int y = 0; y < height; y++) {
            rows.fill(y, row);
            for (int x = 0; x < width; x++) {
                long pixel = Integer.toUnsignedLong(row[x]);
                int slot = (row[x] * 0x9e3779b1) >>> 20;
                if (recent[slot] >> 8 != pixel) {
                    int index = indices.computeIfAbsent(row[x], added -> indices.size());
                    if (index == MAX_COLORS) {
                        return Optional.empty();
                    }
                    recent[slot] = pixel << 8 | index;
                }
                indexed[y][x] = (byte) recent[slot];
            }
        }
        int[] palette = indices.keySet().stream().mapToInt(Integer::intValue).toArray();
        return Optional.of(ofIndices(indexed, palette));
    }

    /** {@code subject} is such as "the atlas". */
    public static Failure tooManyColors(String subject) {
        return new Failure(subject + " has more than " + MAX_COLORS
                + " colours, too many for an indexed PNG. Export it without --indexed.");
    }

    /** From rows of indices into a palette. */
    public static IndexedPng ofIndices(byte[][] rows, int[] palette) {
        return ofIndices(rows, palette, Byte.SIZE);
    }

    /** The palette must be short enough for indices of this many bits. */
    public static IndexedPng ofIndices(byte[][] rows, int[] palette, int bits) {
        return new IndexedPng(rows, palette, bits);
    }

    public int bits() {
        return bits;
    }

    public int[] palette() {
        return palette.clone();
    }

    /** The picture with each entry of {@link #palette()} replaced by the one at its place here. */
    public AtomicFile.Content withPalette(int[] colors) {
        return withPalette(colors, Storage.RGBA);
    }

    /** The same, with the profile and the chunks of {@code source}. */
    public AtomicFile.Content withPalette(int[] colors, Storage source) {
        byte[] rgb = new byte[3 * colors.length];
        byte[] alphas = new byte[colors.length];
        int alphasNeeded = 0;
        for (int i = 0; i < colors.length; i++) {
            rgb[3 * i] = (byte) Argb.red(colors[i]);
            rgb[3 * i + 1] = (byte) Argb.green(colors[i]);
            rgb[3 * i + 2] = (byte) Argb.blue(colors[i]);
            alphas[i] = (byte) Argb.alpha(colors[i]);
            alphasNeeded = Argb.alpha(colors[i]) < 255 ? i + 1 : alphasNeeded;
        }
        Chunk entries = new Chunk("PLTE", rgb);
        return PngEncoder.file(
                width,
                height,
                source.as(ColorType.INDEXED, bits, null),
                alphasNeeded == 0
                        ? List.of(entries)
                        : List.of(entries, new Chunk("tRNS", Arrays.copyOf(alphas, alphasNeeded))),
                data -> data.write(compressed));
    }

    private static byte[] compress(byte[][] rows, int bits) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        byte[] line = new byte[PngRows.lineBytes(rows[0].length, ColorType.INDEXED, bits)];
        try {
            Zlib.compress(line.length, rows.length, y -> PngRows.pack(rows[y], bits, line), data);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return data.toByteArray();
    }
}
