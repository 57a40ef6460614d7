package org.tintsmith.format.aseprite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.format.aseprite.AsepriteDocument.FrameData;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;

/** One frame as a picture, in its file's colour mode and with its profile. */
final class FrameContent {
    private FrameContent() {}

    static Page.Content of(Path file, AsepriteDocument document, FrameData frame) throws IOException {
        PixelBuffer image = new FramePainter(document, frame, FramePainter.Output.COLOR).paint();
        ColorType type = switch (document.header().depth()) {
            case 8 -> ColorType.INDEXED;
            case 16 -> document.profile().needsColor() ? ColorType.RGBA : ColorType.GREY_ALPHA;
            default -> ColorType.RGBA;
        };
        return new Page.Content(
                image,
                type == ColorType.INDEXED
                        ? Indexing.flattened(palette(document, frame), image, () -> entries(file, document, frame))
                        : null,
                Storage.of(type, Byte.SIZE).withProfile(document.profile()),
                null,
                List.of());
    }

    /** On a background layer, the transparent entry is a colour like any other. */
    private static List<Integer> palette(AsepriteDocument document, FrameData frame) {
        boolean hasBackground = document.layers().stream().anyMatch(layer -> layer.isBackground() && layer.visible());
        int clear = hasBackground ? -1 : document.header().clearIndex();
        return IntStream.range(0, Math.max(clear + 1, document.paletteSize()))
                .mapToObj(index -> index == clear ? 0 : frame.palette().get(index))
                .toList();
    }

    private static PixelBuffer entries(Path file, AsepriteDocument document, FrameData frame) {
        try {
            return new FramePainter(document, frame, FramePainter.Output.ENTRY).paint();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }
}
