package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;

/**
 * A TGA. TwelveMonkeys' reader unpacks the stored numbers, and they get their meaning here, because that reader misreads
 * undeclared alpha, grey with alpha, and several kinds of palette.
 */
final class TgaFile {
    private static final int HEADER_BYTES = 18;
    private static final int FOOTER_BYTES = 26;
    private static final String FOOTER_SIGNATURE = "TRUEVISION-XFILE.\0";
    private static final int ALPHA_KIND_IN_EXTENSION = 494;
    private static final int LONGEST_RUN = 128;

    // The kinds of image, and the flag that is added to them.
    private static final int INDEXED = 1;
    private static final int TRUE_COLOR = 2;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;

    // The bits of the header's last byte.
    private static final int ALPHA_BITS = 0x0f;
    private static final int RIGHT_TO_LEFT = 0x10;
    private static final int TOP_DOWN = 0x20;

    // What the extension may say of alpha. Lower numbers mean that there is none.
    private static final int KEPT_ALPHA = 2;
    private static final int PREMULTIPLIED = 4;

    private final ByteBuffer head;
    private final Rect size;
    private final int kind;
    private final int pixelBytes;
    private final int entryBytes;
    private final int descriptor;
    private final int paletteStart;
    private final int pixelsStart;

    /** Reads the header, and refuses one that the file is too short for. */
    TgaFile(ImageInputStream in) throws IOException {
        head = ImageIoFile.head(in, HEADER_BYTES);
        kind = head.get(2) & ~RUN_LENGTH;
        pixelBytes = (head.get(16) + 7) / 8;
        entryBytes = head.get(1) == 0 ? 0 : (head.get(7) + 7) / 8;
        descriptor = head.get(17);
        paletteStart = HEADER_BYTES + Byte.toUnsignedInt(head.get(0));
        pixelsStart = paletteStart + entryBytes * head.getChar(5);
        boolean isKnown = switch (kind) {
            case INDEXED -> (pixelBytes == 1 || pixelBytes == 2) && entryBytes >= 2 && entryBytes <= 4;
            case TRUE_COLOR -> pixelBytes >= 2 && pixelBytes <= 4;
            case GREY -> pixelBytes == 1 || pixelBytes == 2;
            default -> false;
        };
        if (!isKnown) {
            throw ImageFiles.damaged();
        }
        size = ImageFiles.checked(head.getChar(12), head.getChar(14));
        long fewestBytes = kind == head.get(2)
                ? size.area() * pixelBytes
                : (size.area() + LONGEST_RUN - 1) / LONGEST_RUN * (1 + pixelBytes);
        if (in.length() < pixelsStart + fewestBytes || in.length() > 5 * size.area() + Limits.TEXT_BYTES) {
            throw ImageFiles.damaged();
        }
    }

    /** The second byte says whether there is a palette. The signature of every other format has a larger one. */
    static boolean isTga(Path file, ImageInputStream in) throws IOException {
        return FileNames.endsWith(file, ".tga") && (ImageIoFile.head(in, 2).get(1) & ~1) == 0;
    }

    Rect size() {
        return size;
    }

    DecodedImage read(ImageInputStream in) throws IOException {
        ByteBuffer file = ImageIoFile.head(in, (int) in.length());
        PixelBuffer stored = unpack(file);
        if (kind != INDEXED) {
            ColorType grey = pixelBytes == 1 ? ColorType.GREY : ColorType.GREY_ALPHA;
            ColorType color = pixelBytes == 3 ? ColorType.RGB : ColorType.RGBA;
            return new DecodedImage(
                    withAlphaAsMeant(stored.map(value -> color(value, pixelBytes)), file),
                    null,
                    Storage.of(kind == GREY ? grey : color, Byte.SIZE));
        }
        int first = head.getChar(3);
        int[] entries = new int[first + head.getChar(5)];
        for (int index = first; index < entries.length; index++) {
            // Reading the four bytes that end with the entry never passes the end of the file.
            int end = paletteStart + (index - first + 1) * entryBytes;
            entries[index] =
                    color(file.getInt(end - Integer.BYTES) >>> (Integer.SIZE - Byte.SIZE * entryBytes), entryBytes);
        }
        int[] palette = withAlphaAsMeant(PixelBuffer.wrap(entries.length, 1, entries), file)
                .toArray();
        PixelBuffer image = stored.map(index -> palette[index]);
        return new DecodedImage(
                image,
                palette.length > 256
                        ? null
                        : Indexing.of(
                                palette, size.width(), size.height(), Bytes.toArray(Ints.asList(stored.toArray()))));
    }

