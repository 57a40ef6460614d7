package org.tintsmith.format.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Storage;

/** Packs rows into a PNG's lines. Each line is a zero, for no filter, and then a row's samples. */
final class PngRows {
    private PngRows() {}

    static int lineBytes(int width, ColorType type, int bits) {
        return 1 + (width * type.channels() * bits + 7) / Byte.SIZE;
    }

    /** The pixels must fit the storage, which has no palette. Where it has a key, every clear pixel becomes that. */
    static IntFunction<byte[]> lines(int width, PngEncoder.Rows rows, Storage storage) {
        int[] row = new int[width];
        byte[] line = new byte[lineBytes(width, storage.type(), storage.bits())];
        IntBuffer words =
                ByteBuffer.wrap(line).position(1).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        byte[] levels = new byte[storage.type() == ColorType.GREY ? width : 0];
        Rgb key = storage.key();
        return y -> {
            rows.fill(y, row);
            if (key != null) {
                Arrays.setAll(row, x -> Argb.alpha(row[x]) == 0 ? key.packed() : row[x]);
            }
            switch (storage.type()) {
                case RGBA -> words.put(0, redFirst(row));
                case RGB -> packRgb(row, line);
                case GREY_ALPHA -> packGreyAndAlpha(row, line);
                case GREY -> pack(levelsOf(row, storage.bits(), levels), storage.bits(), line);
                case INDEXED -> throw new IllegalArgumentException("IndexedPng writes palettes");
            }
            return line;
        };
    }

    /** Packs one sample for each pixel, the first in a byte's highest bits. */
    static byte[] pack(byte[] samples, int bits, byte[] line) {
        if (bits == Byte.SIZE) {
            System.arraycopy(samples, 0, line, 1, samples.length);
            return line;
        }
        Arrays.fill(line, (byte) 0);
        for (int x = 0; x < samples.length; x++) {
            int at = 1 + x * bits / Byte.SIZE;
            line[at] = (byte) (line[at] | samples[x] << (Byte.SIZE - bits - x * bits % Byte.SIZE));
        }
        return line;
    }

    /** Swaps red and blue. With the lowest byte first, as processors store it, a pixel is then red, green, blue and alpha. */
    private static int[] redFirst(int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = (row[x] & 0xff00ff00) | Integer.rotateLeft(row[x] & 0x00ff00ff, 16);
        }
        return row;
    }

    private static void packRgb(int[] row, byte[] line) {
        for (int x = 0; x < row.length; x++) {
            line[3 * x + 1] = (byte) Argb.red(row[x]);
            line[3 * x + 2] = (byte) Argb.green(row[x]);
            line[3 * x + 3] = (byte) Argb.blue(row[x]);
        }
    }

    private static void packGreyAndAlpha(int[] row, byte[] line) {
        for (int x = 0; x < row.length; x++) {
            line[2 * x + 1] = (byte) Argb.blue(row[x]);
            line[2 * x + 2] = (byte) Argb.alpha(row[x]);
        }
    }

    private static byte[] levelsOf(int[] row, int bits, byte[] levels) {
        for (int x = 0; x < row.length; x++) {
            levels[x] = (byte) (Argb.blue(row[x]) >> (Byte.SIZE - bits));
        }
        return levels;
    }
}
