package org.tintsmith.format.painter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import com.twelvemonkeys.imageio.util.IIOUtil;
import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;
import javax.imageio.stream.FileImageInputStream;
import org.tintsmith.image.PixelBuffer;

/** A Photoshop file, read by position. Nothing is taken on trust: reading past the end is an {@link IOException}. */
final class PsdInput extends FileImageInputStream {
    private static final int PACK_BITS = 1;
    private static final int ZIP = 2;
    private static final int ZIP_WITH_PREDICTION = 3;

    /** The most that each way of packing, from none, can shrink its bytes. */
    private static final int[] MAX_RATIO = {1, 64, 1032, 1032};

    PsdInput(Path file) throws IOException {
        super(file.toFile());
    }

    /** Reads a section's length, and returns where the section ends. */
    long sectionEnd() throws IOException {
        long end = readUnsignedInt() + getStreamPosition();
        if (end > length()) {
            throw new EOFException();
        }
        return end;
    }

    String text(int length) throws IOException {
        byte[] bytes = new byte[length];
        readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }

    /** Skips the padding of a field that began at {@code start}. */
    void align(long start, int multiple) throws IOException {
        seek(getStreamPosition() + Math.floorMod(start - getStreamPosition(), multiple));
    }

    /** Refuses planes that the bytes from {@code start} to {@code end} are too few for, and returns how they are packed. */
    int checkPlanes(long start, long end, long unpackedBytes) throws IOException {
        seek(start);
        int packing = readUnsignedShort();
        if (packing > ZIP_WITH_PREDICTION || end > length() || unpackedBytes / MAX_RATIO[packing] > end - start) {
            throw new EOFException();
        }
        return packing;
    }

    /**
     * Puts planes into the pixels of a picture, with 16 bits rounded to 8.
     *
     * @param planes how many are stored from {@code start} to {@code end}
     * @param targets for each plane that is wanted, the bits of a pixel that it sets
     */
    void readPlanes(long start, long end, int planes, int sampleBytes, PixelBuffer into, int... targets)
            throws IOException {
        int width = into.width();
        int packing = checkPlanes(start, end, into.bounds().area() * sampleBytes * planes);
        int[] rowLengths = new int[packing == PACK_BITS ? planes * into.height() : 0];
        byte[] lengths = new byte[Short.BYTES * rowLengths.length];
        readFully(lengths);
        Arrays.setAll(rowLengths, row -> ByteBuffer.wrap(lengths).getChar(Short.BYTES * row));
        byte[] bytes = new byte[width * sampleBytes];
        ByteBuffer row = ByteBuffer.wrap(bytes);
        InputStream stored =
                new BufferedInputStream(IIOUtil.createStreamAdapter(this, Math.max(0, end - getStreamPosition())));
        try (InputStream in = packing >= ZIP ? new InflaterInputStream(stored) : stored) {
            for (int line = 0; line < targets.length * into.height(); line++) {
                ByteStreams.readFully(packing == PACK_BITS ? unpacked(in.readNBytes(rowLengths[line])) : in, bytes);
                int target = targets[line / into.height()];
                int y = line % into.height();
                int sample = 0;
                for (int x = 0; x < width; x++) {
                    sample = (packing == ZIP_WITH_PREDICTION ? sample : 0)
                            + (sampleBytes == 1 ? row.get(x) : row.getShort(2 * x));
                    int level = sampleBytes == 1 ? sample & 0xff : ((sample & 0xffff) + 128) / 257;
                    into.set(x, y, (into.get(x, y) & ~target) | (level * 0x01010101 & target));
                }
            }
        }
    }

    private static InputStream unpacked(byte[] row) {
        return new DecoderStream(new ByteArrayInputStream(row), new PackBitsDecoder());
    }
}