    /** Each pixel's stored number, from the top left. The library is shown a plain file of that depth. */
    private PixelBuffer unpack(ByteBuffer file) throws IOException {
        int length = file.limit() - pixelsStart - (hasFooter(file) ? FOOTER_BYTES : 0);
        // It looks for a footer even in a file that is too short to have one.
        ByteBuffer plain = ByteBuffer.allocate(HEADER_BYTES + Math.max(FOOTER_BYTES, length))
                .put(2, (byte) ((head.get(2) & RUN_LENGTH) | (pixelBytes > 2 ? TRUE_COLOR : GREY)))
                .put(12, head, 12, Integer.BYTES)
                .put(16, (byte) (Byte.SIZE * pixelBytes))
                .put(17, (byte) ((descriptor & TOP_DOWN) | Byte.SIZE))
                .put(HEADER_BYTES, file, pixelsStart, length);
        ImageReader reader = new TGAImageReaderSpi().createReaderInstance();
        reader.setInput(new ByteArrayImageInputStream(plain.array()));
        BufferedImage image = reader.read(0);
        int width = size.width();
        PixelBuffer stored = new PixelBuffer(width, size.height());
        int[] row = new int[width];
        for (int y = 0; y < size.height(); y++) {
            if (pixelBytes > 2) {
                image.getRGB(0, y, width, 1, row, 0, width);
            } else {
                image.getRaster().getSamples(0, y, width, 1, 0, row);
            }
            if ((descriptor & RIGHT_TO_LEFT) != 0) {
                Ints.reverse(row);
            }
            stored.writeRow(0, y, row, width);
        }
        return stored;
    }

    private int color(int value, int bytes) {
        if (kind == GREY) {
            return (bytes == 1 ? Argb.ALPHA_MASK : value >> 8 << 24) | (value & 0xff) * 0x010101;
        }
        if (bytes == 2) {
            boolean isClear = (descriptor & ALPHA_BITS) != 0 && (value & 0x8000) == 0;
            return Argb.pack(isClear ? 0 : 255, ofFiveBits(value >> 10), ofFiveBits(value >> 5), ofFiveBits(value));
        }
        return bytes == 3 ? value | Argb.ALPHA_MASK : value;
    }

    private static int ofFiveBits(int value) {
        return ((value & 31) * 255 + 15) / 31;
    }

    /** Many programs write alpha and do not declare it, and others leave a spare byte at zero. */
    private PixelBuffer withAlphaAsMeant(PixelBuffer colors, ByteBuffer file) {
        int extension = hasFooter(file) ? file.getInt(file.limit() - FOOTER_BYTES) : 0;
        int meaning = extension > 0 && extension < file.limit() - ALPHA_KIND_IN_EXTENSION
                ? file.get(extension + ALPHA_KIND_IN_EXTENSION)
                : KEPT_ALPHA;
        if (meaning < KEPT_ALPHA) {
            return colors.map(pixel -> pixel | Argb.ALPHA_MASK);
        }
        if (meaning == PREMULTIPLIED) {
            return colors.map(Page::straighten);
        }
        return (descriptor & ALPHA_BITS) == Byte.SIZE ? colors : ImageFiles.opaqueIfAllClear(colors);
    }

    private static boolean hasFooter(ByteBuffer file) {
        int length = FOOTER_SIGNATURE.length();
        return file.slice(file.limit() - length, length).equals(ISO_8859_1.encode(FOOTER_SIGNATURE));
    }
}
