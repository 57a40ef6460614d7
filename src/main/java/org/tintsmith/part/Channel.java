package org.tintsmith.part;

import java.util.Locale;
import org.tintsmith.image.Argb;

/** A property of a pixel that a colour range can limit. */
public enum Channel {
    HUE(359),
    SATURATION(100),
    LUMA(255),
    ALPHA(255);

    /** The hue of a grey, which is in no span. */
    public static final int NO_HUE = -1;

    private final int max;

    Channel(int max) {
        this.max = max;
    }

    /** The largest value that a pixel can have. The smallest is 0. */
    public int max() {
        return max;
    }

    /** Its key in files. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int of(int pixel) {
        int red = Argb.red(pixel);
        int green = Argb.green(pixel);
        int blue = Argb.blue(pixel);
        int high = Math.max(red, Math.max(green, blue));
        int chroma = high - Math.min(red, Math.min(green, blue));
        return switch (this) {
            case HUE -> {
                if (chroma == 0) {
                    yield NO_HUE;
                }
                int place =
                        red == high ? green - blue : green == high ? blue - red + 2 * chroma : red - green + 4 * chroma;
                yield (120 * Math.floorMod(place, 6 * chroma) + chroma) / (2 * chroma) % 360;
            }
            case SATURATION -> high == 0 ? 0 : (200 * chroma + high) / (2 * high);
            case LUMA -> Argb.luma(pixel);
            case ALPHA -> Argb.alpha(pixel);
        };
    }
}
