package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngReaderByte;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.PngDecoder;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Progress;

/** Tells whether a PNG on disk holds a picture, however it was compressed. */
final class SamePicture {
    private static final int SIGNATURE_BYTES = 8;
    private static final int COLOR_TYPE_AT = 25;
    private static final int INDEXED = 3;
    private static final Set<String> MEANINGFUL = Set.of("PLTE", "tRNS", "acTL", "fcTL");

    private SamePicture() {}

    /**
     * A wanted palette must be there in its order, since games swap its entries.
     *
     * @param mayBeOptimised whether the file may have another colour type than one without a palette, and lack notes
     */
    static boolean test(byte[] wanted, Path file, boolean mayBeOptimised) {
        try {
            byte[] found = Files.readAllBytes(file);
            PngReaderByte ours = new PngReaderByte(new ByteArrayInputStream(wanted));
            PngReaderByte theirs = new PngReaderByte(new ByteArrayInputStream(found));
            try {
                ImageInfo info = ours.imgInfo;
                if (!SameChunks.test(wanted, found, mayBeOptimised)) {
                    return false;
                }
                if (info.equals(theirs.imgInfo)) {
                    return sameRows(ours, theirs) && Arrays.equals(besidesRows(wanted), besidesRows(found));
                }
                return mayBeOptimised
                        && !info.indexed
                        && PngMetadata.read(new ByteArrayInputStream(wanted), "acTL"::equals, () -> {})
                                .isEmpty()
                        && samePixels(
                                PngDecoder.pixelsOf(wanted, new Rect(0, 0, info.cols, info.rows)),
                                ImageFiles.read(file, warning -> {}, Progress.NONE));
            } finally {
                ours.close();
                theirs.close();
            }
        } catch (IOException | RuntimeException damaged) {
            // PNGJ reports bad data through several kinds of unchecked exception.
            return false;
        }
    }

    private static boolean sameRows(PngReaderByte ours, PngReaderByte theirs) {
        while (ours.hasMoreRows()) {
            if (!Arrays.equals(
                    ours.readRowByte().getScanlineByte(), theirs.readRowByte().getScanlineByte())) {
                return false;
            }
        }
        theirs.end();
        return true;
    }

    private static boolean samePixels(PixelBuffer wanted, PixelBuffer found) {
        return wanted.bounds().equals(found.bounds()) && Arrays.equals(wanted.toArray(), found.toArray());
    }

    /** The palette, and a moving picture's timing and later frames, inflated. */
    private static byte[] besidesRows(byte[] png) throws IOException {
        ByteArrayOutputStream meaning = new ByteArrayOutputStream();
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        for (int at = SIGNATURE_BYTES; at < png.length; ) {
            int length = Objects.checkIndex(ByteBuffer.wrap(png).getInt(at), png.length);
            String type = new String(png, at + 4, 4, UTF_8);
            // The chunks of frames start with a serial number, which depends on how the data was cut up.
            int serial = type.startsWith("f") ? 4 : 0;
            if (type.equals("fdAT")) {
                frame.write(png, at + 8 + serial, length - serial);
            } else if (frame.size() > 0) {
                try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(frame.toByteArray()))) {
                    in.transferTo(meaning);
                }
                frame.reset();
            }
            if (MEANINGFUL.contains(type)) {
                int end = at + 8 + length;
                // A palette's last entries are opaque whether tRNS lists them or not.
                while (type.equals("tRNS") && png[COLOR_TYPE_AT] == INDEXED && end > at + 8 && png[end - 1] == -1) {
                    end--;
                }
                meaning.write(png, at + 8 + serial, end - at - 8 - serial);
            }
            at += length + 12;
        }
        return meaning.toByteArray();
    }
}
