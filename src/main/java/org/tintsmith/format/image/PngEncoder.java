package org.tintsmith.format.image;

import ar.com.hjg.pngj.PngHelperInternal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.IntFunction;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;

/** Writes 8-bit PNGs from rows, so that a large picture is never held whole. Flat colours pack best unfiltered. */
public final class PngEncoder {
    static final int INDEXED = 3;
    private static final int RGBA = 6;

    /** Supplies an image's pixels, row after row. */
    public interface Rows {
        void fill(int y, int[] row);
    }

    private PngEncoder() {}

    public static AtomicFile.Content of(PixelBuffer image) {
        return of(image.width(), image.height(), (y, row) -> image.readRow(0, y, row, row.length));
    }

    public static AtomicFile.Content of(int width, int height, Rows rows) {
        return out -> {
            int[] row = new int[width];
            byte[] line = new byte[1 + Integer.BYTES * width];
            IntBuffer samples = ByteBuffer.wrap(line).position(1).asIntBuffer();
            write(out, width, height, RGBA, y -> {
                rows.fill(y, row);
                alphaLast(row);
                samples.put(0, row);
                return line;
            });
        };
    }

    /** Each line is a zero, for no filter, and then a row's samples. No palette is written. */
    static void write(OutputStream out, int width, int height, int colorType, IntFunction<byte[]> lines)
            throws IOException {
        out.write(PngHelperInternal.getPngIdSignature());
        PngChunks chunks = new PngChunks(out);
        chunks.add(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) colorType)
                        .array());
        Zlib.compress(1 + width * (colorType == RGBA ? Integer.BYTES : 1), height, lines, chunks);
        chunks.add("IEND", new byte[0]);
    }

    private static void alphaLast(int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = Integer.rotateLeft(row[x], 8);
        }
    }
}
