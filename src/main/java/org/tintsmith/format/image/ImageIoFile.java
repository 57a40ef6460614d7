package org.tintsmith.format.image;

import com.google.common.collect.Streams;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** Every image that is not a PNG, through its reader for ImageIO. */
final class ImageIoFile {
    interface Action<S, T> {
        T from(S source) throws IOException;
    }

    private ImageIoFile() {}

    static Rect measure(Path file) {
        return withStream(file, in -> {
            if (TgaFile.isTga(file, in)) {
                return new TgaFile(in).size();
            }
            Optional<AlphaBmp> bmp = AlphaBmp.of(in);
            return bmp.isPresent() ? bmp.get().size() : withReader(in, ImageIoFile::measure);
        });
    }

    private static Rect measure(ImageReader reader) throws IOException {
        Rect size = ImageFiles.checked(reader.getWidth(0), reader.getHeight(0));
        if (TiffFile.isTiff(reader)) {
            TiffFile.checkLength(reader, ((ImageInputStream) reader.getInput()).length());
        }
        return size;
    }

    static boolean hasSeveralFrames(Path file) {
        return withStream(file, in -> head(in, 1).get() == 'G' && withReader(in, GifFrames::hasSeveral));
    }

    static DecodedImage read(Path file, Consumer<String> warnings) {
        return withStream(file, in -> {
            Optional<AlphaBmp> bmp = AlphaBmp.of(in);
            if (bmp.isPresent()) {
                return new DecodedImage(bmp.get().read(in), null);
            }
            return TgaFile.isTga(file, in)
                    ? new TgaFile(in).read(in)
                    : withReader(in, reader -> read(file, reader, warnings));
        });
    }

    private static DecodedImage read(Path file, ImageReader reader, Consumer<String> warnings) throws IOException {
        // For a JPEG that is cut short, the reader only warns, and fills the rest with grey.
        List<String> complaints = new ArrayList<>();
        reader.addIIOReadWarningListener((source, complaint) -> complaints.add(complaint));
        measure(reader);
        JpegSegments segments = JpegSegments.takeFrom(file, reader);
        BufferedImage image = WebpFile.isReader(reader) ? WebpFile.read(reader) : reader.read(0);
        if (complaints.stream()
                .anyMatch(complaint -> complaint.contains("Truncated") || complaint.contains("remature"))) {
            throw ImageFiles.damaged();
        }
        if (reader.getNumImages(true) > 1) {
            warnings.accept(
                    TiffFile.isTiff(reader)
                            ? FileNames.of(file) + " has several pages, and only the first is read."
                            : ImageFiles.firstFrameOnly(file));
        }
        if (TiffFile.isTiff(reader)) {
            return decoded(TiffFile.exact(reader, image)).withProfile(TiffFile.profile(reader));
        }
        return WebpFile.isReader(reader)
                ? decoded(image).withProfile(WebpFile.profile((ImageInputStream) reader.getInput()))
                : segments.addTo(decoded(image));
    }

    static DecodedImage decoded(BufferedImage image) {
        Indexing indexing = indexing(image);
        ColorModel model = image.getColorModel();
        ColorType grey = model.hasAlpha() ? ColorType.GREY_ALPHA : ColorType.GREY;
        ColorType color = model.hasAlpha() ? ColorType.RGBA : ColorType.RGB;
        return new DecodedImage(
                pixels(image),
                indexing,
                indexing != null
                        ? Storage.of(ColorType.INDEXED, model.getPixelSize())
                        : Storage.of(model.getNumColorComponents() == 1 ? grey : color, Byte.SIZE));
    }

    private static @Nullable Indexing indexing(BufferedImage image) {
        if (!(image.getColorModel() instanceof IndexColorModel model) || model.getPixelSize() > Byte.SIZE) {
            return null;
        }
        int[] palette = new int[model.getMapSize()];
        model.getRGBs(palette);
        byte[] indices = (byte[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
        return Indexing.of(palette, image.getWidth(), image.getHeight(), indices);
    }

    static PixelBuffer pixels(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();

        int[] pixels = new int[width * height];
        if (!hasPlainSamples(image)) {
            return PixelBuffer.wrap(width, height, image.getRGB(0, 0, width, height, pixels, 0, width));
        }
        // getRGB would apply the colour profile, and would take grey values as linear light.
        ColorModel model = image.getColorModel();
        int bands = model.getNumComponents();
        int step = model.getNumColorComponents() == 1 ? 0 : 1;
        int brightest = (1 << model.getComponentSize(0)) - 1;
        int[] row = new int[width * bands];
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            if (brightest != 255) {
                Arrays.setAll(row, at -> (row[at] * 255 + brightest / 2) / brightest);
            }
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int pixel = Argb.pack(
                        model.hasAlpha() ? row[at + bands - 1] : 255, row[at], row[at + step], row[at + 2 * step]);
                pixels[y * width + x] = model.isAlphaPremultiplied() ? Page.straighten(pixel) : pixel;
            }
        }
        return PixelBuffer.wrap(width, height, pixels);
    }

    /** Whether it holds whole numbers for grey or for red, green and blue, and perhaps for alpha. */
    private static boolean hasPlainSamples(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && model.getTransferType() <= DataBuffer.TYPE_USHORT
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB);
    }

    static <T> T withReader(Path file, Action<ImageReader, T> action) {
        return withStream(file, in -> withReader(in, action));
    }

    private static <T> T withReader(ImageInputStream in, Action<ImageReader, T> action) throws IOException {
        ImageReader reader = readerFor(in);
        try {
            reader.setInput(in);
            return action.from(reader);
        } finally {
            reader.dispose();
        }
    }

    private static ImageReader readerFor(ImageInputStream in) throws IOException {
        if (WebpFile.isWebp(in)) {
            return WebpFile.reader(in);
        }

        return readerByContent(in)
                .orElseThrow(() -> new Failure("it is not an image that Tintsmith reads. Save it as a PNG."));
    }

    private static Optional<ImageReader> readerByContent(ImageInputStream in) {
        // The TGA reader goes by a few plausible numbers, and so would claim files of other kinds.
        return Streams.stream(ImageIO.getImageReaders(in))
                .filter(reader -> !(reader.getOriginatingProvider() instanceof TGAImageReaderSpi))
                .findFirst();
    }

    /** The first bytes, little-endian and padded with zeros. The stream is left at its start. */
    static ByteBuffer head(ImageInputStream in, int count) throws IOException {
        byte[] bytes = new byte[count];
        in.seek(0);
        in.readFully(bytes, 0, (int) Math.min(count, in.length()));
        in.seek(0);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static <T> T withStream(Path file, Action<ImageInputStream, T> action) {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            return action.from(in);
        } catch (Failure | CancellationException named) {
            throw named;
        } catch (IOException | RuntimeException damaged) {
            throw ImageFiles.damaged();
        } catch (LinkageError noNativeCode) {
            throw new Failure(
                    "the reader for this kind of image cannot be loaded here. Let programs run from the temporary folder, or save it as a PNG.");
        }
    }
}
