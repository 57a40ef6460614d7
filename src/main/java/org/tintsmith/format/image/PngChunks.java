package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.tintsmith.sheet.Chunk;

/** Writes the chunks of a PNG. Used as a stream, it turns each write into one chunk of pixel data. */
final class PngChunks extends OutputStream {
    private final DataOutputStream out;

    PngChunks(OutputStream out) {
        this.out = new DataOutputStream(out);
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

    void add(List<Chunk> chunks, Predicate<Chunk> wanted) throws IOException {
        for (Chunk chunk : chunks) {
            if (wanted.test(chunk)) {
                add(chunk.type(), chunk.bytes());
            }
        }
    }

    private void add(String type, byte[] data, int start, int length) throws IOException {
        out.writeInt(length);
        out.write(type.getBytes(US_ASCII));
        out.write(data, start, length);
        out.writeInt(checksum(type, data, start, length));
    }

    static int checksum(String type, byte[] data, int start, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(US_ASCII));
        checksum.update(data, start, length);
        return (int) checksum.getValue();
    }
}
