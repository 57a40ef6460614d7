package org.tintsmith.format.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;

/** What the JDK's reader does not give exactly of a TIFF. */
final class TiffFile {
    private TiffFile() {}

    static boolean isTiff(ImageReader reader) throws IOException {
        return reader.getFormatName().startsWith("tif");
    }

    static ColorProfile profile(ImageReader reader) throws IOException {
        TIFFField icc = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0))
                .getTIFFField(BaselineTIFFTagSet.TAG_ICC_PROFILE);
        return icc == null ? ColorProfile.NONE : ColorProfile.ofIcc(icc.getAsBytes());
    }

    /** Refuses a file that is too short for its size, even at the best that its compression can do. */
    static void checkLength(ImageReader reader, long length) throws IOException {
        TIFFDirectory tags = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0));
        TIFFField compression = tags.getTIFFField(BaselineTIFFTagSet.TAG_COMPRESSION);
        TIFFField depths = tags.getTIFFField(BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE);
        double bestRatio =
                switch (compression == null ? BaselineTIFFTagSet.COMPRESSION_NONE : compression.getAsInt(0)) {
                    case BaselineTIFFTagSet.COMPRESSION_NONE -> 1;
                    case BaselineTIFFTagSet.COMPRESSION_PACKBITS -> 64;
                    case BaselineTIFFTagSet.COMPRESSION_ZLIB, BaselineTIFFTagSet.COMPRESSION_DEFLATE -> 1032;
                    case BaselineTIFFTagSet.COMPRESSION_LZW -> 2731;
                    default -> Double.POSITIVE_INFINITY;
                };
        // YCbCr may store its colour at a lower resolution, so only the first sample of a pixel is counted.
        long bits = (long) reader.getWidth(0) * reader.getHeight(0) * (depths == null ? 1 : depths.getAsInt(0));
        if (bits > bestRatio * length * Byte.SIZE) {
            throw ImageFiles.damaged();
        }
    }

    /** Refuses colours that were converted, and mends a palette, whose 16 bits the reader rounds down. */
    static BufferedImage exact(ImageReader reader, BufferedImage image) throws IOException {
        TIFFDirectory tags = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0));
        TIFFField space = tags.getTIFFField(BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION);
        if (image.getColorModel().getTransferType() == DataBuffer.TYPE_FLOAT
                || (space != null
                        && space.getAsInt(0) > BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_PALETTE_COLOR
                        && space.getAsInt(0) != BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_Y_CB_CR)) {
            throw new Failure(
                    "it is a TIFF in CMYK, Lab or floating point, which cannot be read exactly. Save it as RGB.");
        }
        TIFFField map = tags.getTIFFField(BaselineTIFFTagSet.TAG_COLOR_MAP);
        if (map == null || !(image.getColorModel() instanceof IndexColorModel model)) {
            return image;
        }
        int count = map.getCount() / 3;
        byte[][] levels = new byte[3][count];
        for (int at = 0; at < 3 * count; at++) {
            levels[at / count][at % count] = (byte) (map.getAsInt(at) >> 8);
        }
        return new BufferedImage(
                new IndexColorModel(model.getPixelSize(), count, levels[0], levels[1], levels[2]),
                image.getRaster(),
                false,
                null);
    }
}
