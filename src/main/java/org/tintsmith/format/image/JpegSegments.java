package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Storage;

/** What a JPEG says before its pixels: its ICC profile, and its orientation as a PNG would hold it. */
record JpegSegments(ColorProfile profile, List<Chunk> chunks) {
    private static final byte[] ICC = "ICC_PROFILE\0".getBytes(US_ASCII);
    private static final byte[] EXIF = "Exif\0\0".getBytes(US_ASCII);
    private static final int APP1 = 0xffe1;
    private static final int APP2 = 0xffe2;
    private static final int COMMENT = 0xfffe;
    private static final int START_OF_SCAN = 0xffda;

    /** Gives a JPEG's reader the file without its profile, by which it would convert the pixels. Other files have no segments. */
    static JpegSegments takeFrom(Path file, ImageReader reader) throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("jpeg")) {
            return new JpegSegments(ColorProfile.NONE, List.of());
        }
        byte[] jpeg = Files.readAllBytes(file);
        JpegSegments segments = takeFrom(jpeg);
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)));
        return segments;
    }

    /** A profile for grey in a picture in colour, or the reverse, is one that no reader applies. */
    DecodedImage addTo(DecodedImage image) {
        Storage storage = image.storage().withChunks(chunks);
        boolean applies = !profile.equals(ColorProfile.NONE)
                && profile.needsColor() != storage.type().isGrey();
        return new DecodedImage(image.pixels(), image.indexing(), applies ? storage.withJpegProfile(profile) : storage);
    }

    /** Turns the profile's segments into comments, in place. */
    private static JpegSegments takeFrom(byte[] jpeg) {
        ByteBuffer bytes = ByteBuffer.wrap(jpeg);
        Map<Integer, byte[]> pieces = new TreeMap<>();
        List<Integer> places = new ArrayList<>();
        List<Chunk> chunks = List.of();
        int at = 2;
        while (at + 4 <= jpeg.length && jpeg[at] == -1 && bytes.getChar(at) != START_OF_SCAN) {
            int marker = bytes.getChar(at);
            // Any number of bytes of 255 may pad a marker.
            int end = marker == 0xffff ? at + 1 : Math.min(jpeg.length, at + 2 + bytes.getChar(at + 2));
            int body = at + 4;
            if (marker == APP2 && end > body + ICC.length + 2 && startsWith(jpeg, body, ICC)) {
                int number = Byte.toUnsignedInt(jpeg[body + ICC.length]);
                pieces.put(number, Arrays.copyOfRange(jpeg, body + ICC.length + 2, end));
                places.add(at);
            } else if (marker == APP1 && end > body + EXIF.length && startsWith(jpeg, body, EXIF)) {
                chunks = ExifOrientation.of(Arrays.copyOfRange(jpeg, body + EXIF.length, end)).stream()
                        .toList();
            }
            at = end;
        }
        ColorProfile profile = ColorProfile.ofIcc(Bytes.concat(pieces.values().toArray(byte[][]::new)));
        if (!profile.equals(ColorProfile.NONE)) {
            places.forEach(place -> bytes.putChar(place, (char) COMMENT));
        }
        return new JpegSegments(profile, chunks);
    }

    private static boolean startsWith(byte[] jpeg, int start, byte[] name) {
        return Arrays.equals(jpeg, start, start + name.length, name, 0, name.length);
    }
}
