package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes the chunks of a PNG. Used as a stream, it turns each write into one chunk of pixel data. */
final class PngChunks extends OutputStream {
    private final OutputStream out;

    PngChunks(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] data, int start, int length) throws IOException {
        add("IDAT", data, start, length);
    }

    void add(String type, byte[] data) throws IOException {
        add(type, data, 0, data.length);
    }

    private void add(String type, byte[] data, int start, int length) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(length + 12)
                .putInt(length)
                .put(type.getBytes(US_ASCII))
                .put(data, start, length);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, length + 4);
        out.write(chunk.putInt((int) checksum.getValue()).array());
    }
}
