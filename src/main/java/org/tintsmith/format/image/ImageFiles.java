package org.tintsmith.format.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Reads an image by its content, whatever its name. Pixels are the stored values, whatever its colour profile. */
public final class ImageFiles {
    public static final List<String> ENDINGS = List.of(".png", ".apng", ".gif", ".bmp", ".jpg", ".jpeg");

    static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_SIZE_END = 24;
    private static final long PNG_END = 0x49454e44ae426082L;

    private ImageFiles() {}

    public static boolean isImageName(Path file) {
        return ENDINGS.stream().anyMatch(ending -> FileNames.endsWith(file, ending));
    }

    /** The declared size, checked against the limits. No pixel is read. */
    public static Rect measure(Path file) {
        return Failure.in(file, () -> {
            ByteBuffer head = head(file);
            if (!isPng(head)) {
                return ImageIoFile.measure(file);
            }
            if (head.limit() < PNG_SIZE_END) {
                throw damaged();
            }
            return checked(Integer.toUnsignedLong(head.getInt(16)), Integer.toUnsignedLong(head.getInt(20)));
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

    public static boolean hasSeveralFrames(Path file) {
        return Failure.in(
                file,
                () -> isPng(head(file))
                        ? ApngFrames.count(file) > 1
                        : ImageIoFile.withReader(file, GifFrames::hasSeveral));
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
