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
        return out -> write(
                out,
                width,
                height,
                RGBA,
                data -> Zlib.compress(1 + Integer.BYTES * width, height, lines(width, rows), data));
    }

    /** {@code pixels} writes the zlib stream. No palette is written. */
    static void write(OutputStream out, int width, int height, int colorType, AtomicFile.Content pixels)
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
        pixels.writeTo(chunks);
        chunks.add("IEND", new byte[0]);
    }

    /** Each line is a zero, for no filter, and then a row's samples. */
    private static IntFunction<byte[]> lines(int width, Rows rows) {
        int[] row = new int[width];
        byte[] line = new byte[1 + Integer.BYTES * width];
        IntBuffer samples = ByteBuffer.wrap(line).position(1).asIntBuffer();
        return y -> {
            rows.fill(y, row);
            alphaLast(row);
            samples.put(0, row);
            return line;
        };
    }

    private static void alphaLast(int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = Integer.rotateLeft(row[x], 8);
        }
    }
}
