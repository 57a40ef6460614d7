package org.tintsmith.format.aseprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.InflaterInputStream;
import org.tintsmith.support.Failure;

/** A little-endian cursor over a part of an Aseprite file. Reading past its end is a {@link Failure}. */
final class Bytes {
    private final ByteBuffer buffer;

    Bytes(ByteBuffer buffer) {
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
    }

    static Failure damaged() {
        return new Failure("the Aseprite file is cut short or damaged. Save it again from Aseprite.");
    }

    int u8() {
        return Byte.toUnsignedInt(holding(1).get());
    }

    int u16() {
        return Short.toUnsignedInt(holding(2).getShort());
    }

    int s16() {
        return holding(2).getShort();
    }

    int s32() {
        return holding(4).getInt();
    }

    String string() {
        return UTF_8.decode(take(u16()).buffer).toString();
    }

    Bytes skip(int count) {
        take(count);
        return this;
    }

    /** The next {@code count} bytes, as a cursor of their own. */
    Bytes take(int count) {
        ByteBuffer part = holding(count).slice(buffer.position(), count);
        buffer.position(buffer.position() + count);
        return new Bytes(part);
    }

    /** The bytes that are left. The cursor does not move, so a linked cel can read them again. */
    InputStream open(boolean compressed) {
        InputStream raw =
                new ByteArrayInputStream(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
        return compressed ? new InflaterInputStream(raw) : raw;
    }

    /** Memory is taken only as the stream delivers, whatever count the file declares. */
    static Bytes read(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw damaged();
        }
        return new Bytes(ByteBuffer.wrap(bytes));
    }

    /** A cursor at an offset from this one's start. */
    Bytes at(int offset) {
        return new Bytes(buffer.slice(0, buffer.limit())).skip(offset);
    }

    private ByteBuffer holding(int count) {
        if (count < 0 || count > buffer.remaining()) {
            throw damaged();
        }
        return buffer;
    }
}
