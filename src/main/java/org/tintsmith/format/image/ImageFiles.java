package org.tintsmith.format.image;

import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Reads an image by its content, whatever its name; only a TGA, which has no signature, needs its ending. Pixels are the stored values, whatever its colour profile. */
public final class ImageFiles {
    public static final List<String> ENDINGS = List.of(
            ".png", ".apng", ".gif", ".bmp", ".jpg", ".jpeg", ".jpe", ".jfif", ".tga", ".webp", ".tif", ".tiff");

    static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_SIZE_END = 24;
    private static final long PNG_END = 0x49454e44ae426082L;

    /** Deflate packs at most 1,032 bytes into one, and a byte holds at most 8 pixels. */
    private static final int MAX_PIXELS_PER_BYTE = 1032 * Byte.SIZE;

    private ImageFiles() {}

    public static boolean isImageName(Path file) {
        return FileNames.endsWith(file, ENDINGS);
    }

    /** The declared size, checked against the limits. No pixel is read. */
    public static Rect measure(Path file) {
        return Failure.in(file, () -> {
            ByteBuffer head = head(file);
            return isPng(head) ? pngSize(head) : ImageIoFile.measure(file);
        });
    }

    public static PixelBuffer read(Path file, Consumer<String> warnings, Progress progress) {
        return decode(file, warnings, progress).pixels();
    }

    public static DecodedImage decode(Path file, Consumer<String> warnings, Progress progress) {
        Rect size = measure(file);
        return Failure.in(file, () -> {
            if (!isPng(head(file))) {
                return ImageIoFile.read(file, warnings);
            }
            if (ApngFrames.count(file) > 1) {
                warnings.accept(firstFrameOnly(file));
            }
            return PngDecoder.read(file, size, warnings, progress);
        });
    }

    /** A PNG that lies inside another file, whose entry there has this many bytes. */
    public static DecodedImage decodePng(InputStream entry, long length, Progress progress) throws IOException {
        InputStream in = new BufferedInputStream(entry) {
            @Override
            public void close() {
                // PNGJ closes what it has read, but the entry is the caller's.
            }
        };
        in.mark(PNG_SIZE_END);
        ByteBuffer head = ByteBuffer.wrap(in.readNBytes(PNG_SIZE_END));
        in.reset();
        if (!isPng(head)) {
            throw damaged();
        }
        Rect size = pngSize(head);
        if (size.area() / MAX_PIXELS_PER_BYTE > length) {
            throw damaged();
        }
        return PngDecoder.read(
                ByteStreams.limit(in, 2 * Long.BYTES * size.area() + Limits.TEXT_BYTES), size, List.of(), progress);
    }

    public static boolean hasSeveralFrames(Path file) {
        return Failure.in(
                file, () -> isPng(head(file)) ? ApngFrames.count(file) > 1 : ImageIoFile.hasSeveralFrames(file));
    }

    /** The whole pictures of a file that {@link #hasSeveralFrames}. */
    public static List<TimedPicture> frames(Path file, Progress progress) {
        return Failure.in(
                file,
                () -> isPng(head(file))
                        ? ApngFrames.read(file, measure(file), progress)
                        : ImageIoFile.withReader(file, reader -> GifFrames.read(reader, progress)));
    }

    /** How many times a file that {@link #hasSeveralFrames} plays, where 0 is for ever. */
    public static int plays(Path file) {
        return Failure.in(
                file,
                () -> isPng(head(file)) ? ApngFrames.plays(file) : ImageIoFile.withReader(file, GifFrames::plays));
    }

    static String firstFrameOnly(Path file) {
        return FileNames.of(file)
                + " has several frames, and only the first is read. For all of them, open it by itself, with --frames.";
    }

    /** Whether a file that is named as a PNG does not end as one. Only decoding it can tell for sure. */
    public static boolean mayBeCutShort(Path file) {
        if (!FileNames.endsWith(file, ".png")) {
            return false;
        }
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            ByteBuffer tail = ByteBuffer.allocate(Long.BYTES);
            in.position(Math.max(0, in.size() - Long.BYTES)).read(tail);
            return tail.getLong(0) != PNG_END;
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    static Rect checked(long width, long height) {
        Limits.checkSides("the image", width, height);
        Limits.checkPixels(width * height);
        return new Rect(0, 0, (int) width, (int) height);
    }

    static Failure damaged() {
        return new Failure("the image is cut short or damaged. Save it again from your paint program.");
    }

    private static Rect pngSize(ByteBuffer head) {
        if (head.limit() < PNG_SIZE_END) {
            throw damaged();
        }
        return checked(Integer.toUnsignedLong(head.getInt(16)), Integer.toUnsignedLong(head.getInt(20)));
    }

    /** Both BMP and TGA have a fourth byte that some programs use for alpha, and others leave at zero. */
    static PixelBuffer opaqueIfAllClear(PixelBuffer image) {
        return image.boundsOfAlpha(1).isEmpty() ? image.map(pixel -> pixel | Argb.ALPHA_MASK) : image;
    }

    private static boolean isPng(ByteBuffer head) {
        return head.limit() >= Long.BYTES && head.getLong(0) == PNG_SIGNATURE;
    }

    private static ByteBuffer head(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return ByteBuffer.wrap(in.readNBytes(PNG_SIZE_END));
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }
}
