package org.tintsmith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.tintsmith.format.io.AtomicFile;

/** Writes small Aseprite files, chunk by chunk. */
public final class AsepriteFixture {
    private final ByteArrayOutputStream frames = new ByteArrayOutputStream();
    private final int size;
    private final int depth;
    private final int flags;
    private int count;

    public AsepriteFixture(int size, int depth, int flags) {
        this.size = size;
        this.depth = depth;
        this.flags = flags;
    }

    /** Each letter of {@code layout} is a field: b a byte, w a word, d a double word, s a string, r raw bytes, and . a spare byte. */
    public static byte[] fields(String layout, Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Iterator<Object> next = List.of(values).iterator();
        layout.chars().forEach(kind -> {
            switch (kind) {
                case '.' -> out.write(0);
                case 'r' -> out.writeBytes((byte[]) next.next());
                case 's' -> {
                    byte[] text = next.next().toString().getBytes(UTF_8);
                    out.writeBytes(fields("wr", text.length, text));
                }
                default -> {
                    int value = (Integer) next.next();
                    IntStream.range(0, 1 << "bwd".indexOf(kind)).forEach(i -> out.write(value >> (8 * i)));
                }
            }
        });
        return out.toByteArray();
    }

    public static byte[] chunk(int type, String layout, Object... values) {
        byte[] body = fields(layout, values);
        return fields("dwr", body.length + 6, type, body);
    }

    public static byte[] layer(int flags, int type, int level, int blend, int opacity) {
        return chunk(0x2004, "www....wb...sd", flags, type, level, blend, opacity, "layer", 0);
    }

    /** A compressed cel of one pixel, given in the file's own bytes. */
    public static byte[] cel(int layer, int x, int zIndex, int... pixel) {
        return chunk(0x2005, "wwwbww.....wwr", layer, x, 0, 255, 2, zIndex, 1, 1, zlib(pixel));
    }

    public static byte[] zlib(int... bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            for (int value : bytes) {
                out.write(value);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    public AsepriteFixture frame(int millis, byte[]... chunks) {
        byte[] body = fields("r".repeat(chunks.length), (Object[]) chunks);
        frames.writeBytes(fields("dwww..dr", body.length + 16, 0xf1fa, chunks.length, millis, 0, body));
        count++;
        return this;
    }

    public Path write(Path file) {
        byte[] header = Arrays.copyOf(fields("dwwwwwdw", 0, 0xa5e0, count, size, size, depth, flags, 100), 128);
        AtomicFile.write(file, out -> out.write(fields("rr", header, frames.toByteArray())));
        return file;
    }

    /** Two frames that use every kind of chunk: a palette, a group, a tilemap, a link, a tag and a slice. */
    public static Path writeRich(Path file) {
        return new AsepriteFixture(4, 8, 1)
                .frame(
                        70,
                        chunk(0x2019, "ddd........wdwdwd", 3, 0, 2, 0, 0, 0, 0xff0000ff, 0, 0xffff0000),
                        chunk(0x2023, "dddwww..............sdr", 0, 2, 2, 2, 1, 1, "tiles", 0, zlib(0, 0, 1, 2)),
                        layer(1, 1, 0, 0, 0),
                        layer(1, 0, 1, 0, 255),
                        layer(1, 2, 0, 0, 255),
                        cel(1, 3, 0, 1),
                        chunk(
                                0x2005,
                                "wwwbww.....wwwdddd..........r",
                                2,
                                0,
                                1,
                                255,
                                3,
                                0,
                                2,
                                1,
                                8,
                                0x1f,
                                0x20,
                                0x40,
                                0x80,
                                zlib(0x01, 0x21)),
                        chunk(0x2018, "w........wwbw..........s", 1, 0, 1, 1, 0, "back"),
                        chunk(0x2022, "dddsddddddd", 1, 2, 0, "hand", 0, 1, 1, 2, 2, 1, 2))
                .frame(0, chunk(0x2005, "wwwbww.....w", 1, 3, 0, 255, 1, 0, 0))
                .write(file);
    }
}
