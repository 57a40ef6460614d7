package org.tintsmith.format.image;

import org.tintsmith.image.PixelBuffer;

/** One whole frame of a GIF or an APNG. {@code millis} is 0 where the file leaves the delay to the player. */
public record TimedPicture(DecodedImage image, int millis) {
    public PixelBuffer pixels() {
        return image.pixels();
    }
}
