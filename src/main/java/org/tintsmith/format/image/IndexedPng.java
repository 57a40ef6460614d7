package org.tintsmith.format.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;

/** A picture of at most 256 colours, compressed once. Its variants differ only in their palettes. */
public final class IndexedPng {
    public static final int MAX_COLORS = 256;

    /** The signature and the IHDR chunk, after which the palette goes. */
    private static final int HEADER_BYTES = 33;

    private final int[] palette;
    private final byte[] file;

    private IndexedPng(int[] palette, byte[] file) {
        this.palette = palette;
        this.file = file;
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

    /** From rows of indices into a palette. */
    public static IndexedPng ofIndices(byte[][] rows, int[] palette) {
        return new IndexedPng(palette, compress(rows));
    }

    public int[] palette() {
        return palette.clone();
    }

    /** The picture with each entry of {@link #palette()} replaced by the one at its place here. */
    public AtomicFile.Content withPalette(int[] colors) {
        return out -> {
            byte[] rgb = new byte[3 * colors.length];
            byte[] alphas = new byte[colors.length];
            for (int i = 0; i < colors.length; i++) {
                rgb[3 * i] = (byte) Argb.red(colors[i]);
                rgb[3 * i + 1] = (byte) Argb.green(colors[i]);
                rgb[3 * i + 2] = (byte) Argb.blue(colors[i]);
                alphas[i] = (byte) Argb.alpha(colors[i]);
            }
            out.write(file, 0, HEADER_BYTES);
            PngChunks chunks = new PngChunks(out);
            chunks.add("PLTE", rgb);
            chunks.add("tRNS", alphas);
            out.write(file, HEADER_BYTES, file.length - HEADER_BYTES);
        };
    }

    private static byte[] compress(byte[][] rows) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            int width = rows[0].length;
            byte[] line = new byte[1 + width];
            IntFunction<byte[]> lines = y -> {
                System.arraycopy(rows[y], 0, line, 1, width);
                return line;
            };
            PngEncoder.write(
                    file,
                    width,
                    rows.length,
                    PngEncoder.INDEXED,
                    data -> Zlib.compress(line.length, rows.length, lines, data));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }
}
