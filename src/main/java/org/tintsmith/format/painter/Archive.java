package org.tintsmith.format.painter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** A ZIP whose entries are read within bounds. Damage of any kind is an {@link IOException}. */
final class Archive implements Closeable {
    /** No entry is unpacked past the size that it declares, which deflate cannot make more than 1,032 times its own. */
    private static final int MAX_RATIO = 1032;

    static final String MERGED = "mergedimage.png";
    private static final int PNG_SIZE_START = 16;

    private final ZipFile zip;
    private final long length;
    private final Map<String, ZipEntry> entries = new HashMap<>();

    interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    Archive(Path file) throws IOException {
        length = Files.size(file);
        // Programs write names as UTF-8 whether or not they say so.
        zip = new ZipFile(file.toFile(), UTF_8);
        try {
            zip.stream().forEach(entry -> entries.put(entry.getName(), entry));
        } catch (IllegalArgumentException notText) {
            zip.close();
            throw new IOException(notText);
        }
    }

    Set<String> names() {
        return entries.keySet();
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** The size that an entry unpacks to; -1 if it is missing, or the file is too small to hold it. */
    long sizeOf(String name) {
        ZipEntry entry = entries.get(name);
        return entry == null || entry.getSize() / MAX_RATIO > length ? -1 : entry.getSize();
    }

    /** Reads an entry of at most {@code maxBytes}, and then checks its checksum. */
    <T> T read(String name, long maxBytes, Reading<T> reading) throws IOException {
        ZipEntry entry = entry(name);
        if (entry.getSize() > maxBytes) {
            throw new Failure("its entry " + name + " unpacks to " + entry.getSize() + " bytes, past the limit of "
                    + maxBytes + ". Save it again from your paint program.");
        }
        try (CheckedInputStream in =
                new CheckedInputStream(ByteStreams.limit(zip.getInputStream(entry), entry.getSize()), new CRC32())) {
            T result = reading.from(in);
            ByteStreams.exhaust(in);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name);
            }
            return result;
        }
    }

    byte[] text(String name) throws IOException {
        return read(name, Limits.TEXT_BYTES, InputStream::readAllBytes);
    }

    PixelBuffer png(String name, Progress progress) throws IOException {
        long size = sizeOf(name);
        return read(
                name,
                2 * Long.BYTES * Limits.PIXELS,
                in -> ImageFiles.decodePng(in, size, progress).pixels());
    }

    /** The program's own flattened picture, which must fill the canvas. */
    PixelBuffer merged(Rect size, Progress progress) throws IOException {
        PixelBuffer picture = png(MERGED, progress);
        if (!picture.bounds().equals(size)) {
            throw new ZipException(MERGED);
        }
        return picture;
    }

    /** That of the flattened picture, if there is one. */
    ColorProfile mergedProfile() throws IOException {
        if (!has(MERGED)) {
            return ColorProfile.NONE;
        }
        try (InputStream in =
                new BufferedInputStream(ByteStreams.limit(zip.getInputStream(entry(MERGED)), sizeOf(MERGED)))) {
            return ColorProfile.of(PngMetadata.read(in, ColorProfile.CHUNK_TYPES::contains, () -> {}));
        }
    }

    /** Refuses a canvas that the flattened picture does not bear out, before any memory is taken for it. */
    void checkMergedSize(Rect size) throws IOException {
        try (DataInputStream in = new DataInputStream(zip.getInputStream(entry(MERGED)))) {
            in.skipNBytes(PNG_SIZE_START);
            if (in.readInt() != size.width() || in.readInt() != size.height()) {
                throw new ZipException(MERGED);
            }
        }
    }

    private ZipEntry entry(String name) throws IOException {
        ZipEntry entry = entries.get(name);
        if (entry == null || sizeOf(name) < 0) {
            throw new ZipException(name);
        }
        return entry;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
