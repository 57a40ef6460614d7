package org.tintsmith.format.image;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;

/** Writes 8-bit RGBA PNGs a row at a time, so that a baked picture never has to be held whole. */
public final class PngEncoder {
    /** Flat colours pack best unfiltered, and this level is far quicker than zlib's default for nearly its size. */
    static final int COMPRESSION = 4;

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
            write(out, new ImageInfo(width, height, 8, true), writer -> {}, (y, bytes) -> {
                rows.fill(y, row);
                for (int x = 0; x < width; x++) {
                    row[x] = Integer.rotateLeft(row[x], 8);
                }
                ByteBuffer.wrap(bytes).asIntBuffer().put(row);
            });
        };
    }

    static void write(OutputStream out, ImageInfo info, Consumer<PngWriter> prepare, BiConsumer<Integer, byte[]> rows)
            throws IOException {
        PngWriter writer = new PngWriter(out, info);
        try {
            writer.setShouldCloseStream(false);
            writer.setFilterType(FilterType.FILTER_NONE);
            writer.setCompLevel(COMPRESSION);
            prepare.accept(writer);
            ImageLineByte line = new ImageLineByte(info);
            for (int y = 0; y < info.rows; y++) {
                rows.accept(y, line.getScanlineByte());
                writer.writeRow(line);
            }
            writer.end();
        } catch (PngjException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
        }
    }
}
