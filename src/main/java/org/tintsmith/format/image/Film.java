package org.tintsmith.format.image;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.ColorProfile;

/**
 * The frames of a moving picture, which all have one size. Each pixel is written {@code scale} times across and down.
 *
 * @param plays how many times it plays, where 0 is for ever
 * @param profile of its colours, which only an APNG holds
 */
public record Film(List<Shot> shots, int scale, int plays, ColorProfile profile) {
    /** One frame, and how long it shows. */
    public record Shot(PixelBuffer pixels, int millis) {}

    int width() {
        return shots.get(0).pixels.width() * scale;
    }

    int height() {
        return shots.get(0).pixels.height() * scale;
    }

    /** The rows of one frame's picture, enlarged. */
    PngEncoder.Rows enlarged(PixelBuffer pixels, Runnable checkpoint) {
        return (y, row) -> {
            checkpoint.run();
            Arrays.setAll(row, x -> pixels.get(x / scale, y / scale));
        };
    }
}
