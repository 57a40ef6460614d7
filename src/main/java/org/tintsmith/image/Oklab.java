package org.tintsmith.image;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A colour in Björn Ottosson's OKLab space, where equal distances look about equally far apart. Lightness runs from 0 to 1.
 * Both conversions give the same bits on every machine.
 */
public record Oklab(double lightness, double a, double b) {
    private static final double[] LINEAR =
            IntStream.range(0, 256).mapToDouble(Oklab::linear).toArray();

    /** The light at which each level rounds up to the next. */
    private static final double[] HALF_WAY =
            IntStream.range(0, 255).mapToDouble(level -> linear(level + 0.5)).toArray();

    /** The top byte is ignored, so a pixel will do. */
    public static Oklab of(int rgb) {
        double red = LINEAR[Argb.red(rgb)];
        double green = LINEAR[Argb.green(rgb)];
        double blue = LINEAR[Argb.blue(rgb)];
        double l = StrictMath.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = StrictMath.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = StrictMath.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        return new Oklab(
                0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s);
    }

    /** This colour as {@code 0xRRGGBB}. A channel that sRGB cannot show is clipped. */
    public int packed() {
        double l = cube(lightness + 0.3963377774 * a + 0.2158037573 * b);
        double m = cube(lightness - 0.1055613458 * a - 0.0638541728 * b);
        double s = cube(lightness - 0.0894841775 * a - 1.2914855480 * b);
        return Argb.pack(
                0,
                level(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                level(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                level(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
    }

    /** How far the colour is from grey. */
    public double chroma() {
        return Math.sqrt(a * a + b * b);
    }

    public double distance(Oklab other) {
        double light = lightness - other.lightness;
        return Math.sqrt(light * light + (a - other.a) * (a - other.a) + (b - other.b) * (b - other.b));
    }

    /** The colour that lies this share of the way to another. */
    public Oklab toward(Oklab other, double share) {
        return new Oklab(
                lightness + (other.lightness - lightness) * share,
                a + (other.a - a) * share,
                b + (other.b - b) * share);
    }

    private static double linear(double level) {
        double stored = level / 255;
        return stored <= 0.04045 ? stored / 12.92 : StrictMath.pow((stored + 0.055) / 1.055, 2.4);
    }

    private static int level(double light) {
        int found = Arrays.binarySearch(HALF_WAY, light);
        return found < 0 ? -found - 1 : found + 1;
    }

    private static double cube(double value) {
        return value * value * value;
    }
}
