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
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;

/** Tells whether a PNG on disk holds a picture, however it was compressed. */
final class SamePicture {
    private static final int SIGNATURE_BYTES = 8;
    private static final Set<String> MEANINGFUL = Set.of("PLTE", "tRNS", "acTL", "fcTL");

    private SamePicture() {}

    /**
     * A wanted palette must be there in its order, since games swap its entries.
     *
     * @param anyType whether a file of another colour type, as an optimiser leaves it, may stand for one of RGBA
     */
    static boolean test(byte[] wanted, Path file, boolean anyType) {
        try {
            byte[] found = Files.readAllBytes(file);
            PngReaderByte ours = new PngReaderByte(new ByteArrayInputStream(wanted));
            PngReaderByte theirs = new PngReaderByte(new ByteArrayInputStream(found));
            try {
                ImageInfo info = ours.imgInfo;
                if (info.equals(theirs.imgInfo)) {
                    return sameRows(ours, theirs) && Arrays.equals(besidesRows(wanted), besidesRows(found));
                }
                return anyType
                        && info.channels == 4
                        && info.bitDepth == 8
                        && besidesRows(wanted).length == 0
                        && samePixels(ours, ImageFiles.read(file, warning -> {}, Progress.NONE));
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

    private static boolean samePixels(PngReaderByte ours, PixelBuffer found) {
        if (found.width() != ours.imgInfo.cols || found.height() != ours.imgInfo.rows) {
            return false;
        }
        for (int y = 0; y < found.height(); y++) {
            ByteBuffer row = ByteBuffer.wrap(ours.readRowByte().getScanlineByte());
            for (int x = 0; x < found.width(); x++) {
                if (Integer.rotateRight(row.getInt(), 8) != found.get(x, y)) {
                    return false;
                }
            }
        }
        return true;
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
                meaning.write(png, at + 8 + serial, length - serial);
            }
            at += length + 12;
        }
        return meaning.toByteArray();
    }
}
