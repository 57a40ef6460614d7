package org.tintsmith.sheet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Something that a picture's file holds beside its pixels, in the form of a PNG chunk. It is immutable. */
public final class Chunk {
    private final String type;
    private final byte[] data;
    private final boolean followsPixels;

    public Chunk(String type, byte[] data, boolean followsPixels) {
        this.type = type;
        this.data = data.clone();
        this.followsPixels = followsPixels;
    }

    public Chunk(String type, byte[] data) {
        this(type, data, false);
    }

    public String type() {
        return type;
    }

    public boolean is(String wanted) {
        return type.equals(wanted);
    }

    public int length() {
        return data.length;
    }

    /** A copy of its data. */
    public byte[] bytes() {
        return data.clone();
    }

    /** The big-endian number that starts at this byte. */
    public int intAt(int offset) {
        return ByteBuffer.wrap(data).getInt(offset);
    }

    /** Whether the file has it after the pixels. A chunk must stay on its side of them. */
    public boolean followsPixels() {
        return followsPixels;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunk chunk
                && type.equals(chunk.type)
                && followsPixels == chunk.followsPixels
                && Arrays.equals(data, chunk.data);
    }

    @Override
    public int hashCode() {
        return 31 * type.hashCode() + data.length;
    }

    @Override
    public String toString() {
        return type + " (" + data.length + " bytes)";
    }
}
