package org.tintsmith.render;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/**
 * Shows a frame as someone with a colour vision deficiency sees it. The matrices are those of Machado, Oliveira and
 * Fernandes (2009) at severity 1, and greyscale is Rec. 709 luminance; all work on linear light.
 */
public enum Vision {
    NORMAL("Normal vision", "1 0 0  0 1 0  0 0 1"),
    PROTANOPIA("Protanopia", "0.152286 1.052583 -0.204868  0.114503 0.786281 0.099216  -0.003882 -0.048116 1.051998"),
    DEUTERANOPIA(
            "Deuteranopia", "0.367322 0.860646 -0.227968  0.280085 0.672501 0.047413  -0.011820 0.042940 0.968881"),
    TRITANOPIA("Tritanopia", "1.255528 -0.076749 -0.178779  -0.078411 0.930809 0.147602  0.004733 0.691367 0.303900"),
    GREYSCALE("Greyscale", "0.2126 0.7152 0.0722  0.2126 0.7152 0.0722  0.2126 0.7152 0.0722");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // Never written after it is made.
    private final double[] matrix;

    Vision(String label, String matrixByRows) {
        this.label = label;
        matrix = Arrays.stream(matrixByRows.split(" +", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    public String label() {
        return label;
    }

    /** Changes an opaque frame in place. */
    public void simulate(PixelBuffer frame) {
        if (this == NORMAL) {
            return;
        }

        Bands.forEach(frame.bounds(), band -> {
            int[] row = new int[band.width()];
            // Magnified art repeats each colour many times in a row.
            int last = 0;
            int lastSeen = 0;
            for (int y = band.y(); y < band.bottom(); y++) {
                frame.readRow(0, y, row, row.length);
                for (int x = 0; x < row.length; x++) {
                    if (row[x] != last) {
                        last = row[x];
                        lastSeen = Argb.pack(255, channel(last, 0), channel(last, 3), channel(last, 6));
                    }
                    row[x] = lastSeen;
                }
                frame.writeRow(0, y, row, row.length);
            }
        });
    }

    private int channel(int pixel, int row) {
        return Srgb.encode(matrix[row] * Srgb.LINEAR[Argb.red(pixel)]
                + matrix[row + 1] * Srgb.LINEAR[Argb.green(pixel)]
                + matrix[row + 2] * Srgb.LINEAR[Argb.blue(pixel)]);
    }

    /** The sRGB transfer curve, as tables. */
    private static final class Srgb {
        private static final int STEPS = 16_383;
        private static final double[] LINEAR = IntStream.range(0, 256)
                .mapToDouble(level -> level / 255.0)
                .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
                .toArray();
        private static final int[] ENCODED = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> (double) step / STEPS)
                .map(light -> light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055)
                .mapToInt(value -> (int) Math.round(value * 255))
                .toArray();

        static int encode(double light) {
            return ENCODED[Math.max(0, Math.min(STEPS, (int) (light * STEPS + 0.5)))];
        }
    }
}
