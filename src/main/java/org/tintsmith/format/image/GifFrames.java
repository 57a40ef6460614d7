package org.tintsmith.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.tintsmith.image.Texel;
import org.tintsmith.support.Progress;
import org.w3c.dom.NodeList;

/** The frames of a GIF, as browsers play them: the background is clear, and a delay under 20 ms counts as none. */
final class GifFrames {
    private GifFrames() {}

    static boolean hasSeveral(ImageReader reader) throws IOException {
        return reader.getFormatName().equalsIgnoreCase("gif") && reader.getNumImages(true) > 1;
    }

    static List<TimedPicture> read(ImageReader reader, Progress progress) throws IOException {
        IIOMetadataNode screen = node(reader.getStreamMetadata(), "LogicalScreenDescriptor");
        int count = reader.getNumImages(true);
        // Some programs declare a screen that is smaller than the first picture.
        FrameCanvas canvas = new FrameCanvas(
                ImageFiles.checked(
                        Math.max(number(screen, "logicalScreenWidth"), reader.getWidth(0)),
                        Math.max(number(screen, "logicalScreenHeight"), reader.getHeight(0))),
                count);
        for (int index = 0; index < count; index++) {
            progress.advance(index, count);
            ImageFiles.checked(reader.getWidth(index), reader.getHeight(index));
            IIOMetadata metadata = reader.getImageMetadata(index);
            IIOMetadataNode place = node(metadata, "ImageDescriptor");
            IIOMetadataNode control = node(metadata, "GraphicControlExtension");
            int hundredths = number(control, "delayTime");
            canvas.add(
                    ImageIoFile.decoded(reader.read(index)),
                    new Texel(number(place, "imageLeftPosition"), number(place, "imageTopPosition")),
                    true,
                    switch (control.getAttribute("disposalMethod")) {
                        case "restoreToBackgroundColor" -> FrameCanvas.Disposal.CLEAR;
                        case "restoreToPrevious" -> FrameCanvas.Disposal.RESTORE;
                        default -> FrameCanvas.Disposal.KEEP;
                    },
                    hundredths < 2 ? 0 : 10 * hundredths);
        }
        return canvas.frames();
    }

    /** A GIF counts the repeats after its first play, with 0 for ever. One that gives no count plays once. */
    static int plays(ImageReader reader) throws IOException {
        for (int index = 0; index < reader.getNumImages(true); index++) {
            NodeList extensions = nodes(reader.getImageMetadata(index), "ApplicationExtension");
            for (int i = 0; i < extensions.getLength(); i++) {
                IIOMetadataNode extension = (IIOMetadataNode) extensions.item(i);
                if (Set.of("NETSCAPE", "ANIMEXTS").contains(extension.getAttribute("applicationID"))
                        && extension.getUserObject() instanceof byte[] data
                        && data.length >= 3
                        && data[0] == 1) {
                    int repeats =
                            ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).getChar(1);
                    return repeats == 0 ? 0 : repeats + 1;
                }
            }
        }
        return 1;
    }

    private static IIOMetadataNode node(IIOMetadata metadata, String name) {
        return (IIOMetadataNode) nodes(metadata, name).item(0);
    }

    private static NodeList nodes(IIOMetadata metadata, String name) {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return root.getElementsByTagName(name);
    }

    private static int number(IIOMetadataNode node, String attribute) {
        return Integer.parseInt(node.getAttribute(attribute));
    }
}
