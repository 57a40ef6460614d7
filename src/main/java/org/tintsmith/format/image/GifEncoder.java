package org.tintsmith.format.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Writes an animated GIF. Each frame has its own palette, whose first entry is clear. */
public final class GifEncoder {
    /** GIF has no soft alpha: a pixel is solid from here up, and else clear. */
    public static final int SOLID_ALPHA = 128;

    /** The most colours that a frame can have, besides transparent. */
    public static final int MAX_COLORS = 255;

    /** In hundredths of a second. Browsers show a frame that is any shorter for a tenth. */
    private static final int MIN_DELAY = 2;

    private static final int MAX_DELAY = 0xffff;
    private static final int MAX_REPEATS = 0xffff;

    private GifEncoder() {}

    public static AtomicFile.Content of(Film film, Runnable checkpoint) {
        return out -> {
            List<PixelBuffer> frames = withFewColors(film.shots().stream()
                    .map(shot ->
                            shot.pixels().map(pixel -> Argb.alpha(pixel) < SOLID_ALPHA ? 0 : pixel | Argb.ALPHA_MASK))
                    .toList());
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
                long millis = 0;
                for (int index = 0; index < frames.size(); index++) {
                    // The running time is rounded, and not each delay, so that a loop keeps its length.
                    long start = Math.round(millis / 10.0);
                    millis += film.shots().get(index).millis();
                    long delay = Math.max(MIN_DELAY, Math.min(MAX_DELAY, Math.round(millis / 10.0) - start));
                    BufferedImage image = indexed(film, frames.get(index), checkpoint);
                    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
                    describe(metadata, delay, film, index);
                    writer.writeToSequence(new IIOImage(image, null, metadata), settings);
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        };
    }

    /** If any frame has too many colours, all are reduced alike, so that nothing flickers. */
    private static List<PixelBuffer> withFewColors(List<PixelBuffer> frames) {
        if (frames.stream().allMatch(frame -> solid(frame).distinct().count() <= MAX_COLORS)) {
            return frames;
        }
        Map<Integer, Integer> chosen = MedianCut.reduce(
                frames.stream()
                        .flatMapToInt(GifEncoder::solid)
                        .boxed()
                        .collect(Collectors.groupingBy(color -> color, TreeMap::new, Collectors.counting())),
                MAX_COLORS);
        return frames.stream()
                .map(frame -> frame.map(pixel -> chosen.getOrDefault(pixel, 0)))
                .toList();
    }

    private static IntStream solid(PixelBuffer frame) {
        return Arrays.stream(frame.toArray()).filter(pixel -> pixel != 0);
    }

    private static BufferedImage indexed(Film film, PixelBuffer frame, Runnable checkpoint) {
        int[] colors = solid(frame).distinct().sorted().toArray();
        int[] palette = new int[MAX_COLORS + 1];
        System.arraycopy(colors, 0, palette, 1, colors.length);
        BufferedImage image = new BufferedImage(
                film.width(),
                film.height(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(Byte.SIZE, palette.length, palette, 0, false, 0, DataBuffer.TYPE_BYTE));
        PngEncoder.Rows rows =
                film.enlarged(frame.map(pixel -> pixel == 0 ? 0 : 1 + Arrays.binarySearch(colors, pixel)), checkpoint);
        int[] row = new int[film.width()];
        for (int y = 0; y < film.height(); y++) {
            rows.fill(y, row);
            image.getRaster().setPixels(0, y, row.length, 1, row);
        }
        return image;
    }

    private static void describe(IIOMetadata metadata, long delay, Film film, int index) throws IOException {
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode root = new IIOMetadataNode(format);
        // Each frame is wiped before the next, or it would show through that one's clear pixels.
        boolean stays = film.plays() == 1 && index == film.shots().size() - 1;
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        stays ? "doNotDispose" : "restoreToBackgroundColor",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        String.valueOf(delay)));
        // The count is of the repeats after the first play, with 0 for ever. A GIF that has none plays once.
        if (index == 0 && film.plays() != 1) {
            int repeats = Math.max(0, Math.min(MAX_REPEATS, film.plays() - 1));
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, (byte) repeats, (byte) (repeats >> Byte.SIZE)});
        }
        metadata.mergeTree(format, root);
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        attributes.forEach(child::setAttribute);
        parent.appendChild(child);
        return child;
    }
}
