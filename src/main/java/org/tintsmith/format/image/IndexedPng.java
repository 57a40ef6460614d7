package org.tintsmith.format.image;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.chunks.ChunkHelper;
import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;

/** A picture of at most 256 colours, compressed once. Its variants differ only in their palettes. */
public final class IndexedPng {
    public static final int MAX_COLORS = 256;

    /** The signature and the IHDR chunk, after which the palette goes. */
    private static final int HEADER_BYTES = 33;

    private static final int CHUNK_OVERHEAD = 12;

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
        return new IndexedPng(palette, compress(rows, palette.length));
    }

    public int[] palette() {
        return palette.clone();
    }

    /** The picture with each entry of {@link #palette()} replaced by the one at its place here. */
    public AtomicFile.Content withPalette(int[] colors) {
        return out -> {
            ChunkRaw rgb = new ChunkRaw(3 * colors.length, ChunkHelper.PLTE, true);
            ChunkRaw alphas = new ChunkRaw(colors.length, ChunkHelper.tRNS, true);
            for (int i = 0; i < colors.length; i++) {
                rgb.data[3 * i] = (byte) Argb.red(colors[i]);
                rgb.data[3 * i + 1] = (byte) Argb.green(colors[i]);
                rgb.data[3 * i + 2] = (byte) Argb.blue(colors[i]);
                alphas.data[i] = (byte) Argb.alpha(colors[i]);
            }
            ByteArrayOutputStream head = new ByteArrayOutputStream();
            head.write(file, 0, HEADER_BYTES);
            rgb.writeChunk(head);
            alphas.writeChunk(head);
            head.writeTo(out);
            int pixelsStart = HEADER_BYTES + CHUNK_OVERHEAD + 3 * palette.length;
            out.write(file, pixelsStart, file.length - pixelsStart);
        };
    }

    private static byte[] compress(byte[][] rows, int colors) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            PngEncoder.write(
                    file,
                    new ImageInfo(rows[0].length, rows.length, 8, false, false, true),
                    writer -> writer.getMetadata().createPLTEChunk().setNentries(colors),
                    (y, bytes) -> System.arraycopy(rows[y], 0, bytes, 0, bytes.length));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }
}
