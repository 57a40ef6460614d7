package org.tintsmith.format.image;

import ar.com.hjg.pngj.PngHelperInternal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Storage;

/** Writes PNGs from rows, so that a large picture is never held whole. Flat colours pack best unfiltered. */
public final class PngEncoder {
    /** Supplies an image's pixels, row after row. */
    public interface Rows {
        void fill(int y, int[] row);
    }

    private PngEncoder() {}

    public static AtomicFile.Content of(PixelBuffer image) {
        return of(image.width(), image.height(), (y, row) -> image.readRow(0, y, row, row.length));
    }

    public static AtomicFile.Content of(int width, int height, Rows rows) {
        return of(width, height, rows, Storage.RGBA);
    }

    /** The pixels must fit the storage, which has no palette. */
    public static AtomicFile.Content of(int width, int height, Rows rows, Storage storage) {
        List<Chunk> colors = new ArrayList<>();
        if (storage.key() != null) {
            colors.add(colorChunk("tRNS", storage.key(), storage));
        }
        if (storage.background() != null) {
            colors.add(colorChunk("bKGD", storage.background(), storage));
        }
        int lineBytes = PngRows.lineBytes(width, storage.type(), storage.bits());
        return file(
                width,
                height,
                storage,
                colors,
                data -> Zlib.compress(lineBytes, height, PngRows.lines(width, rows, storage), data));
    }

    /** {@code colors} are the chunks that depend on the colour type, and {@code pixels} writes the zlib stream. */
    static AtomicFile.Content file(
            int width, int height, Storage storage, List<Chunk> colors, AtomicFile.Content pixels) {
        return out -> {
            PngChunks chunks = start(out, width, height, storage);
            chunks.add(storage.profile().chunks(), chunk -> true);
            chunks.add(storage.chunks(), chunk -> chunk.is("sBIT"));
            chunks.add(colors, chunk -> true);
            chunks.add(storage.chunks(), chunk -> !chunk.is("sBIT") && !chunk.followsPixels());
            pixels.writeTo(chunks);
            chunks.add(storage.chunks(), Chunk::followsPixels);
            chunks.add("IEND", new byte[0]);
        };
    }

    private static PngChunks start(OutputStream out, int width, int height, Storage storage) throws IOException {
        out.write(PngHelperInternal.getPngIdSignature());
        PngChunks chunks = new PngChunks(out);
        chunks.add(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) storage.bits())
                        .put(code(storage.type()))
                        .array());
        return chunks;
    }

    private static byte code(ColorType type) {
        return switch (type) {
            case GREY -> 0;
            case RGB -> 2;
            case INDEXED -> 3;
            case GREY_ALPHA -> 4;
            case RGBA -> 6;
        };
    }

    private static Chunk colorChunk(String type, Rgb color, Storage storage) {
        return new Chunk(
                type,
                storage.type().isGrey()
                        ? new byte[] {0, (byte) (color.red() >> (Byte.SIZE - storage.bits()))}
                        : new byte[] {0, (byte) color.red(), 0, (byte) color.green(), 0, (byte) color.blue()});
    }
}
