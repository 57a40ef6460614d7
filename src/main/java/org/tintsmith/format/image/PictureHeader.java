package org.tintsmith.format.image;

import java.util.List;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Frame;

/**
 * What a file says of its first picture, without any pixel being decoded.
 *
 * @param frame the whole picture, with its pivot, points and borders
 * @param layers the visible layers and groups, from the top
 * @param leafLayers the same without the groups
 */
public record PictureHeader(Frame frame, List<String> layers, List<String> leafLayers) {
    /** For a picture with no layers and no pivot. */
    public static PictureHeader ofSize(Rect size) {
        return new PictureHeader(Frame.of("", 0, size), List.of(), List.of());
    }

    public Rect size() {
        return frame.stored();
    }
}
