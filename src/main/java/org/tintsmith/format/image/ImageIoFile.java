package org.tintsmith.format.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;

/** GIF, BMP and JPEG, through the JDK's readers. */
final class ImageIoFile {
    interface ReaderAction<T> {
        T from(ImageReader reader) throws IOException;
    }

    private ImageIoFile() {}

    static Rect measure(Path file) {
        return withReader(file, reader -> ImageFiles.checked(reader.getWidth(0), reader.getHeight(0)));
    }

    static DecodedImage read(Path file, Consumer<String> warnings) {
        return withReader(file, reader -> {
            // For a JPEG that is cut short, the reader only warns, and fills the rest with grey.
            List<String> complaints = new ArrayList<>();
            reader.addIIOReadWarningListener((source, complaint) -> complaints.add(complaint));
            JpegSegments segments = JpegSegments.takeFrom(file, reader);
            BufferedImage image = reader.read(0);
            if (complaints.stream()
                    .anyMatch(complaint -> complaint.contains("Truncated") || complaint.contains("remature"))) {
                throw ImageFiles.damaged();
            }
            if (reader.getNumImages(true) > 1) {
                warnings.accept(ImageFiles.firstFrameOnly(file));
            }
            return segments.addTo(decoded(image));
        });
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
        Raster raster = image.getRaster();
        if (raster.getNumBands() == 1 && !(image.getColorModel() instanceof IndexColorModel)) {
            // getRGB would take grey values as linear light, and brighten them.
            return PixelBuffer.wrap(width, height, raster.getSamples(0, 0, width, height, 0, new int[width * height]))
                    .map(level -> Argb.pack(255, level, level, level));
        }
        return PixelBuffer.wrap(width, height, image.getRGB(0, 0, width, height, new int[width * height], 0, width));
    }

    static <T> T withReader(Path file, ReaderAction<T> action) {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new Failure("it is not an image that Tintsmith reads. Use PNG, GIF, BMP or JPEG.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return action.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (Failure | CancellationException named) {
            throw named;
        } catch (IOException | RuntimeException damaged) {
            throw ImageFiles.damaged();
        }
    }
}
