package org.tintsmith.format.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tintsmith.format.aseprite.AsepriteReader;
import org.tintsmith.format.image.DecodedImage;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** The colours of the palette files that are not text: an image, an Aseprite file and a RIFF palette. */
final class BinaryPalettes {
    private BinaryPalettes() {}

    /** Empty if the file is none of these. */
    static Optional<List<Rgb>> read(Path file) {
        if (ImageFiles.isImageName(file)) {
            return Optional.of(ofImage(ImageFiles.decode(file, warning -> {}, Progress.NONE)));
        }
        if (FileNames.endsWith(file, ".ase") || FileNames.endsWith(file, ".aseprite")) {
            return Optional.of(visible(AsepriteReader.palette(file).stream().mapToInt(entry -> entry)));
        }
        return TextFile.parse(
                file,
                in -> new String(in.readNBytes(4), UTF_8).equals("RIFF")
                        ? Optional.of(ofRiff(ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN)))
                        : Optional.empty());
    }

    /** The colours that it shows: in the order of its own palette, or else row by row. */
    private static List<Rgb> ofImage(DecodedImage image) {
        List<Rgb> shown = visible(Arrays.stream(image.pixels().toArray()));
        Indexing indexing = image.indexing();
        return indexing == null
                ? shown
                : visible(indexing.palette().stream().mapToInt(entry -> entry)).stream()
                        .filter(shown::contains)
                        .toList();
    }

    /** Each colour once. It stops just past the limit. */
    private static List<Rgb> visible(IntStream pixels) {
        return pixels.filter(pixel -> Argb.alpha(pixel) > 0)
                .map(pixel -> pixel & Argb.RGB_MASK)
                .distinct()
                .limit(PaletteFile.MAX_COLORS + 1L)
                .mapToObj(Rgb::of)
                .toList();
    }

    /** The chunk "data" has a version, a count, and then red, green, blue and a flag for each colour. */
    private static List<Rgb> ofRiff(ByteBuffer bytes) {
        try {
            bytes.getInt();
            if (!name(bytes).equals("PAL ")) {
                throw new Failure("it is a RIFF file, but not a palette.");
            }
            while (!name(bytes).equals("data")) {
                long length = Integer.toUnsignedLong(bytes.getInt());
                bytes.position((int) Math.min(bytes.limit(), bytes.position() + length + length % 2));
            }
            bytes.getInt();
            bytes.getChar();
            List<Rgb> colors = new ArrayList<>();
            for (int left = bytes.getChar(); left > 0; left--) {
                colors.add(Rgb.of(Integer.reverseBytes(bytes.getInt()) >>> 8));
            }
            return colors;
        } catch (BufferUnderflowException cutShort) {
            throw new Failure("the palette is cut short or damaged. Save it again.");
        }
    }

    private static String name(ByteBuffer bytes) {
        byte[] name = new byte[4];
        bytes.get(name);
        return new String(name, UTF_8);
    }
}
