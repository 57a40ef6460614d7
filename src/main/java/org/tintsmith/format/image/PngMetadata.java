package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** Reads what a PNG holds beside its pixels. Chunks are taken as bytes, so none needs to be understood. */
public final class PngMetadata {
    /** The chunk in which Doom's tools keep a sprite's offsets: the x and y of its pivot. */
    public static final String OFFSETS = "grAb";

    private static final int MAX_BYTES = 16 << 20;

    /** What is counted for each chunk beside its data, so that the limit also bounds their number. */
    private static final int CHUNK_COST = 64;

    /** The case of a type's letters says that it is optional, and that it stays true when the pixels change. */
    private static final Pattern SAFE_TO_COPY = Pattern.compile("[a-z][a-zA-Z][A-Z][a-z]");

    /** These are not safe to copy blindly, but {@link Storage} keeps them true. */
    private static final Set<String> UNDERSTOOD = Set.of("sBIT", "bKGD");

    private PngMetadata() {}

    /** The point that the file's offsets name. It is empty unless the file is a PNG that has them before its pixels. */
    public static Optional<Point> pivot(Path file) {
        return read(file, OFFSETS::equals, "IDAT", warning -> {}).stream()
                .filter(chunk -> chunk.length() == 2 * Integer.BYTES)
                .findFirst()
                .map(chunk -> new Point(chunk.intAt(0), chunk.intAt(Integer.BYTES)));
    }

    /** Whether a chunk of this type goes with the picture into a variant. */
    public static boolean isCarried(String type) {
        return SAFE_TO_COPY.matcher(type).matches()
                || UNDERSTOOD.contains(type)
                || ColorProfile.CHUNK_TYPES.contains(type);
    }

    /** The sound chunks of the wanted types, in order. What follows a damaged length is not read. */
    public static List<Chunk> read(InputStream png, Predicate<String> wanted, Runnable overLimit) throws IOException {
        return read(png, wanted, "IEND", overLimit);
    }

    private static List<Chunk> read(InputStream png, Predicate<String> wanted, String last, Runnable overLimit)
            throws IOException {
        DataInputStream in = new DataInputStream(png);
        List<Chunk> chunks = new ArrayList<>();
        long room = MAX_BYTES;
        boolean followsPixels = false;
        try {
            boolean hasMore = in.readLong() == ImageFiles.PNG_SIGNATURE;
            while (hasMore) {
                long length = Integer.toUnsignedLong(in.readInt());
                String type = new String(in.readNBytes(4), ISO_8859_1);
                boolean isWanted = wanted.test(type);
                if (isWanted && length + CHUNK_COST <= room) {
                    room -= length + CHUNK_COST;
                    byte[] data = in.readNBytes((int) length);
                    if (in.readInt() == PngChunks.checksum(type, data, 0, data.length)) {
                        chunks.add(new Chunk(type, data, followsPixels));
                    }
                } else {
                    in.skipNBytes(length + Integer.BYTES);
                    if (isWanted) {
                        overLimit.run();
                    }
                }
                followsPixels |= type.equals("IDAT");
                hasMore = !type.equals(last);
            }
            return chunks;
        } catch (EOFException cutShort) {
            // The decoder judges whether the picture itself is whole.
            return chunks;
        }
    }

    /** The file's chunks that {@link #isCarried}. */
    static List<Chunk> carried(Path file, Consumer<String> warnings) {
        return read(file, PngMetadata::isCarried, "IEND", warnings);
    }

    /**
     * @param plain the type, the depth and the key
     * @param level turns one of the file's samples into 8 bits
     */
    static Storage storage(Storage plain, List<Chunk> carried, IntUnaryOperator level, @Nullable Indexing indexing) {
        List<Chunk> profile = new ArrayList<>();
        List<Chunk> others = new ArrayList<>();
        Rgb background = null;
        for (Chunk chunk : carried) {
            if (ColorProfile.CHUNK_TYPES.contains(chunk.type())) {
                // Readers ignore a profile that comes after the pixels.
                if (!chunk.followsPixels()) {
                    profile.add(chunk);
                }
            } else if (chunk.is("bKGD")) {
                background = background(chunk, plain.type(), level, indexing);
                if (background != null && indexing != null) {
                    others.add(chunk);
                }
            } else {
                others.add(chunk.is("sBIT") ? withinEightBits(chunk) : chunk);
            }
        }
        return new Storage(
                plain.type(),
                plain.bits(),
                plain.key(),
                background,
                ColorProfile.of(profile),
                List.copyOf(others),
                false);
    }

    private static List<Chunk> read(Path file, Predicate<String> wanted, String last, Consumer<String> warnings) {
        boolean[] isOverLimit = {false};
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1024)) {
            List<Chunk> chunks = read(in, wanted, last, () -> isOverLimit[0] = true);
            if (isOverLimit[0]) {
                warnings.accept(FileNames.of(file) + " holds more than " + (MAX_BYTES >> 20)
                        + " MB beside its pixels, and its variants will lack the rest.");
            }
            return chunks;
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    private static @Nullable Rgb background(
            Chunk chunk, ColorType type, IntUnaryOperator level, @Nullable Indexing indexing) {
        ByteBuffer data = ByteBuffer.wrap(chunk.bytes());
        if (indexing != null) {
            int entry = chunk.length() == 1 ? Byte.toUnsignedInt(data.get()) : Integer.MAX_VALUE;
            return entry < indexing.palette().size() ? Rgb.of(indexing.palette().get(entry)) : null;
        }
        int step = type.isGrey() ? 0 : 2;
        IntUnaryOperator channel = index -> Math.min(255, level.applyAsInt(data.getChar(step * index)));
        return chunk.length() == 2 + 2 * step
                ? new Rgb(channel.applyAsInt(0), channel.applyAsInt(1), channel.applyAsInt(2))
                : null;
    }

    private static Chunk withinEightBits(Chunk significantBits) {
        byte[] counts = significantBits.bytes();
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (byte) Math.min(Byte.SIZE, counts[i]);
        }
        return new Chunk(significantBits.type(), counts);
    }
}
